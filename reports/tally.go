package reports

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Counts tell the failures that the specification is behind from those that it is not.
const (
	failedMust   results.Verdict = "fail (MUST)"
	failedPolicy results.Verdict = "fail (policy)"
)

func countedMarks() []results.Verdict { return slices.Replace(marks(), 0, 1, failedMust, failedPolicy) }

func (m *matrix) countedAs(g group) results.Verdict {
	switch {
	case g.mark() != results.Fail:
		return g.mark()
	case m.breaksMust(g.first()):
		return failedMust
	}
	return failedPolicy
}

// count is a number of cells. Inherited ones are kept apart, so that one flaw of an SDK is not counted for each client above it.
type count struct{ own, inherited int }

func (c count) plus(g group) count {
	if g.inheritance() == "" {
		c.own += len(g.cells)
	} else {
		c.inherited += len(g.cells)
	}
	return c
}

func (c count) all() int { return c.own + c.inherited }

func (c count) String() string {
	if c.inherited == 0 {
		return strconv.Itoa(c.own)
	}
	return fmt.Sprintf("%d (+%d)", c.own, c.inherited)
}

// cellCount counts the cells of groups, as in "2 cells and 4 inherited".
func cellCount(groups []group) string {
	var cells count
	for _, g := range groups {
		cells = cells.plus(g)
	}
	if cells.inherited == 0 {
		return prose.Plural(cells.own, "cell")
	}
	return fmt.Sprintf("%s and %d inherited", prose.Plural(cells.own, "cell"), cells.inherited)
}

// tally counts cells under their countedMarks.
type tally map[results.Verdict]count

func (m *matrix) tallyOf(groups []group) tally {
	counts := tally{}
	for _, g := range groups {
		mark := m.countedAs(g)
		counts[mark] = counts[mark].plus(g)
	}
	return counts
}

func allGroups(s *scenario) []group { return s.groups }

func (m *matrix) tally() tally { return m.tallyOf(lists.FlatMap(m.scenarios, allGroups)) }

// columns leaves out the marks that are no verdict unless a cell has them. For results of 0.1.0, "0 harm" would be false.
func (t tally) columns() []results.Verdict {
	return lists.Filter(countedMarks(), func(mark results.Verdict) bool {
		return t[mark].all() > 0 || (mark != harmed && mark != observed && mark != absent)
	})
}

func (t tally) inherited() int {
	inherited := 0
	for _, c := range t {
		inherited += c.inherited
	}
	return inherited
}

func (t tally) String() string {
	var parts []string
	// A comparison counts plain verdicts, with no rules at hand to tell failures apart.
	for _, mark := range append([]results.Verdict{results.Fail}, countedMarks()...) {
		if t[mark].own > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", t[mark].own, mark))
		}
	}
	if t.inherited() > 0 {
		parts = append(parts, fmt.Sprintf("%d inherited", t.inherited()))
	}
	return join(", ", parts...)
}

// explanations define the words in a table of these counts that are no plain verdict.
func (t tally) explanations() []string {
	var sentences []string
	explain := func(cells int, sentence string) {
		if cells > 0 {
			sentences = append(sentences, sentence)
		}
	}
	explain(t[failedPolicy].all(), `"Fail (policy)" breaks no MUST of the specification. It breaks `+policyMeaning+".")
	explain(t[harmed].all(), `"Harm" means that `+styleOf(harmed).meaning+".")
	explain(t[observed].all(), `"Observed" means that `+styleOf(observed).meaning+".")
	explain(t.inherited(), inheritedMeaning)
	return sentences
}

// score is one client's line in the overview.
type score struct {
	client results.Client
	counts tally
	harms  map[results.Harm]count
	// harmsUnknown is whether any of its cells was judged without a look for harms.
	harmsUnknown bool
	// faults counts the scenarios that settled whether it recovers; recovered, those in which it did in every cell.
	recovered, faults int
}

func (m *matrix) scores() []score {
	return lists.Map(m.clients, func(client results.Client) score {
		groups := lists.FlatMap(m.scenarios, func(s *scenario) []group { return s.groupsByClient[client.ID] })
		sc := score{client: client, counts: m.tallyOf(groups), harms: map[results.Harm]count{}}
		sc.harmsUnknown = slices.ContainsFunc(m.byClient[client.ID], harmsUnknown)
		for _, g := range groups {
			for _, harm := range lists.Distinct(g.first().Harms) {
				sc.harms[harm] = sc.harms[harm].plus(g)
			}
		}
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
