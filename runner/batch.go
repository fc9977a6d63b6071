package runner

import (
	"context"
	"runtime/debug"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/drive"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/judge"
)

// batch is one call of Run.
type batch struct {
	*localWorker
	Options
	// slots holds a token for each cell in flight.
	slots tokens
	solos *soloQueue
}

// attempt is one run of a case.
type attempt struct {
	Finished
	// doubtful is whether load could explain it, or it accuses; mixed, whether another cell may have had a part in it.
	doubtful, mixed bool
}

// runConfirmed runs a case on a slot that the caller has taken. A run that cannot be trusted is followed by one with
// less company, and only the last counts.
func (b *batch) runConfirmed(ctx context.Context, c Case) Finished {
	first, second := withOthers, alone
	if b.Isolate {
		first, second = inNewProcess, inNewProcess
	}
	last, began := attempt{mixed: true}, time.Now()
	if b.Isolate || !c.needsNewProcess() {
		last = b.runOnce(ctx, c, first)
	} else {
		second = inNewProcess
	}
	b.slots.give()
	if trusting := b.Screen && c.Scenario.Family != results.Control; !last.mixed && (!last.doubtful || trusting) {
		return last.Finished
	}
	// The queue for a process of one's own holds no slot, so it holds no other cell back.
	if !b.Isolate && b.solos.enter(ctx, time.Since(began)) {
		defer b.solos.leave()
	}
	if b.slots.take(ctx) {
		defer b.slots.give()
		if last = b.runOnce(ctx, c, second); last.mixed {
			last = b.runOnce(ctx, c, inNewProcess)
		}
	}
	if c.bulky() {
		// Our own copies of the reply would otherwise stay, and the next would come on top of them.
		debug.FreeOSMemory()
	}
	return last.Finished
}

func (b *batch) runOnce(ctx context.Context, c Case, company company) attempt {
	lease, used, err := b.pool.lease(ctx, company)
	if err != nil {
		return attempt{Finished: b.unjudged(c, results.Inconclusive, b.scrubber.paths(err.Error())), doubtful: true}
	}
	run := drive.Cell(ctx, drive.Setup{
		Scenario:   c.Scenario,
		Transport:  c.Transport,
		Revision:   c.Revision,
		Harness:    lease.process,
		Alone:      company != withOthers,
		Connecting: b.pool.connecting,
		Patience:   b.patience,
		Scrub:      b.scrubber.paths,
	})
	// Work or output that is left over would be put down to the next cell.
	b.pool.giveBack(lease, b.Isolate || c.bulky() || run.Unsettled || (company != withOthers && run.Overheard))

	cell := judge.Cell(&run.Observation)
	cell.Key = c.Key(b.build.Client.ID)
	// Nothing leaves the runner with a secret in it, so no writer can forget to hide one.
	secrets := &redact.Redactor{}
	secrets.AddClientHeaders(c.Scenario.Client.Headers)
	transcript := secrets.Transcript(run.Log.Transcript())
	return attempt{
		Finished: Finished{Cell: tidy(secrets.Cell(cell), run.Port), Transcript: transcript},
		doubtful: judge.Doubtful(&run.Observation, cell),
		mixed:    (company == withOthers || used) && (run.Overheard || run.Crash != "" || run.Broke != ""),
	}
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

// tokens limits how many do something at once.
type tokens chan struct{}

// take is false when ctx has ended.
func (t tokens) take(ctx context.Context) bool {
	if ctx.Err() != nil {
		return false
	}
	select {
	case t <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (t tokens) give() { <-t }
