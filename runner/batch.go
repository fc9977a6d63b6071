package runner

import (
	"context"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/drive"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/judge"
)

// batch is one call of Run.
type batch struct {
	*localWorker
	isolate, screen bool
	// slots holds a token for each cell in flight.
	slots chan struct{}
}

func (b *batch) takeSlot(ctx context.Context) bool {
	select {
	case b.slots <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (b *batch) freeSlot() { <-b.slots }

// runConfirmed runs a case on a slot that the caller has taken. A doubtful run is followed by one alone, and only
// that one counts.
func (b *batch) runConfirmed(ctx context.Context, c Case) Finished {
	finished, doubtful := Finished{}, true
	if b.isolate || !c.writesToStderr() {
		finished, doubtful = b.runOnce(ctx, c, b.isolate)
	}
	b.freeSlot()
	if !doubtful {
		return finished
	}
	// The queue for a process of one's own holds no slot, so it holds no other cell back.
	if !b.isolate {
		if !b.pool.reserveSolo(ctx) {
			return finished
		}
		defer b.pool.freeSolo()
	}
	if b.takeSlot(ctx) {
		defer b.freeSlot()
		finished, _ = b.runOnce(ctx, c, true)
	}
	return finished
}

func (b *batch) runOnce(ctx context.Context, c Case, alone bool) (finished Finished, doubtful bool) {
	lease, err := b.pool.lease(ctx, alone, b.isolate)
	if err != nil {
		return b.unjudged(c, results.Inconclusive, b.scrubber.paths(err.Error())), true
	}
	run := drive.Cell(ctx, drive.Setup{
		Scenario:   c.Scenario,
		Transport:  c.Transport,
		Revision:   c.Revision,
		Harness:    lease.process,
		Alone:      alone,
		Connecting: b.pool.connecting,
		Patience:   b.patience,
		Scrub:      b.scrubber.paths,
	})
	// Work or output that is left over would be put down to the next cell.
	b.pool.giveBack(lease, b.isolate || run.Unsettled || (alone && run.Overheard))

	cell := judge.Cell(&run.Observation)
	cell.Key = c.Key(b.build.Client.ID)
	unattributed := !alone && (run.Overheard || run.Crash != "" || run.Broke != "")
	doubtful = unattributed || ((!b.screen || c.Scenario.Family == results.Control) && judge.Doubtful(&run.Observation, cell))
	return Finished{Cell: tidy(cell, run.Port), Transcript: run.Log.Transcript()}, doubtful
}

func (w *localWorker) unjudged(c Case, verdict results.Verdict, reason string) Finished {
	return Finished{Cell: results.Cell{
		Key:         c.Key(w.build.Client.ID),
		Verdict:     verdict,
		Reason:      reason,
		Diagnostics: []results.Diagnostic{},
		Steps:       []results.Step{},
	}}
}
