package runner

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// tally gathers the runs of one cell, and emits their one result after the last.
type tally struct {
	wanted int
	emit   func(Finished)

	mu     sync.Mutex
	runs   int
	groups []group
}

// group is the runs that went one way, and the first of them.
type group struct {
	results.Behaviour
	example Finished
}

func newTally(wanted int, emit func(Finished)) *tally { return &tally{wanted: wanted, emit: emit} }

func (t *tally) add(run Finished) {
	t.mu.Lock()
	defer t.mu.Unlock()
	seen := results.Behaviour{Verdict: run.Cell.Verdict, Outcomes: run.Cell.Outcomes(), Recovery: run.Cell.Recovery}
	i := slices.IndexFunc(t.groups, func(g group) bool {
		return g.Verdict == seen.Verdict && g.Outcomes == seen.Outcomes && g.Recovery == seen.Recovery
	})
	if i < 0 {
		i, t.groups = len(t.groups), append(t.groups, group{seen, run})
	}
	t.groups[i].Count++
	t.runs++
	if t.runs == t.wanted {
		t.emit(t.result())
	}
}

func (t *tally) result() Finished {
	slices.SortFunc(t.groups, func(a, b group) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Verdict, b.Verdict),
			cmp.Compare(a.Outcomes, b.Outcomes), cmp.Compare(a.Recovery, b.Recovery))
	})
	result := t.groups[0].example
	if len(t.groups) == 1 {
		return result
	}
	cell := &result.Cell
	cell.Verdict, cell.Reason = results.Inconclusive, fmt.Sprintf("%d repeats went %d ways", t.runs, len(t.groups))
	cell.Findings, cell.Recovery = nil, ""
	for _, g := range t.groups {
		cell.Behaviours = append(cell.Behaviours, g.Behaviour)
	}
	return result
}
