package runner

import (
	"cmp"
	"context"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/drive"
)

// defaultJobs is how many cells one client has in flight. Most of a cell's time is spent waiting.
const defaultJobs = 16

// Options adjust a run. The zero value runs each cell once, many at a time.
type Options struct {
	// Jobs is the most cells in flight.
	Jobs int
	// Repeat runs each cell this many times. A cell whose runs disagree is inconclusive.
	Repeat int
	// Isolate gives each run of a cell a new harness process.
	Isolate bool
	// Screen takes a doubtful run at its word, unless the harness died under other cells too. It is for a caller
	// that confirms what matters to it.
	Screen bool
}

// Finished is a judged cell and what happened in it.
type Finished struct {
	Cell       results.Cell
	Transcript results.Transcript
}

// Worker runs cases on one client.
type Worker interface {
	Client() results.Client
	// Run calls emit once for each case, as it ends and never twice at once. It returns early only with an error,
	// such as that of ctx. It may be called again, but not concurrently.
	Run(ctx context.Context, cases []Case, options Options, emit func(Finished)) error
	// Close ends every process that the worker has started.
	Close() error
}

// Local returns a worker that starts a built harness on this machine.
func Local(build adapters.Build) Worker {
	return &localWorker{build: build, pool: newPool(build), controls: map[lane]*Finished{}, scrubber: newScrubber(build)}
}

type localWorker struct {
	build    adapters.Build
	pool     *pool
	controls map[lane]*Finished
	scrubber scrubber
	patience drive.Patience
}

func (w *localWorker) Client() results.Client { return w.build.Client }

func (w *localWorker) Close() error {
	w.pool.empty()
	return nil
}

func (w *localWorker) Run(ctx context.Context, cases []Case, options Options, emit func(Finished)) error {
	b := &batch{localWorker: w, Options: options, slots: make(tokens, cmp.Or(options.Jobs, defaultJobs)), solos: newSoloQueue()}
	defer w.pool.rest()
	b.runControls(ctx, cases)

	var emitting sync.Mutex
	finish := func(finished Finished) {
		emitting.Lock()
		defer emitting.Unlock()
		// What was seen while the run was being torn down is not the client's doing.
		if ctx.Err() == nil {
			emit(finished)
		}
	}
	var running sync.WaitGroup
	for _, c := range inRunningOrder(cases) {
		if ruled, settled := w.withoutRunning(c, options); settled {
			finish(ruled)
			continue
		}
		tally := newTally(max(options.Repeat, 1), finish)
		for range max(options.Repeat, 1) {
			if c.bulky() {
				running.Wait()
				w.pool.empty()
			}
			if b.slots.take(ctx) {
				running.Go(func() { tally.add(b.runConfirmed(ctx, c)) })
			}
		}
	}
	running.Wait()
	return ctx.Err()
}
