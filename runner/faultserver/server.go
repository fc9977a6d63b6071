// Package faultserver is an MCP server that plays a scenario's faults.
//
// A thin wire layer owns the bytes: stdio lines, HTTP heads, SSE frames and sessions. It fetches the healthy reply
// to each message from a backend, and then either sends it or runs the actions of the fault that matches.
package faultserver

import (
	"context"
	"fmt"
	"net"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// endpointPath is where a cell's server answers.
const endpointPath = "/mcp"

// maxMessage bounds one line or request body from a client.
const maxMessage = 4 << 20

// wire holds the state of one server: its listeners, sessions, fault counters and running faults.
type wire struct {
	scenario *scenarios.Scenario
	// revision is the one era that the server speaks; when it is empty, each message picks its own.
	revision results.Revision
	path     string
	log      *trace.Log
	backend  *backend
	// lab is nil unless the scenario asks for the fault tools.
	lab      *lab
	faults   *faultTable
	sessions *sessionTable
	calls    *callTable
	activity *activity
	front    *front
	// exchanges counts HTTP requests.
	exchanges atomic.Int64

	// standalone marks a server that any number of clients may use for any time. The fields below are for it alone.
	standalone bool
	// hosts are the names by which clients may call it.
	hosts   []string
	pending *semaphore.Weighted
	memory  *memoryLimit
	// proxy is nil unless a real server takes the backend's place.
	proxy *proxy

	ctx   context.Context
	stop  context.CancelFunc
	tasks sync.WaitGroup

	mu      sync.Mutex
	problem error
}

func newWire(scenario *scenarios.Scenario, revision results.Revision, log *trace.Log) (*wire, error) {
	backend, err := newBackend(scenario.Server, revision)
	if err != nil {
		return nil, err
	}
	server := &wire{
		scenario: scenario,
		revision: revision,
		path:     endpointPath,
		log:      log,
		backend:  backend,
		faults:   newFaultTable(scenario.Faults, log),
		sessions: newSessionTable(),
		calls:    newCallTable(),
		activity: newActivity(),
	}
	if scenario.Server.FailureLab {
		if err := server.openLab(); err != nil {
			return nil, err
		}
	}
	server.front = newFront(server.fail)
	server.ctx, server.stop = context.WithCancel(context.Background())
	return server, nil
}

// Close drops every connection, which ends every shim, and waits for the running faults to stop.
func (s *wire) Close() {
	// The connections go first: a handler that returned before its own had would answer an empty 200.
	s.front.close()
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	s.tasks.Wait()
}

// spawn runs a task that Close waits for. After Close it runs nothing and returns false.
func (s *wire) spawn(task func()) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return false
	}
	s.tasks.Go(task)
	return true
}

// fail records that the server could not do what the scenario asks, so that no client is blamed for it.
func (s *wire) fail(err error) {
	s.note(results.Event{}, "the fault server failed: "+err.Error())
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.problem == nil {
		s.problem = err
	}
}

// note records something that the server did other than write.
func (s *wire) note(where results.Event, text string) {
	where.Type, where.Text = results.EventServer, text
	s.log.Add(trace.Entry{Event: where})
}

func endpointURL(address net.Addr, path string) string {
	return fmt.Sprintf("http://%s%s", address, path)
}
