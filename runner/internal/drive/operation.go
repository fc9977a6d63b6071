package drive

import (
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/harness"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/judge"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// operation is a step that has been ordered.
type operation struct {
	step       scenarios.Step
	order      harness.Order
	began      time.Time
	cancelled  atomic.Bool
	progressed chan struct{}

	// done is closed once reply and seen are set.
	done  chan struct{}
	reply harness.Line
	seen  judge.Step
}

func (c *cell) start(step scenarios.Step, order harness.Order) *operation {
	op := &operation{step: step, order: order, progressed: make(chan struct{}, 1), done: make(chan struct{})}
	op.seen.Name, op.seen.Verb = step.Name, step.Verb
	c.mu.Lock()
	c.byOrder[order.ID] = op
	c.mu.Unlock()
	op.seen.Began = c.log.BeginStep(step.Name, describe(step), signature(order))
	op.began = time.Now()
	replies := c.session.Send(order)
	go func() {
		defer close(op.done)
		c.watch(op, replies)
		event := results.Event{Type: results.EventOutcome, Step: step.Name, Outcome: op.seen.Outcome, Text: op.seen.Message}
		if op.seen.Result != nil {
			event.Text, event.Size = trace.Excerpt(op.reply.Result)
		}
		op.seen.Ended = c.log.Add(trace.Entry{Event: event}).At
	}()
	return op
}

// watch waits for a step's reply, for as long as the step may take.
func (c *cell) watch(op *operation, replies <-chan harness.Line) {
	deadline := op.began.Add(op.step.Timeout)
	overdue := time.NewTimer(time.Until(deadline) + c.Patience.Hang)
	defer overdue.Stop()
	for {
		select {
		case op.reply = <-replies:
			c.interpret(op)
			return
		case <-op.progressed:
			overdue.Reset(max(time.Until(deadline), 0) + c.Patience.Hang)
			continue
		case <-overdue.C:
			c.session.CheckAlive(c.ctx)
		case <-c.ctx.Done():
		}
		// A reply that came before the harness died, or while it was proving that it lives, still counts.
		select {
		case op.reply = <-replies:
			c.interpret(op)
		default:
			op.seen.Outcome = c.unanswered()
		}
		return
	}
}

func (c *cell) unanswered() results.Outcome {
	var exited *harness.Exited
	if errors.As(c.Harness.Cause(), &exited) {
		return results.Crash
	}
	return results.Hang
}

// interpret names the outcome of a reply. Timeouts and cancellations are told by the clock and by our own order,
// since SDKs give their codes to other errors too.
func (c *cell) interpret(op *operation) {
	reply, seen := op.reply, &op.seen
	seen.Late = judge.TimedOut(time.Since(op.began), op.step.Timeout)
	if reply.Outcome != harness.Result {
		seen.Message, seen.Code, seen.Status = c.Scrub(errorText(reply.Error)), reply.Error.Code, reply.Error.Status
	} else {
		seen.Result, _ = jsondoc.Parse(reply.Result)
	}
	isError, _ := jsondoc.Get(seen.Result, "/isError")
	switch {
	case reply.Outcome == harness.Unsupported:
		seen.Outcome = results.Unsupported
	case seen.Late && (reply.Outcome == harness.Error || op.step.Verb == scenarios.VerbClose):
		seen.Outcome = results.Timeout
	case reply.Outcome == harness.Result && isError == true:
		seen.Outcome, seen.Message = results.ToolError, c.Scrub(trace.Fingerprint(seen.Result))
	case reply.Outcome == harness.Result:
		seen.Outcome = results.Result
	case op.cancelled.Load():
		seen.Outcome = results.Cancelled
	default:
		seen.Outcome = results.Error
	}
}

func errorText(failure harness.Failure) string {
	if failure.Type == "" || strings.HasPrefix(failure.Message, failure.Type) {
		return failure.Message
	}
	return strings.TrimSuffix(failure.Type+": "+failure.Message, ": ")
}
