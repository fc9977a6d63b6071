package changes

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// Confirm compares two sides, and runs each changed cell again on those that can run. Where a change does not hold up
// because a side went another way, that side's cell becomes inconclusive, in its results too.
func (cr *Comparer) Confirm(ctx context.Context, before, after Side) (reports.Comparison, error) {
	first, err := reports.Compare(before.Results, after.Results)
	changed := lists.Filter(first.Changes, differs)
	if err != nil || len(changed) == 0 {
		return first, err
	}
	beforeAgain, err := cr.again(ctx, before, changed)
	if err != nil {
		return first, err
	}
	afterAgain, err := cr.again(ctx, after, changed)
	if err != nil {
		return first, err
	}
	second, err := reports.Compare(beforeAgain, afterAgain)
	if err != nil {
		return first, err
	}
	unconfirmed := lists.Filter(changed, func(change reports.Change) bool { return !heldUp(change, second) })
	for _, change := range unconfirmed {
		markIfUnsteady(before.Results, beforeAgain, change.Before.Key)
		markIfUnsteady(after.Results, afterAgain, change.After.Key)
	}
	final, err := reports.Compare(before.Results, after.Results)
	final.Notes = append(final.Notes, rerunNote(before, after, len(changed), len(unconfirmed)))
	for _, change := range unconfirmed {
		withdraw(&final, change)
	}
	return final, err
}

// differs reports whether both sides are known, and are not the same.
func differs(change reports.Change) bool {
	return change.Kind == reports.Regression || change.Kind == reports.Fix || change.Kind == reports.Changed
}

// again returns a side's results with the changed cells taken from a new run.
func (cr *Comparer) again(ctx context.Context, side Side, changed []reports.Change) (*results.Results, error) {
	if side.Spec == nil {
		return side.Results, nil
	}
	cases := casesOf(cr.request.Cases, changed)
	rerun, err := cr.runCases(ctx, *side.Spec, cases)
	if err != nil {
		return nil, err
	}
	if len(rerun.NotRun) > 0 {
		return nil, fmt.Errorf("%s did not start again: %s", side.Spec, rerun.NotRun[0].Cause)
	}
	second := resultset.OfCells(side.Results, func(cell results.Cell) bool { return resultset.Cell(rerun, cell.Key) == nil })
	second.Cells, second.Scenarios = append(second.Cells, rerun.Cells...), side.Results.Scenarios
	return second, nil
}

func casesOf(cases []runner.Case, changes []reports.Change) []runner.Case {
	return lists.Filter(cases, func(c runner.Case) bool {
		return slices.ContainsFunc(changes, func(change reports.Change) bool { return c.Key("") == resultset.WithoutClient(change.After.Key) })
	})
}

func find(c reports.Comparison, like reports.Change) int {
	return slices.IndexFunc(c.Changes, func(change reports.Change) bool {
		return change.After != nil && change.After.Key == like.After.Key
	})
}

// heldUp lets a regression or a fix stand if it is one both times, even where the cell fails in another way.
func heldUp(change reports.Change, second reports.Comparison) bool {
	i := find(second, change)
	if i < 0 || second.Changes[i].Kind != change.Kind {
		return false
	}
	again := second.Changes[i]
	if change.Kind != reports.Changed {
		return true
	}
	steady := func(a, b *reports.Side) bool {
		onlyChannels := slices.Equal(change.Fields, []string{cellcmp.Channels})
		return cellcmp.Behaviour(a.Cell) == cellcmp.Behaviour(b.Cell) && (!onlyChannels || slices.Equal(a.Channels(), b.Channels()))
	}
	return steady(change.Before, again.Before) && steady(change.After, again.After)
}

// markIfUnsteady makes a cell inconclusive if its two runs disagree, as --repeat does.
func markIfUnsteady(first, second *results.Results, key results.Key) {
	cell := resultset.Cell(first, key)
	if a, b := cellcmp.Behaviour(*cell), cellcmp.Behaviour(*resultset.Cell(second, key)); a != b {
		cellcmp.MarkUnsteady(cell, "a rerun went another way", a, b)
	}
}

// withdraw says that a change did not hold up. Where its behaviour was steady, the cell is unchanged.
func withdraw(c *reports.Comparison, change reports.Change) {
	if i := find(*c, change); differs(c.Changes[i]) {
		c.Changes = slices.Delete(c.Changes, i, i+1)
		c.Unchanged++
	}
	c.Notes = append(c.Notes, fmt.Sprintf("Did not hold up: the change of %s in %s.", strings.Join(change.Fields, ", "), change.After.Key))
}

func rerunNote(before, after Side, changed, unconfirmed int) string {
	var clients []string
	for _, side := range []Side{before, after} {
		if side.Spec != nil {
			clients = append(clients, side.Results.Clients[0].ID)
		}
	}
	return fmt.Sprintf("Changed cells ran again on %s: %d of %d held up.", strings.Join(clients, " and "), changed-unconfirmed, changed)
}
