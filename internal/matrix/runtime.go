package matrix

import (
	"context"
	"errors"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/exit"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// Runtime is where harnesses are built and run.
type Runtime interface {
	// Start returns a worker for a client. It calls building only when nothing is cached.
	Start(ctx context.Context, spec adapters.Spec, building func()) (runner.Worker, error)
	// Versions lists an adapter's published versions, oldest first.
	Versions(ctx context.Context, adapter *adapters.Adapter) ([]string, error)
	Close() error
}

// Opener opens a runtime, once the rest of a request has been found valid.
type Opener func() (Runtime, error)

// With opens the runtime for as long as use takes.
func (open Opener) With(use func(Runtime) error) error {
	runtime, err := open()
	if err != nil {
		return err
	}
	return errors.Join(use(runtime), exit.Stopped(runtime.Close()))
}

// WorkerCache is a runtime whose workers outlast a run, so that the next meets the same build even if the working
// copy has been edited or `latest` has moved.
type WorkerCache struct {
	Runtime
	bySpec sync.Map
}

type cachedWorker struct{ runner.Worker }

func (cachedWorker) Close() error { return nil }

// Start starts a client unless it is in the cache.
func (c *WorkerCache) Start(ctx context.Context, spec adapters.Spec, building func()) (runner.Worker, error) {
	if c.Of(spec) == nil {
		worker, err := c.Runtime.Start(ctx, spec, building)
		if err != nil {
			return nil, err
		}
		c.bySpec.Store(spec.String(), worker)
	}
	return cachedWorker{c.Of(spec)}, nil
}

// Of is the worker of a client, or nil if it has not started.
func (c *WorkerCache) Of(spec adapters.Spec) runner.Worker {
	stored, _ := c.bySpec.Load(spec.String())
	worker, _ := stored.(runner.Worker)
	return worker
}

// Close ends the workers, which can be started again, and leaves the runtime open.
func (c *WorkerCache) Close() (err error) {
	for _, worker := range c.bySpec.Range {
		err = errors.Join(err, worker.(runner.Worker).Close())
	}
	c.bySpec.Clear()
	return err
}
