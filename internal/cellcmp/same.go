// Package cellcmp defines when two runs of a cell are the same, and when one is worse. Repeats, reruns, comparisons
// and baselines all ask here.
package cellcmp

import (
	"cmp"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Behaviour is what two runs must share to be the same. It is comparable, so it also serves to group them.
func Behaviour(cell results.Cell) results.Behaviour {
	return results.Behaviour{Count: 1, Verdict: cell.Verdict, Outcomes: cell.Outcomes(), Recovery: cell.Recovery, Harms: string(HarmsOf(cell.Harms))}
}

// Channels is the name that Differences gives to a change in the channels that spoke.
const Channels = "channels"

// Differences names each way in which two cells differ. Unless both are judged, only the verdict counts.
func Differences(a, b results.Cell) []string {
	var names []string
	judged := a.Verdict.Judged() && b.Verdict.Judged()
	add := func(name string, differs bool) {
		if differs {
			names = append(names, name)
		}
	}
	add("verdict", a.Verdict != b.Verdict)
	add("outcomes", judged && a.Outcomes() != b.Outcomes())
	add("recovery", judged && a.Recovery != b.Recovery)
	add("harms", judged && a.Harms != nil && b.Harms != nil && HarmsOf(a.Harms) != HarmsOf(b.Harms))
	add(Channels, judged && !slices.Equal(a.Channels(), b.Channels()))
	// Under one verdict, a cell may still break other rules. A side with no findings may just not keep them.
	add("rules", judged && a.Verdict == b.Verdict && len(a.Findings) > 0 && len(b.Findings) > 0 && !slices.Equal(rules(a), rules(b)))
	return names
}

func rules(cell results.Cell) []string {
	return lists.Distinct(lists.Map(cell.Findings, func(f results.Finding) string { return cmp.Or(f.Rule, "(the scenario's own)") }))
}

// MarkUnsteady makes a cell inconclusive because its runs were not the same.
func MarkUnsteady(cell *results.Cell, reason string, seen ...results.Behaviour) {
	cell.Verdict, cell.Reason, cell.Behaviours = results.Inconclusive, reason, seen
	cell.Findings, cell.Recovery, cell.ObservedOnly, cell.JudgedSince = nil, "", false, 0
	cell.Harms, cell.HarmDetails = cell.Harms[:0:0], nil
}
