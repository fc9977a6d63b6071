package reports

import (
	"fmt"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// contest is the judged cells of a scenario that can be compared: a skip is no opinion, and stdio is not HTTP.
// It has several variants where each client did the same in all of them.
type contest struct {
	scenario *scenario
	variants []variant
	// cells has one cell a client.
	cells []results.Cell
	// apart counts the pairs of clients that differ in what an application must cope with, in conduct, and at all.
	apart [3]int
}

// consequence is the gravest way to differ. An error or a timeout ends a call either way.
func consequence(c results.Cell) string {
	answered := each(filter(c.Steps, func(s results.Step) bool { return s.Outcome == results.Result }), func(s results.Step) string { return s.Name })
	return fmt.Sprint(c.Verdict, c.Recovery.Recovered(), answered)
}

func pairsApart(cells []results.Cell, signature func(results.Cell) string) int {
	pairs := func(n int) int { return n * (n - 1) / 2 }
	apart := pairs(len(cells))
	for _, alike := range groupBy(cells, signature) {
		apart -= pairs(len(alike))
	}
	return apart
}

func widestFirst(a, b contest) int { return slices.Compare(b.apart[:], a.apart[:]) }

func (s *scenario) judged() []results.Cell {
	return filter(cellsOf(s.groups), func(c results.Cell) bool { return c.Verdict.Judged() })
}

func (s *scenario) rivals(v variant) []results.Cell {
	return filter(s.judged(), func(c results.Cell) bool { return variantOf(c) == v })
}

// contests lists where a scenario's clients disagree in any way, the widest disagreement first.
func (s *scenario) contests() []contest {
	var all []contest
	for _, v := range s.variants {
		cells := s.rivals(v)
		apart := [...]int{pairsApart(cells, consequence), pairsApart(cells, conduct), pairsApart(cells, conductAndChannels)}
		if slices.Max(apart[:]) > 0 {
			all = append(all, contest{s, []variant{v}, cells, apart})
		}
	}
	joined := each(groupBy(all, contest.reading), func(alike []contest) contest {
		alike[0].variants = each(alike, func(c contest) variant { return c.variants[0] })
		return alike[0]
	})
	slices.SortStableFunc(joined, widestFirst)
	return joined
}

func (c contest) reading() string {
	return fmt.Sprint(each(c.cells, func(cell results.Cell) string { return cell.Client + c.describe(cell) + string(cell.Verdict) }))
}

func (c contest) inConduct() bool { return c.apart[1] > 0 }

// describe mentions diagnostics only where nothing else tells the clients apart.
func (c contest) describe(cell results.Cell) string {
	if c.inConduct() {
		return join("; ", behaviour(cell), wrapped("misses rule ", brokenRules(cell), ""))
	}
	return join("; ", behaviour(cell), "diagnostics: "+visibility(cell))
}

func (c contest) where() string { return partName(c.variants, c.scenario.variants) }

// camp is the clients on one side of a contest.
type camp struct {
	verdict            results.Verdict
	behaviour, clients string
}

// camps has the worst verdict first.
func (c contest) camps() []camp {
	sides := groupBy(c.cells, func(cell results.Cell) string { return string(cell.Verdict) + c.describe(cell) })
	camps := each(sides, func(side []results.Cell) camp {
		return camp{side[0].Verdict, c.describe(side[0]), join(", ", each(side, func(cell results.Cell) string { return cell.Client })...)}
	})
	slices.SortStableFunc(camps, func(a, b camp) int { return worstFirst(a.verdict, b.verdict) })
	return camps
}

// disagreements has the contests of each scenario that has any, the widest disagreement first.
func (m *matrix) disagreements() [][]contest {
	divided := filter(each(m.scenarios, (*scenario).contests), func(contests []contest) bool { return len(contests) > 0 })
	slices.SortStableFunc(divided, func(a, b []contest) int { return widestFirst(a[0], b[0]) })
	return divided
}

// highlights is every contest where there are few, and else the widest of the most divisive scenarios.
func highlights(disagreements [][]contest) []contest {
	const most = 6
	if all := slices.Concat(disagreements...); len(all) <= most {
		return all
	}
	return each(head(disagreements, most), func(contests []contest) contest { return contests[0] })
}

// consensus is what the judged cells of one variant have in common.
type consensus struct {
	cells int
	// endings counts the cells by a step's name and outcome.
	endings map[[2]string]int
	// someSilent is whether any has no diagnostic.
	someSilent, sameConduct bool
}

func consensusOf(cells []results.Cell) consensus {
	c := consensus{cells: len(cells), endings: map[[2]string]int{}, sameConduct: pairsApart(cells, conduct) == 0}
	for _, cell := range cells {
		c.someSilent = c.someSilent || len(cell.Diagnostics) == 0
		for _, end := range distinct(each(cell.Steps, ending)) {
			c.endings[end]++
		}
	}
	return c
}

func ending(step results.Step) [2]string { return [2]string{step.Name, string(step.Outcome)} }

// distinction says in a few words what sets a cell apart from other clients' cells in its variant.
func (s *scenario) distinction(cell results.Cell) []string {
	if !cell.Verdict.Judged() {
		return nil
	}
	others := s.consensus[variantOf(cell)]
	var words []string
	for _, step := range cell.Steps {
		if others.endings[ending(step)] < others.cells {
			words = append(words, string(step.Outcome))
		}
	}
	if cell.Recovery != results.Intact && probed(cell) {
		words = append(words, recoveryWords(cell))
	}
	if others.someSilent && others.sameConduct && len(cell.Diagnostics) > 0 {
		words = append(words, "via "+visibility(cell))
	}
	return words
}
