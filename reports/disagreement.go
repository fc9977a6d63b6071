package reports

import (
	"cmp"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// division counts the pairs of clients that a signature tells apart, in the variant that divides them most.
// Only judged cells of one variant are compared: a skip is no opinion, and stdio is not HTTP.
func (s *scenario) division(signature func(results.Cell) string) int {
	pairs := func(n int) int { return n * (n - 1) / 2 }
	most := 0
	for _, rivals := range groupBy(cellsOf(s.judged()), variantOf) {
		apart := pairs(len(rivals))
		for _, alike := range groupBy(rivals, signature) {
			apart -= pairs(len(alike))
		}
		most = max(most, apart)
	}
	return most
}

func (s *scenario) judged() []group {
	return filter(s.groups, func(g group) bool { return g.verdict().Judged() })
}

// camps gathers the judged groups that a signature cannot tell apart, the worst verdict first.
func (s *scenario) camps(signature func(results.Cell) string) [][]group {
	camps := groupBy(s.judged(), func(g group) string { return signature(g.first()) })
	slices.SortStableFunc(camps, func(a, b []group) int { return worstFirst(a[0].verdict(), b[0].verdict()) })
	return camps
}

// divisive lists the scenarios on which clients disagree in any way, those that divide their conduct most first.
func (m *matrix) divisive() []*scenario {
	divided := filter(m.scenarios, func(s *scenario) bool { return s.division(conductAndChannels) > 0 })
	pairs := map[*scenario]int{}
	for _, s := range divided {
		pairs[s] = s.division(conduct)
	}
	slices.SortStableFunc(divided, func(a, b *scenario) int { return cmp.Compare(pairs[b], pairs[a]) })
	return divided
}

// sides tells the camps apart by conduct, or by diagnostics where nothing else divides them.
func (s *scenario) sides() (camps [][]group, describe func(results.Cell) string) {
	if s.division(conduct) > 0 {
		return s.camps(conduct), func(c results.Cell) string {
			return join("; ", behaviour(c), wrapped("misses ", brokenRules(c), ""))
		}
	}
	return s.camps(conductAndChannels), func(c results.Cell) string {
		return join("; ", behaviour(c), "diagnostics: "+visibility(c))
	}
}

// distinction says in a few words what sets a cell apart from other clients' cells in its variant.
func (s *scenario) distinction(cell results.Cell) string {
	if !cell.Verdict.Judged() {
		return ""
	}
	rivals := filter(cellsOf(s.judged()), func(c results.Cell) bool { return variantOf(c) == variantOf(cell) })
	var words []string
	for _, step := range cell.Steps {
		if slices.ContainsFunc(rivals, func(c results.Cell) bool { return !ended(c, step) }) {
			words = append(words, string(step.Outcome))
		}
	}
	if cell.Recovery != results.Intact && probed(cell) {
		words = append(words, recoveryWords(cell.Recovery))
	}
	if slices.ContainsFunc(rivals, func(c results.Cell) bool { return len(c.Diagnostics) == 0 }) && len(cell.Diagnostics) > 0 {
		words = append(words, "via "+visibility(cell))
	}
	return join(", ", distinct(words)...)
}

func ended(c results.Cell, like results.Step) bool {
	return slices.ContainsFunc(c.Steps, func(s results.Step) bool { return s.Name == like.Name && s.Outcome == like.Outcome })
}
