// Package changes runs releases of an SDK side by side, and finds the cells in which they differ.
package changes

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// Lab runs cases on clients, and runs them again to confirm a change.
type Lab struct {
	runtime *keeping
	request matrix.Request
}

// NewLab returns a lab for the cases and options of a request. Its recorder sees no rerun. The caller closes the lab.
func NewLab(runtime matrix.Runtime, request matrix.Request) *Lab {
	return &Lab{&keeping{Runtime: runtime, workers: map[string]runner.Worker{}}, request}
}

// Close ends the clients that have run. The lab can start them again.
func (l *Lab) Close() error { return l.runtime.closeWorkers() }

// Side is one side of a comparison.
type Side struct {
	Results *results.Results
	// Spec is nil for stored results, which cannot run again.
	Spec *adapters.Spec
}

// Run gives the sides that have a SPEC their results, all at once. Those of a side that did not build have no client.
func (l *Lab) Run(ctx context.Context, sides ...*Side) error {
	sides = lists.Filter(sides, func(side *Side) bool { return side.Spec != nil })
	request := l.request
	for _, side := range sides {
		if !slices.ContainsFunc(request.Specs, func(spec adapters.Spec) bool { return spec.String() == side.Spec.String() }) {
			request.Specs = append(request.Specs, *side.Spec)
		}
	}
	r, err := matrix.Run(ctx, l.runtime, request)
	if err != nil {
		return err
	}
	for _, side := range sides {
		side.Results = resultset.OfClients(r, func(id string) bool { return id == l.runtime.clientOf(*side.Spec) })
		side.Results.NotRun = lists.Filter(r.NotRun, func(n results.NotRun) bool { return n.Client == side.Spec.String() })
	}
	return nil
}

func (l *Lab) runCases(ctx context.Context, spec adapters.Spec, cases []runner.Case) (*results.Results, error) {
	request := l.request
	request.Specs, request.Cases, request.Recorder = []adapters.Spec{spec}, cases, nil
	return matrix.Run(ctx, l.runtime, request)
}

// keeping is a runtime that keeps its workers, so that a rerun meets the same build even if the working copy has
// been edited or `latest` has moved.
type keeping struct {
	matrix.Runtime
	mu      sync.Mutex
	workers map[string]runner.Worker
}

type keptWorker struct{ runner.Worker }

func (keptWorker) Close() error { return nil }

func (k *keeping) Start(ctx context.Context, spec adapters.Spec, building func()) (runner.Worker, error) {
	if worker := k.workerOf(spec); worker != nil {
		return keptWorker{worker}, nil
	}
	worker, err := k.Runtime.Start(ctx, spec, building)
	if err != nil {
		return nil, err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.workers[spec.String()] = worker
	return keptWorker{worker}, nil
}

func (k *keeping) workerOf(spec adapters.Spec) runner.Worker {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.workers[spec.String()]
}

func (k *keeping) clientOf(spec adapters.Spec) string {
	if worker := k.workerOf(spec); worker != nil {
		return worker.Client().ID
	}
	return ""
}

func (k *keeping) closeWorkers() (err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, worker := range k.workers {
		err = errors.Join(err, worker.Close())
	}
	clear(k.workers)
	return err
}
