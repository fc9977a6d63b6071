package runner

import (
	"context"
	"runtime/debug"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/drive"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/judge"
)

// batch is one call of Run.
type batch struct {
	*localWorker
	Options
	// slots bounds the cells in flight.
	slots *semaphore.Weighted
	solos *soloQueue
}

// attempt is one run of a case.
type attempt struct {
	Finished
	// doubtful is whether load could explain it, or it accuses; mixed, whether another cell may have had a part in it.
	doubtful, mixed bool
}

// runConfirmed runs a case on a slot that the caller has taken. A run that cannot be trusted is followed by one with
// more isolation, and only the last counts.
func (b *batch) runConfirmed(ctx context.Context, c Case) Finished {
	first, second := inSharedProcess, alone
	if b.Isolate {
		first, second = inNewProcess, inNewProcess
	}
	last, began := attempt{mixed: true}, time.Now()
	if b.Isolate || !c.needsNewProcess() {
		last = b.runOnce(ctx, c, first)
	} else {
		second = inNewProcess
	}
	b.slots.Release(1)
	if trusting := b.Unconfirmed && c.Scenario.Family != results.Control; !last.mixed && (!last.doubtful || trusting) {
		return last.Finished
	}
	// The queue for a process of one's own holds no slot, so it holds no other cell back.
	if !b.Isolate && b.solos.enter(ctx, time.Since(began)) {
		defer b.solos.leave()
	}
	if b.slots.Acquire(ctx, 1) == nil {
		defer b.slots.Release(1)
		last = b.runOnce(ctx, c, second)
		if last.mixed {
			last = b.runOnce(ctx, c, inNewProcess)
		}
	}
	if c.hasLargeReply() {
		// Our own copies of the reply would otherwise stay, and the next would come on top of them.
		debug.FreeOSMemory()
	}
	return last.Finished
}

func (b *batch) runOnce(ctx context.Context, c Case, isolation isolation) attempt {
	lease, used, err := b.pool.lease(ctx, isolation)
	if err != nil {
		return attempt{Finished: b.unjudged(c, results.Inconclusive, b.scrubber.paths(err.Error())), doubtful: true}
	}
	run := drive.Cell(ctx, drive.Setup{
		Scenario:   c.Scenario,
		Variant:    c.Variant,
		Subject:    lease.process,
		Alone:      isolation != inSharedProcess,
		Connecting: b.pool.connecting,
		Timeouts:   b.timeouts,
		Scrub:      b.scrubber.paths,
	})
	// Work or output that is left over would be put down to the next cell.
	b.pool.giveBack(lease, b.Isolate || c.hasLargeReply() || run.Unsettled || (isolation != inSharedProcess && run.ProcessWideOutput))

	if b.observed != nil {
		b.observed(c, &run.Observation)
	}
	cell := judge.Cell(c.Scenario, &run.Observation)
	cell.Key = c.Key(b.client.ID)
	// Nothing leaves the runner with a secret in it, so no writer can forget to hide one.
	secrets := &redact.Redactor{}
	secrets.AddClientHeaders(c.Scenario.Client.Headers)
	transcript := secrets.Transcript(run.Recording.Transcript())
	return attempt{
		Finished: Finished{Cell: tidy(secrets.Cell(cell), run.Port), Transcript: transcript},
		doubtful: judge.Doubtful(c.Scenario, &run.Observation, cell),
		mixed:    (isolation == inSharedProcess || used) && (run.ProcessWideOutput || run.Crash != "" || run.Broke != ""),
	}
}

func (w *localWorker) unjudged(c Case, verdict results.Verdict, reason string) Finished {
	return Finished{Cell: results.Cell{
		Key:         c.Key(w.client.ID),
		Verdict:     verdict,
		Reason:      reason,
		Harms:       []results.Harm{},
		Diagnostics: []results.Diagnostic{},
		Steps:       []results.Step{},
	}}
}
