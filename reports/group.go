package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// group is one client's cells in one scenario that agree, and that one repro command selects.
type group struct {
	scenario *scenario
	client   results.Client
	cells    []results.Cell
}

// collapse joins the transports and revisions in which a client did the same.
func (s *scenario) collapse(client results.Client) []group {
	var groups []group
	cells := each(s.variants, func(v variant) results.Cell { return s.cell(client.ID, v) })
	for _, alike := range groupBy(cells, fullSignature) {
		for _, selectable := range splitSelectable(alike, len(cells)) {
			groups = append(groups, group{s, client, selectable})
		}
	}
	return groups
}

// splitSelectable splits cells until --transport and --revision can select each part exactly.
func splitSelectable(cells []results.Cell, all int) [][]results.Cell {
	byRevision := groupBy(cells, func(c results.Cell) results.Revision { return c.Revision })
	if len(cells) == all || len(byRevision) == 1 {
		return [][]results.Cell{cells}
	}
	return groupBy(cells, func(c results.Cell) results.Transport { return c.Transport })
}

// conduct is what clients are said to disagree on. It leaves out diagnostics and the wording of errors.
func conduct(c results.Cell) string {
	broken := each(c.Findings, func(f results.Finding) string { return f.Rule })
	return fmt.Sprintf("%s %q %s %q", c.Verdict, c.Outcomes(), c.Recovery, distinct(broken))
}

// conductAndChannels adds what the application was told.
func conductAndChannels(c results.Cell) string { return conduct(c) + visibility(c) }

func fullSignature(c results.Cell) string {
	demands := each(c.Findings, func(f results.Finding) string { return string(f.Level) + f.Expected })
	return fmt.Sprintf("%s %q %q %q %v", conductAndChannels(c), c.Reason, demands, notes(c), c.Behaviours)
}

func (g group) first() results.Cell { return g.cells[0] }

func (g group) verdict() results.Verdict { return g.first().Verdict }

// shared is the transport and the revision that all cells have; either is empty where they vary.
func (g group) shared() variant {
	shared := variantOf(g.first())
	for _, cell := range g.cells {
		if cell.Transport != shared.transport {
			shared.transport = ""
		}
		if cell.Revision != shared.revision {
			shared.revision = ""
		}
	}
	return shared
}

// where names the group's part of its scenario, as in "http". It is empty for the whole.
func (g group) where() string {
	return partName(each(g.cells, variantOf), g.scenario.variants)
}

// partName names some of a scenario's variants as briefly as it can.
func partName(part, all []variant) string {
	if len(part) == len(all) {
		return ""
	}
	var names []string
	covered := map[variant]bool{}
	name := func(word string, match func(variant) bool) {
		members := filter(all, match)
		if len(members) > 0 && !slices.ContainsFunc(members, func(v variant) bool { return covered[v] || !slices.Contains(part, v) }) {
			names = append(names, word)
			for _, v := range members {
				covered[v] = true
			}
		}
	}
	for _, transport := range results.Transports() {
		name(string(transport), func(v variant) bool { return v.transport == transport })
	}
	for _, revision := range results.Revisions() {
		name(string(revision), func(v variant) bool { return v.revision == revision })
	}
	for _, single := range part {
		name(single.String(), func(v variant) bool { return v == single })
	}
	return strings.Join(names, " + ")
}

// whereAll names the part that several groups of one client cover together.
func whereAll(groups []group) string {
	return partName(variantsOf(cellsOf(groups)), groups[0].scenario.variants)
}

func cellsOf(groups []group) []results.Cell {
	return slices.Concat(each(groups, func(g group) []results.Cell { return g.cells })...)
}

// who names the clients behind groups of one scenario, as in "go@1.9.1, python@2.4.1 (http)".
func who(groups []group) string {
	byClient := groupBy(groups, func(g group) string { return g.client.ID })
	return strings.Join(each(byClient, func(own []group) string {
		return own[0].client.ID + wrapped(" (", whereAll(own), ")")
	}), ", ")
}

// findings are the group's distinct findings, the strongest first.
func (g group) findings() []results.Finding {
	findings := distinct(slices.Concat(each(g.cells, func(c results.Cell) []results.Finding { return c.Findings })...))
	slices.SortStableFunc(findings, func(a, b results.Finding) int {
		return cmp.Compare(slices.Index(results.Levels(), a.Level), slices.Index(results.Levels(), b.Level))
	})
	return each(groupBy(findings, func(f results.Finding) [2]string { return [2]string{f.Rule, f.Expected} }), joinSeen)
}

func joinSeen(same []results.Finding) results.Finding {
	joined := same[0]
	joined.Seen = strings.Join(each(same, func(f results.Finding) string { return f.Seen }), " / ")
	return joined
}
