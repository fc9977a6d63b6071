package changes

import (
	"context"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// bisect runs releases until each case that differs between the ends of a span differs between two neighbours.
func (cr *Comparer) bisect(ctx context.Context, span []*release, cases []runner.Case) (err error) {
	last, middle := len(span)-1, len(span)/2
	if last < 1 {
		return nil
	}
	for _, end := range []int{0, last} {
		cases, err = cr.tryRelease(ctx, span, end, cases)
		if err != nil || len(cases) == 0 {
			return err
		}
	}
	ends, err := reports.Compare(span[0].side(cases).Results, span[last].side(cases).Results)
	if err != nil || last == 1 {
		return err
	}
	cases, err = cr.tryRelease(ctx, span, middle, casesOf(cases, ends.Changes))
	if err != nil {
		return err
	}
	if err := cr.bisect(ctx, span[:middle+1], cases); err != nil {
		return err
	}
	return cr.bisect(ctx, span[middle:], cases)
}

// tryRelease runs cases on one release of a span, and returns those that got a result. It bisects the others without it.
func (cr *Comparer) tryRelease(ctx context.Context, span []*release, i int, cases []runner.Case) ([]runner.Case, error) {
	if err := cr.runMissing(ctx, span[i], cases); err != nil || len(cases) == 0 {
		return nil, err
	}
	unknown := lists.Filter(cases, func(c runner.Case) bool { return !span[i].knows(c) })
	return lists.Filter(cases, span[i].knows), cr.bisect(ctx, slices.Concat(span[:i], span[i+1:]), unknown)
}
