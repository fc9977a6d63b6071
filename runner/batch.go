package runner

import (
	"context"
	"sync"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/pause"
	"github.com/mcpmatrix/mcp-matrix/internal/starvation"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/drive"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/judge"
)

// mostReruns bounds how often a cell is run again while the machine keeps disturbing it.
const mostReruns = 4

// longestPause bounds each wait between the starts of two cells, so that a run goes on however busy the machine is.
const longestPause = 400 * time.Millisecond

// batch is one call of Run.
type batch struct {
	*localWorker
	Options
	slots *slots
	solos *soloQueue
	// sharing counts the cases that may yet use the shared process.
	sharing sync.WaitGroup
	// inFlight is read-locked by each run, and locked by one that must be the only one.
	inFlight sync.RWMutex
}

// attempt is one run of a case.
type attempt struct {
	Finished
	// doubtful is whether load could explain it, or it accuses; mixed, whether another cell may have had a part in it.
	doubtful, mixed bool
	disturbed       drive.Disturbance
}

// start runs a case once there is a slot. For one in the shared process it also waits for CPU time to spare, and until
// the case connects, so that new cells never queue ahead of those that are running.
func (b *batch) start(ctx context.Context, c Case, running *sync.WaitGroup, done func(attempt)) {
	if c.hasLargeReply() {
		running.Go(func() { b.runLarge(ctx, c, done) })
		return
	}
	if !b.slots.take(ctx) {
		return
	}
	waiting, underway := context.WithCancel(ctx)
	if b.Isolate || c.startsAlone() {
		underway()
	} else if meter := b.pool.sharedMeter(); meter != nil {
		starvation.AwaitSlack(ctx, meter, longestPause)
	}
	b.sharing.Add(1)
	c.underway, c.leftShared = underway, b.sharing.Done
	running.Go(func() {
		defer underway()
		done(b.runConfirmed(ctx, c))
	})
	pause.For(waiting, longestPause)
}

// runLarge waits for memory without holding a slot.
func (b *batch) runLarge(ctx context.Context, c Case, done func(attempt)) {
	release, err := harnessMemory.admitLargeReply(ctx, b.pool.processSize(), int64(c.Scenario.Traits().Size))
	if err != nil {
		return
	}
	defer release()
	if b.slots.take(ctx) {
		done(b.runConfirmed(ctx, c))
	}
}

// runConfirmed runs a case on a slot that the caller has taken. A run that cannot be trusted is followed by one with
// more isolation, and only the last counts.
func (b *batch) runConfirmed(ctx context.Context, c Case) attempt {
	first, second := inSharedProcess, alone
	if b.Isolate {
		first, second = inNewProcess, inNewProcess
	}
	last, began, reruns := attempt{mixed: true}, time.Now(), mostReruns
	if b.Isolate || !c.startsAlone() {
		last = b.runOnce(ctx, c, first, b.inFlight.RLocker())
		// A moment's load is no reason for a process of one's own.
		if last.disturbed == drive.Starved && !last.doubtful && !last.mixed && !b.Isolate {
			last, reruns = b.runOnce(ctx, c, first, b.inFlight.RLocker()), reruns-1
		}
	} else {
		began = began.Add(-likelyWait(c.Scenario))
		if c.needsNewProcess() {
			second = inNewProcess
		}
	}
	b.slots.giveBack()
	if c.leftShared != nil {
		c.leftShared()
	}
	trusting := b.Unconfirmed && c.Scenario.Family != results.Control
	if !last.mixed && last.disturbed == "" && (!last.doubtful || trusting) {
		return last
	}
	for rerun := 1; rerun <= reruns; rerun++ {
		turn := b.inFlight.RLocker()
		if rerun == reruns {
			// The load may be that of the client's own cells, so they pause for the last try.
			turn = &b.inFlight
		}
		last = b.runAgain(ctx, c, second, turn, time.Since(began))
		// Load comes and goes, but a cell that lacks descriptors even alone will always lack them.
		if last.disturbed == "" || last.disturbed == drive.OutOfDescriptors {
			break
		}
		began = time.Now()
	}
	return last
}

// runAgain waits for a process in which a case is alone, and runs it there. length is about how long that takes.
func (b *batch) runAgain(ctx context.Context, c Case, isolation isolation, turn sync.Locker, length time.Duration) attempt {
	// The queue for a process of one's own holds no slot, so it holds no other cell back.
	if !b.Isolate && !c.hasLargeReply() && b.solos.enter(ctx, length, isolation) {
		defer func() {
			if b.solos.leave() {
				b.pool.endIdle()
			}
		}()
	}
	if !b.slots.take(ctx) {
		return attempt{}
	}
	defer b.slots.giveBack()
	last := b.runOnce(ctx, c, isolation, turn)
	if last.mixed && last.disturbed == "" {
		last = b.runOnce(ctx, c, inNewProcess, turn)
	}
	return last
}

// runOnce runs a case when it has its turn. A run that the machine disturbed is inconclusive, whatever it seemed to show.
func (b *batch) runOnce(ctx context.Context, c Case, isolation isolation, turn sync.Locker) attempt {
	turn.Lock()
	defer turn.Unlock()
	began := time.Now()
	run := b.runAndJudge(ctx, c, isolation)
	if run.disturbed == "" {
		b.slots.widen()
		return run
	}
	b.slots.narrow(began)
	run.Cell = b.unjudged(c, results.Inconclusive, string(run.disturbed)).Cell
	return run
}

func (b *batch) runAndJudge(ctx context.Context, c Case, isolation isolation) attempt {
	run, used, err := b.driver.run(ctx, c, isolation, b.Isolate || c.hasLargeReply())
	if err != nil {
		failed := attempt{Finished: b.unjudged(c, results.Inconclusive, b.scrubber.paths(err.Error())), doubtful: true}
		if starvation.MentionsDescriptors(err.Error()) {
			failed.disturbed = drive.OutOfDescriptors
		}
		return failed
	}
	run.InControl = b.controlFindings(c)
	if b.observed != nil {
		b.observed(c, &run.Observation)
	}
	cell := judge.Cell(run.Scenario, &run.Observation)
	cell.Key = c.Key(b.client.ID)
	if control := b.controls[c.Variant]; control != nil && passedByNeverConnecting(cell, control.Cell) {
		cell = b.unjudged(c, results.Inconclusive, controlFailure(control.Cell)).Cell
	}
	// Nothing leaves the runner with a secret in it, so no writer can forget to hide one.
	secrets := b.driver.secrets()
	secrets.AddClientHeaders(c.Scenario.Client.Headers)
	transcript := secrets.Transcript(run.Recording.Transcript())
	return attempt{
		Finished:  Finished{Cell: tidy(secrets.Cell(cell), run.Port), Transcript: transcript},
		disturbed: run.Disturbed,
		doubtful:  judge.Doubtful(run.Scenario, &run.Observation, cell),
		mixed:     (isolation == inSharedProcess || used) && (run.ProcessWideOutput || run.Crash != "" || run.Broke != ""),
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
