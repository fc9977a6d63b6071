package changes

import (
	"context"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// bisect runs releases until each case that differs between the ends of a span differs between two neighbours.
func (l *Lab) bisect(ctx context.Context, span []*release, cases []runner.Case) (err error) {
	last, middle := len(span)-1, len(span)/2
	if last < 1 {
		return nil
	}
	for _, end := range []int{0, last} {
		if cases, err = l.probe(ctx, span, end, cases); err != nil || len(cases) == 0 {
			return err
		}
	}
	ends, err := reports.Compare(span[0].side(cases).Results, span[last].side(cases).Results)
	if err != nil || last == 1 {
		return err
	}
	if cases, err = l.probe(ctx, span, middle, casesOf(cases, ends.Changes)); err != nil {
		return err
	}
	if err := l.bisect(ctx, span[:middle+1], cases); err != nil {
		return err
	}
	return l.bisect(ctx, span[middle:], cases)
}

// probe runs cases on one release of a span, and returns those that got a result. It bisects the others without it.
func (l *Lab) probe(ctx context.Context, span []*release, i int, cases []runner.Case) ([]runner.Case, error) {
	if err := l.look(ctx, span[i], cases); err != nil || len(cases) == 0 {
		return nil, err
	}
	unknown := slices.DeleteFunc(slices.Clone(cases), span[i].knows)
	return lists.Filter(cases, span[i].knows), l.bisect(ctx, slices.Concat(span[:i], span[i+1:]), unknown)
}
