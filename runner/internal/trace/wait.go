package trace

import (
	"context"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Awaited says which cancellation and which answer a wait means. A nil field means any.
type Awaited struct {
	Cancel func(Entry) bool
	Answer func(Entry) bool
}

// Pause does a scenario's wait, in a fault or in the steps. It returns early when ctx ends.
func (l *Log) Pause(ctx context.Context, wait *scenarios.Wait, awaited Awaited) {
	matches := l.endOf(wait, awaited)
	switch {
	case wait.Forever:
		<-ctx.Done()
	case matches == nil:
		Sleep(ctx, wait.Duration)
	default:
		bounded, cancel := context.WithTimeout(ctx, wait.Max)
		defer cancel()
		l.WaitFor(bounded, matches)
	}
}

func (l *Log) endOf(wait *scenarios.Wait, awaited Awaited) func(Entry) bool {
	switch {
	case wait.For != nil:
		return func(e Entry) bool { return l.Matches(wait.For, e) }
	case wait.Ended != "":
		return func(e Entry) bool { return e.Type == results.EventOutcome && e.Step == wait.Ended }
	case wait.Progress != "":
		return func(e Entry) bool { return e.Type == results.EventProgress && e.Step == wait.Progress }
	case wait.Cancel && awaited.Cancel != nil:
		return awaited.Cancel
	case wait.Cancel:
		return func(e Entry) bool { return e.Type == results.EventReceive && e.Message.Method == Cancelled }
	case wait.Answer && awaited.Answer != nil:
		return awaited.Answer
	case wait.Answer:
		return IsAnswer
	}
	return nil
}

// IsAnswer reports whether the client sent a response.
func IsAnswer(e Entry) bool { return e.Type == results.EventReceive && e.Message.Kind == Response }

// Sleep waits for a time that a scenario asks for, or until ctx ends.
func Sleep(ctx context.Context, duration time.Duration) {
	if duration <= 0 {
		return
	}
	timer := time.NewTimer(duration)
	defer timer.Stop()
	select {
	case <-timer.C:
	case <-ctx.Done():
	}
}
