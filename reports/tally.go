package reports

import (
	"fmt"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// tally counts cells by verdict.
type tally map[results.Verdict]int

func tallyOf(scenarios []*scenario, groupsIn func(*scenario) []group) tally {
	counts := tally{}
	for _, s := range scenarios {
		for _, g := range groupsIn(s) {
			counts[g.verdict()] += len(g.cells)
		}
	}
	return counts
}

func allGroups(s *scenario) []group { return s.groups }

func (m *matrix) tally() tally { return tallyOf(m.scenarios, allGroups) }

func (t tally) String() string {
	var parts []string
	for _, verdict := range shownVerdicts() {
		if t[verdict] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", t[verdict], verdict))
		}
	}
	return join(", ", parts...)
}

// score is one client's line in the overview.
type score struct {
	client results.Client
	counts tally
	// faults counts the scenarios that settled whether it recovers; recovered, those in which it did in every cell.
	recovered, faults int
}

func (m *matrix) scores() []score {
	return lists.Map(m.clients, func(client results.Client) score {
		sc := score{client: client, counts: tallyOf(m.scenarios, func(s *scenario) []group { return s.groupsByClient[client.ID] })}
		for _, s := range m.scenarios {
			tested := lists.Filter(s.cells[client.ID], probed)
			unknown := slices.ContainsFunc(s.groupsByClient[client.ID], func(g group) bool { return untested(g.verdict()) })
			switch {
			case s.Healthy || len(tested) == 0:
			case slices.ContainsFunc(tested, func(c results.Cell) bool { return !c.Recovery.Recovered() }):
				sc.faults++
			case !unknown:
				sc.faults++
				sc.recovered++
			}
		}
		return sc
	})
}

func (s score) recovery() string {
	if s.faults == 0 {
		return "not tested"
	}
	return fmt.Sprintf("%d of %d", s.recovered, s.faults)
}

// untested reports whether a cell was due and has no result. It may hide anything, unlike a skip.
func untested(v results.Verdict) bool { return v == results.Inconclusive || v == absent }

// probed reports whether a cell says anything about recovery. A client that never connected, or was closed, had nothing to recover.
func probed(c results.Cell) bool {
	return c.Verdict.Judged() && c.Recovery != "" && !c.NoClient
}

// scope says how much was run, as in "2 clients, 20 scenarios, 140 cells".
func (m *matrix) scope() string {
	return join(", ", prose.Plural(len(m.clients), "client"), prose.Plural(len(m.scenarios), "scenario"), prose.Plural(len(m.cells), "cell"))
}

// caveat is the warning that results cover less than their plan. It is empty when they cover it.
func (m *matrix) caveat() string {
	shard := m.source.Shard
	switch {
	case m.source.Partial:
		return "Partial results: the run ended before all of its cells had. What is missing was not tested."
	case shard != nil && shard.Count > 1:
		return fmt.Sprintf("Partial results: this is shard %d/%d. Merge all shards with mcp-matrix report.", shard.Index, shard.Count)
	case len(m.cells) == 0:
		return "No cell ran, so nothing was tested."
	}
	return ""
}
