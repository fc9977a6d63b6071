package faultserver

import (
	"context"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// closeGrace lets a client that cancels and closes its stream in one breath be seen to do both, so that a late reply
// is not recorded as delivered.
const closeGrace = 100 * time.Millisecond

func (f *firing) wait(wait *scenarios.Wait) {
	f.pause()
	ctx := f.relevance()
	if wait.For != nil && f.server.standalone {
		f.awaitOwnClient(ctx, wait)
		return
	}
	if wait.Forever {
		f.rest()
		ctx = f.call.line.open()
	}
	f.server.log.Pause(ctx, wait, trace.Awaited{Cancel: f.isCancel, Answer: f.answersAll()})
	if wait.Cancel && f.call.line.transport() == results.HTTP {
		trace.Sleep(f.call.line.open(), closeGrace)
	}
}

// relevance ends when the rest of the fault can no longer matter, which spares the cell its remaining waits.
func (f *firing) relevance() context.Context {
	if reachesBeyondLine(f.fault.Do) {
		return f.server.ctx
	}
	return f.call.line.open()
}

func reachesBeyondLine(actions []scenarios.Action) bool {
	return slices.ContainsFunc(actions, func(a scenarios.Action) bool {
		return a.ExpireSession || a.Restart != nil || (a.Reply != nil && a.Reply.To != "") ||
			(a.Repeat != nil && reachesBeyondLine(a.Repeat.Do))
	})
}

func (f *firing) isCancel(entry trace.Entry) bool {
	request := f.call.subject().message
	if f.call.revision == results.Modern && f.call.line.transport() == results.HTTP {
		return entry.Type == results.EventDisconnect && entry.Message == request
	}
	// Where other clients use the same ids and no session tells them apart, a notification could be anyone's.
	anyones := f.server.standalone && request.Peer == ""
	return !anyones && entry.Type == results.EventReceive && entry.At >= f.call.subject().receivedAt && entry.Message.Cancels(request)
}

// answersAll matches the answer that completes those to the firing's requests; with none sent, any answer.
func (f *firing) answersAll() func(trace.Entry) bool {
	return func(entry trace.Entry) bool {
		if !trace.IsAnswer(entry) || entry.At < f.began || entry.Message.Peer != f.call.peer() {
			return false
		}
		// An id that comes back retyped still ends the wait; whether that is right is for an expectation to say.
		f.asked = slices.DeleteFunc(f.asked, func(id any) bool { return jsondoc.Text(id) == jsondoc.Text(entry.Message.ID) })
		return len(f.asked) == 0
	}
}

func (f *firing) repeat(loop *scenarios.Repeat) error {
	outer := f.round
	defer func() { f.round = outer }()
	for f.round = 1; f.round <= loop.Times && f.relevance().Err() == nil; f.round++ {
		if f.round > 1 && loop.Every > 0 {
			// A paced loop may be meant to outlast the cell, as endless progress is.
			f.rest()
			f.wait(&scenarios.Wait{Duration: loop.Every})
		}
		if err := f.do(loop.Do); err != nil {
			return err
		}
	}
	return nil
}
