// Package changes runs releases of an SDK side by side, and finds the cells in which they differ.
package changes

import (
	"context"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// Comparer runs cases on clients, and runs them again to confirm a change.
type Comparer struct {
	workers *matrix.WorkerCache
	request matrix.Request
}

// NewComparer takes the cases and options of a request, whose recorder sees no rerun. The caller closes it.
func NewComparer(runtime matrix.Runtime, request matrix.Request) *Comparer {
	return &Comparer{&matrix.WorkerCache{Runtime: runtime}, request}
}

// Close ends the clients that have run. They start again when they are needed.
func (cr *Comparer) Close() error { return cr.workers.Close() }

// Side is one side of a comparison.
type Side struct {
	Results *results.Results
	// Spec is nil for stored results, which cannot run again.
	Spec *adapters.Spec
}

// Run gives the sides that have a SPEC their results, all at once. Those of a side that did not build have no client.
func (cr *Comparer) Run(ctx context.Context, sides ...*Side) error {
	sides = lists.Filter(sides, func(side *Side) bool { return side.Spec != nil })
	request := cr.request
	for _, side := range sides {
		if !slices.ContainsFunc(request.Specs, func(spec adapters.Spec) bool { return spec.String() == side.Spec.String() }) {
			request.Specs = append(request.Specs, *side.Spec)
		}
	}
	r, err := matrix.Run(ctx, cr.workers, request)
	if err != nil {
		return err
	}
	for _, side := range sides {
		worker := cr.workers.Of(*side.Spec)
		side.Results = resultset.OfClients(r, func(id string) bool { return worker != nil && id == worker.Client().ID })
		side.Results.NotRun = lists.Filter(r.NotRun, func(n results.NotRun) bool { return n.Client == side.Spec.String() })
	}
	return nil
}

func (cr *Comparer) runCases(ctx context.Context, spec adapters.Spec, cases []runner.Case) (*results.Results, error) {
	request := cr.request
	request.Specs, request.Cases, request.Recorder = []adapters.Spec{spec}, cases, nil
	return matrix.Run(ctx, cr.workers, request)
}

func ofCases(r *results.Results, cases []runner.Case) *results.Results {
	wanted := map[results.Key]bool{}
	for _, c := range cases {
		wanted[c.Key("")] = true
	}
	return resultset.OfCells(r, func(cell results.Cell) bool { return wanted[resultset.WithoutClient(cell.Key)] })
}
