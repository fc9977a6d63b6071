package changes

import (
	"context"
	"errors"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// release is what is known so far of one release.
type release struct {
	spec adapters.Spec
	// results is nil until the release has run, and cause is empty unless it did not build.
	results *results.Results
	cause   string
}

func (r *release) cell(c runner.Case) *results.Cell {
	if r.results == nil {
		return nil
	}
	return resultset.Cell(r.results, c.Key(r.results.Clients[0].ID))
}

func (r *release) knows(c runner.Case) bool {
	cell := r.cell(c)
	return cell != nil && cell.Verdict != results.Inconclusive
}

func (r *release) side(cases []runner.Case) Side { return Side{ofCases(r.results, cases), &r.spec} }

// History finds the releases, given oldest first, in which a cell changed. It runs each of them or, with bisect, those
// that it takes to place the changes between the two ends. With an error, it holds what had been found.
func (cr *Comparer) History(ctx context.Context, specs []adapters.Spec, bisect bool) (reports.History, error) {
	releases := lists.Map(specs, func(spec adapters.Spec) *release { return &release{spec: spec} })
	history := reports.History{Adapter: specs[0].Adapter.Name, Bisected: bisect}
	var err error
	if bisect {
		err = cr.bisect(ctx, releases, cr.request.Cases)
	}
	for i, r := range releases {
		if err == nil && !bisect {
			err = cr.runMissing(ctx, r, cr.request.Cases)
		}
		var comparisons []reports.Comparison
		if err == nil {
			comparisons, err = cr.since(ctx, releases[:i], r)
		}
		history.Releases = append(history.Releases, reports.Release{Client: r.spec.String(), Cause: r.cause, Comparisons: comparisons})
	}
	for i, r := range releases {
		history.Releases[i].Results = r.results
		if r.results != nil {
			history.Releases[i].Client = r.results.Clients[0].ID
		}
	}
	history.Partial = err != nil
	return history, err
}

// runMissing runs those of some cases that a release has yet to run.
func (cr *Comparer) runMissing(ctx context.Context, r *release, cases []runner.Case) error {
	cases = lists.Filter(cases, func(c runner.Case) bool { return r.cell(c) == nil })
	if len(cases) == 0 || r.cause != "" {
		return nil
	}
	found, err := cr.runCases(ctx, r.spec, cases)
	// A long history must not keep a container for each release.
	err = errors.Join(err, cr.Close())
	switch {
	case err != nil:
	case len(found.NotRun) > 0:
		r.cause = found.NotRun[0].Cause
	case r.results == nil:
		r.results = found
	default:
		r.results, err = results.Merge(r.results, found)
	}
	return err
}

// since compares each cell of a release with the latest earlier release that has a result for it.
func (cr *Comparer) since(ctx context.Context, earlier []*release, r *release) ([]reports.Comparison, error) {
	var comparisons []reports.Comparison
	left := lists.Filter(cr.request.Cases, r.knows)
	for _, previous := range slices.Backward(earlier) {
		shared := lists.Filter(left, previous.knows)
		if len(shared) == 0 {
			continue
		}
		left = slices.DeleteFunc(left, previous.knows)
		before, after := previous.side(shared), r.side(shared)
		comparison, err := cr.Confirm(ctx, before, after)
		if err := errors.Join(err, cr.Close()); err != nil {
			return comparisons, err
		}
		previous.takeOver(before)
		r.takeOver(after)
		comparisons = append(comparisons, comparison)
	}
	return comparisons, nil
}

// takeOver copies the cells that a rerun has made inconclusive.
func (r *release) takeOver(side Side) {
	for _, cell := range side.Results.Cells {
		*resultset.Cell(r.results, cell.Key) = cell
	}
}
