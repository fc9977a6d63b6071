package faultserver

import (
	"context"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// faultTable decides which fault, if any, takes a message over.
type faultTable struct {
	log    *trace.Log
	faults []scenarios.Fault

	mu       sync.Mutex
	matched  []int
	disarmed bool
}

func newFaultTable(faults []scenarios.Fault, log *trace.Log) *faultTable {
	return &faultTable{log: log, faults: faults, matched: make([]int, len(faults))}
}

// take returns the first fault that matches and is not used up, and the number of this firing.
func (t *faultTable) take(c *call) (*scenarios.Fault, int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.disarmed {
		return nil, 0
	}
	for i := range t.faults {
		fault := &t.faults[i]
		if !t.matches(fault, c) {
			continue
		}
		t.matched[i]++
		if number := t.matched[i] - fault.SkipFirst; number > 0 && (fault.Times == scenarios.Always || number <= fault.Times) {
			return fault, number
		}
	}
	return nil, 0
}

func (t *faultTable) matches(fault *scenarios.Fault, c *call) bool {
	when := &fault.When
	// A fault on a tool must not answer in place of the 404 for a dead session.
	aboutHTTP := when.Verb != nil || when.Path != nil || when.Origin != nil || when.Headers != nil || when.Resume != nil
	return fault.Covers(c.line.transport(), c.revision) && (aboutHTTP || !c.healthy.refused) &&
		t.log.MatchesMessage(when, c.message)
}

func (t *faultTable) disarm() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.disarmed = true
}

// activity counts the firings that still have something to do.
type activity struct {
	mu   sync.Mutex
	busy int
	idle chan struct{}
}

func newActivity() *activity {
	a := &activity{idle: make(chan struct{})}
	close(a.idle)
	return a
}

func (a *activity) begin() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.busy++; a.busy == 1 {
		a.idle = make(chan struct{})
	}
}

func (a *activity) end() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.busy--; a.busy == 0 {
		close(a.idle)
	}
}

func (a *activity) waitIdle(ctx context.Context) bool {
	a.mu.Lock()
	idle := a.idle
	a.mu.Unlock()
	select {
	case <-idle:
		return true
	case <-ctx.Done():
		return false
	}
}
