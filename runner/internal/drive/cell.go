// Package drive takes one client through one scenario, and records what happens. It judges nothing.
package drive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/subject"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/faultserver"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/judge"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Timeouts says how long the driver waits. A zero field means the default, which docs/scenarios.md states.
type Timeouts struct {
	// Hang is how long past its deadline or its last progress a step may be pending.
	Hang time.Duration
	// Arrival bounds the wait for what should arrive.
	Arrival time.Duration
	// Probe is the deadline of each call of the recovery probe.
	Probe time.Duration
}

const (
	// afterCloseTime is how long after close has returned a server process may live, or a DELETE may come.
	afterCloseTime = time.Second
	// LingerTime is how long after close a request or a session may stay open. .NET reads an abandoned response for 2s
	// more, to keep its connection.
	LingerTime = 3 * time.Second
	// CloseTime is the deadline of an implied close.
	CloseTime = 10 * time.Second
)

// Setup is one run of a cell.
type Setup struct {
	Scenario *scenarios.Scenario
	Variant  protocol.Variant
	Subject  subject.Subject
	// Alone is whether the cell has the subject to itself.
	Alone bool
	// Connecting staggers the cells of a subject: a place is held during the first moments of a connect.
	Connecting *semaphore.Weighted
	// Underway is called as each connect gets its place.
	Underway func()
	Timeouts Timeouts
	// Scrub takes this machine's paths out of what an SDK says.
	Scrub func(string) string
}

// Run is what came of a Setup.
type Run struct {
	judge.Observation
	// Scenario is the one that was played, narrowed to the variant.
	Scenario *scenarios.Scenario
	// Port is the server's, which differs from run to run.
	Port int
	// ProcessWideOutput is whether there was process-wide output.
	ProcessWideOutput bool
	// Unsettled is whether the harness is left with an order that it never answered.
	Unsettled bool
	// Disturbed, unless it is empty, is why the run may show the machine rather than the client.
	Disturbed Disturbance
}

// cell is a run in progress.
type cell struct {
	Setup
	ctx     context.Context
	log     *recording.Log
	server  *faultserver.Cell
	session subject.Session
	senders attribution

	// These belong to the goroutine that takes the steps.
	run        Run
	operations []*operation
	clients    []string
	// connecting is the latest connect. Its client is the one that steps use.
	connecting *operation
	closed     bool
	// tokenStore is named after the cell's first client.
	tokenStore string

	mu                sync.Mutex
	byOrder           map[int64]*operation
	closing           map[string]bool
	finishing         bool
	processWideOutput bool
	heard             map[string]int
	ranOut            []judge.Limit
}

// Cell runs one cell. When ctx ends first, the result means nothing.
func Cell(ctx context.Context, setup Setup) *Run {
	setup.Scenario = setup.Scenario.For(setup.Variant)
	setup.Timeouts = Timeouts{
		Hang:    cmp.Or(setup.Timeouts.Hang, 10*time.Second),
		Arrival: cmp.Or(setup.Timeouts.Arrival, 3*time.Second),
		Probe:   cmp.Or(setup.Timeouts.Probe, 3*time.Second),
	}
	c := &cell{
		Setup:   setup,
		byOrder: map[int64]*operation{},
		closing: map[string]bool{},
		heard:   map[string]int{},
	}
	c.log = recording.NewLog(recording.Options{Attribute: c.senders.attribute, RanOut: c.noteRanOut})
	c.run.Scenario = setup.Scenario
	features := setup.Subject.Features()
	c.run.Observation = judge.Observation{Variant: setup.Variant, Agent: features.Agent, Application: features.Application, Recording: c.log.Recording()}
	defer func() { c.run.Disturbed = c.disturbance() }()
	var err error
	if c.server, err = faultserver.StartCell(setup.Scenario, setup.Variant, c.log, faultserver.Origin{}); err != nil {
		c.run.Broke = "the fault server did not start: " + err.Error()
		return &c.run
	}
	defer c.server.Close()
	c.session = setup.Subject.Open(c.hear)

	var stop context.CancelFunc
	c.ctx, stop = context.WithCancel(ctx)
	defer stop()
	defer context.AfterFunc(setup.Subject.Life(), stop)()

	c.takeSteps()
	if c.going() {
		c.letFaultsFinish()
		c.probeSameClient()
	}
	c.closeClients()
	c.run.End = len(c.log.Recording().Entries)
	if c.going() && !c.run.Recovery.Recovered() {
		c.probeNewClient()
	}
	c.conclude()
	return &c.run
}

// going reports whether the cell can still tell us anything.
func (c *cell) going() bool {
	return c.ctx.Err() == nil && c.run.Unsupported == "" && c.run.Broke == ""
}

// closeClients does the implied close, and sees what the clients leave behind.
func (c *cell) closeClients() {
	c.server.Heal()
	c.mu.Lock()
	c.finishing = true
	c.mu.Unlock()
	for _, client := range slices.Clone(c.clients) {
		if c.ctx.Err() != nil {
			return
		}
		op := c.startClose(scenarios.Step{Name: c.impliedName("close"), Verb: scenarios.VerbClose, Timeout: CloseTime}, client)
		c.await(op)
		op.seen.Implied = true
		c.run.Steps = append(c.run.Steps, op.seen)
	}
	FindLeftovers(c.ctx, c.Scenario, c.log, LingerTime)
	c.awaitArrivals(afterCloseTime, true)
}

func (c *cell) conclude() {
	run := &c.run
	run.Port, run.Unsettled = c.server.Port, !c.session.Leave()
	run.Recording = c.log.Recording()
	c.mu.Lock()
	run.ProcessWideOutput = c.processWideOutput
	c.mu.Unlock()

	var exited *subject.Exited
	switch cause := context.Cause(c.Subject.Life()); {
	case errors.As(cause, &exited):
		run.Crash, run.Recovery = c.Scrub(cause.Error()), results.NoRecovery
	case cause != nil:
		run.Broke = "the harness broke: " + c.Scrub(cause.Error())
		// What was pending when we stopped the harness did not hang; it was not seen to its end.
		run.Steps = slices.DeleteFunc(run.Steps, func(step judge.Step) bool { return step.Outcome == results.Hang })
	case c.server.Problem() != nil:
		run.Broke = fmt.Sprintf("the fault could not be played: %v", c.server.Problem())
	}
}
