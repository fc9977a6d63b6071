package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/starvation"
	"github.com/mcpmatrix/mcp-matrix/internal/subject"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/drive"
)

// machine says what goes wrong during a run.
type machine struct {
	loss starvation.Loss
	// call is the reply to a request for the prompt work.
	call subject.Line
}

// pretender is a subject that answers every order at once. Its first few runs happen on a bad machine.
type pretender struct {
	bad          machine
	badRuns      int64
	runs, serial atomic.Int64
}

func (p *pretender) now() machine {
	if p.runs.Load() <= p.badRuns {
		return p.bad
	}
	return machine{}
}

func (p *pretender) Open(func(subject.Line)) subject.Session { p.runs.Add(1); return p }
func (p *pretender) Loss(_, _ time.Time) starvation.Loss     { return p.now().loss }
func (p *pretender) Features() subject.Features              { return subject.Features{} }
func (p *pretender) Life() context.Context                   { return context.Background() }
func (p *pretender) Close()                                  {}
func (p *pretender) NewID() int64                            { return p.serial.Add(1) }
func (p *pretender) NewClient() string                       { return fmt.Sprint("c", p.NewID()) }
func (p *pretender) CheckAlive(context.Context) bool         { return true }
func (p *pretender) Leave() bool                             { return true }

func (p *pretender) Send(order subject.Order) <-chan subject.Line {
	reply := make(chan subject.Line, 1)
	if call := p.now().call; order.Name == "work" && call.Outcome != "" {
		reply <- call
	} else {
		reply <- subject.Line{Outcome: subject.Result, Result: json.RawMessage("{}")}
	}
	return reply
}

func TestADisturbedRunNeverCounts(t *testing.T) {
	const short, long = "steps: [{prompt: work, timeout: 2s}]", "steps: [{prompt: work, timeout: 1m}]"
	slow, paused := starvation.Loss{Time: time.Second}, starvation.Loss{Pause: 800 * time.Millisecond}
	failure := func(message string) subject.Line {
		return subject.Line{Outcome: subject.Error, Error: subject.Failure{Message: message}}
	}
	for name, test := range map[string]struct {
		scenario string
		machine  machine
		want     drive.Disturbance
	}{
		"a pause in a pass":             {short, machine{loss: paused}, drive.Paused},
		"a pause in a skip":             {short, machine{paused, subject.Line{Outcome: subject.Unsupported, Error: subject.Failure{Message: "no API"}}}, drive.Paused},
		"a pause beside long deadlines": {long, machine{loss: paused}, ""},
		"a slow step that failed":       {short, machine{slow, failure("gave up")}, drive.Starved},
		"a slow step that worked":       {short, machine{loss: slow}, ""},
		"a slow step with time to lose": {long, machine{slow, failure("gave up")}, ""},
		"a wait that ran out":           {"steps: [{prompt: work}, {wait: {for: cancel, max: 10ms}}]", machine{loss: starvation.Loss{Time: time.Hour}}, drive.Starved},
		"a full harness":                {short, machine{loss: starvation.Loss{Descriptors: true}}, drive.OutOfDescriptors},
		"an SDK's EMFILE":               {short, machine{call: failure("spawn EMFILE")}, drive.OutOfDescriptors},
		"a scenario's own EMFILE":       {"description: EMFILE\n" + short, machine{call: failure("spawn EMFILE")}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := Case{Scenario: parse(t, "case", test.scenario), Variant: only(results.HTTP, results.Modern).Variants()[0]}
			run := func(badRuns int64) (results.Cell, int64) {
				p := &pretender{bad: test.machine, badRuns: badRuns}
				worker := newWorker(results.Client{}, func(context.Context) (subject.Subject, error) { return p, nil }, newScrubber(""))
				b := &batch{localWorker: worker, Options: Options{Unconfirmed: true}, slots: newSlots(1), solos: newSoloQueue(harnessMemory, worker.pool.processSize)}
				defer b.solos.close()
				b.slots.take(t.Context())
				return b.runConfirmed(t.Context(), c).Cell, p.runs.Load()
			}
			cell, runs := run(100)
			if test.want == "" {
				if runs != 1 || cell.Verdict == results.Inconclusive {
					t.Errorf("%s (%s) after %d runs, want the first to count", cell.Verdict, cell.Reason, runs)
				}
				return
			}
			reruns := int64(mostReruns)
			if test.want == drive.OutOfDescriptors {
				reruns = 1
			}
			if cell.Verdict != results.Inconclusive || cell.Reason != string(test.want) || len(cell.Harms) > 0 || runs != 1+reruns {
				t.Errorf("%+v after %d runs, want inconclusive: %s", cell, runs, test.want)
			}
			quiet, _ := run(0)
			if cell, runs = run(reruns); summary(cell) != summary(quiet) || runs != 1+reruns {
				t.Errorf("%s after %d runs, want the last run's %s", summary(cell), runs, summary(quiet))
			}
		})
	}
}

// crowder is a subject whose call fails for lack of time unless it is the only one in flight, from its start to its end.
type crowder struct {
	pretender
	calls, inFlight *atomic.Int64
}

func (c *crowder) Open(func(subject.Line)) subject.Session { return c }
func (c *crowder) Loss(_, _ time.Time) starvation.Loss     { return starvation.Loss{Time: time.Second} }

func (c *crowder) Send(order subject.Order) <-chan subject.Line {
	if order.Name != "work" {
		return c.pretender.Send(order)
	}
	call, crowded := c.calls.Add(1), c.inFlight.Add(1) > 1
	defer c.inFlight.Add(-1)
	time.Sleep(30 * time.Millisecond)
	if !crowded && c.calls.Load() == call {
		return c.pretender.Send(order)
	}
	reply := make(chan subject.Line, 1)
	reply <- subject.Line{Outcome: subject.Error, Error: subject.Failure{Message: "gave up"}}
	return reply
}

func TestCellsThatStarveEachOtherAreJudgedInTheEnd(t *testing.T) {
	var calls, inFlight atomic.Int64
	start := func(context.Context) (subject.Subject, error) {
		return &crowder{calls: &calls, inFlight: &inFlight}, nil
	}
	worker := newWorker(results.Client{}, start, newScrubber(""))
	b := &batch{localWorker: worker, Options: Options{Unconfirmed: true, Isolate: true}, slots: newSlots(4)}
	c := Case{Scenario: parse(t, "case", "steps: [{prompt: work, timeout: 2s}]"), Variant: only(results.HTTP, results.Modern).Variants()[0]}
	var running sync.WaitGroup
	for range 4 {
		b.slots.take(t.Context())
		running.Go(func() {
			if cell := b.runConfirmed(t.Context(), c).Cell; cell.Outcomes() != "prompt: result" {
				t.Errorf("%s (%s)", summary(cell), cell.Reason)
			}
		})
	}
	running.Wait()
}

func TestADisturbedRepeatKeepsItsCause(t *testing.T) {
	var got results.Cell
	tally := newTally(2, func(finished Finished) { got = finished.Cell })
	tally.add(attempt{Finished: Finished{Cell: results.Cell{Verdict: results.Inconclusive, Reason: string(drive.Paused)}}, disturbed: drive.Paused})
	tally.add(attempt{Finished: Finished{Cell: results.Cell{Verdict: results.Pass}}})
	if got.Verdict != results.Inconclusive || got.Reason != string(drive.Paused) {
		t.Errorf("%s (%s), want inconclusive for the pause", got.Verdict, got.Reason)
	}
}

func TestSlotsHalveOnceForRunsThatWereStarvedTogetherAndGrowBack(t *testing.T) {
	s := newSlots(16)
	check := func(want int) {
		t.Helper()
		free := 0
		for s.free.TryAcquire(1) {
			free++
		}
		s.free.Release(int64(free))
		if free != want {
			t.Fatalf("%d slots are free, want %d", free, want)
		}
	}
	began := time.Now().Add(-time.Second)
	for range 12 {
		s.take(t.Context())
	}
	for range 12 {
		s.narrow(began)
		s.giveBack()
	}
	check(8)
	for range 5 {
		s.narrow(time.Now())
	}
	check(fewestSlots)
	for range 100 {
		s.widen()
	}
	check(16)
}

func TestWorkersShareTheLimitOnOpenFiles(t *testing.T) {
	for limit, want := range map[int]struct{ jobs, workers int }{8: {1, 1}, 32: {1, 1}, 128: {4, 1}, 1024: {16, 5}} {
		synctest.Test(t, func(t *testing.T) {
			budget := newDescriptorBudget(limit)
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			for worker := range want.workers + 1 {
				jobs, _, err := budget.reserve(ctx, isolatedJobs)
				if waited := errors.Is(err, context.DeadlineExceeded); jobs != want.jobs || waited != (worker == want.workers) {
					t.Errorf("with %d, worker %d gets %d cells (%v), want %+v", limit, worker, jobs, err, want)
				}
			}
		})
	}
}
