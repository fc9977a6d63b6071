package runner

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// tally gathers the runs of one cell, and emits their one result after the last.
type tally struct {
	wanted int
	emit   func(Finished)

	mu     sync.Mutex
	runs   int
	groups []group
	// disturbed is a run that the machine kept from showing anything.
	disturbed *Finished
}

// group is the runs that went one way, and the first of them.
type group struct {
	results.Behaviour
	example Finished
}

func newTally(wanted int, emit func(Finished)) *tally { return &tally{wanted: wanted, emit: emit} }

func (t *tally) add(run attempt) {
	t.mu.Lock()
	defer t.mu.Unlock()
	seen := cellcmp.Behaviour(run.Cell)
	if run.disturbed != "" {
		t.disturbed = &run.Finished
	} else if i := slices.IndexFunc(t.groups, func(g group) bool { return cellcmp.Behaviour(g.example.Cell) == seen }); i >= 0 {
		t.groups[i].Count++
	} else {
		t.groups = append(t.groups, group{seen, run.Finished})
	}
	t.runs++
	if t.runs == t.wanted {
		t.emit(t.result())
	}
}

func (t *tally) result() Finished {
	if t.disturbed != nil && len(t.groups) <= 1 {
		return *t.disturbed
	}
	slices.SortFunc(t.groups, func(a, b group) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Verdict, b.Verdict),
			cmp.Compare(a.Outcomes, b.Outcomes), cmp.Compare(a.Recovery, b.Recovery))
	})
	result := t.groups[0].example
	if len(t.groups) > 1 {
		seen := lists.Map(t.groups, func(g group) results.Behaviour { return g.Behaviour })
		cellcmp.MarkUnsteady(&result.Cell, fmt.Sprintf("%d repeats went %d ways", t.runs, len(seen)), seen...)
	}
	return result
}
