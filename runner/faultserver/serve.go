package faultserver

import (
	"context"
	"crypto/rand"
	"io"
	"net/http"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"golang.org/x/sync/semaphore"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// The bounds of a server that runs by itself. docs/serve.md states them.
const (
	maxPendingFaults = 256
	maxSessions      = 1024
	maxConnections   = 2048
	maxHead          = 32 << 10
	// eventWindow is how far back a wait looks for an event that has already happened.
	eventWindow = 2048
	// farewell is how long faults may go on once a stdio client's input has ended.
	farewell = 2 * time.Second
)

// Options describe a server that runs by itself, for any client. The zero value offers MCP Failure Lab's tools.
type Options struct {
	// Scenario gives the server's settings and faults. Its steps and expectations are not used.
	Scenario *scenarios.Scenario
	// Revision limits the built-in server to one revision. Without it, each request picks its own.
	Revision results.Revision
	// Upstream is the URL, or Command the command line, of a real server to take the built-in one's place.
	Upstream string
	Command  []string
	// Observe sees each event in order. The server waits for it.
	Observe func(results.Event)
	// Stderr gets what a fault or Command writes there.
	Stderr io.Writer
}

func newStandalone(options Options, transport results.Transport) (*wire, error) {
	scenario, err := playable(options, transport)
	if err != nil {
		return nil, err
	}
	s, err := newWire(scenario, options.Revision, trace.NewLog(trace.Options{Window: eventWindow, Observe: options.Observe}))
	if err != nil {
		return nil, err
	}
	s.standalone, s.pending = true, semaphore.NewWeighted(maxPendingFaults)
	s.memory, s.front.bounded = &memoryLimit{forget: s.forget}, true
	s.sessions.limit(maxSessions)
	s.sessions.name = func(int) string { return rand.Text() }
	if options.Scenario == nil && s.lab != nil {
		s.backend.server.RemoveTools(scenarios.WorkTool)
		s.lab.inSession.server.RemoveTools(scenarios.WorkTool)
	}
	if s.proxy, err = newProxy(s, options, transport); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// forget drops the past events and requests, which only a wait that looks back or a resumption would miss.
func (s *wire) forget() {
	s.log.Forget()
	s.calls.forgetEvents()
	if s.proxy != nil {
		s.proxy.asked.Purge()
	}
}

// turnAway answers a call for which there is no room.
func (s *wire) turnAway(c *call, cause error) {
	s.note(c.where, cause.Error())
	refused := failure(c, http.StatusServiceUnavailable, cause.Error())
	c.line.writeHead("", refused.head(true))
	if refused.body != nil {
		s.transmit(c, "", chunk{data: c.line.frame(refused.body)}, nil)
	}
	if response, ok := c.line.(*httpResponse); ok {
		response.finish()
	}
}

// failure tells a client of a problem that is no scenario's doing. On stdio only a request can be told.
func failure(c *call, status int, text string) answer {
	if c.message.Kind != trace.Request {
		return refusal(status, nil)
	}
	return refusal(status, errorMessage(c.message.ID, jsonrpc.CodeInternalError, "mcp-matrix: "+text))
}

// playOut lets faults finish before a stdio server exits, so that requests piped in get their late replies.
func (s *wire) playOut() {
	ctx, stop := context.WithTimeout(s.ctx, farewell)
	defer stop()
	s.activity.waitIdle(ctx)
}

// awaitOwnClient waits for a matcher as a cell does, but other sessions' messages do not end the wait.
func (f *firing) awaitOwnClient(ctx context.Context, wait *scenarios.Wait) {
	ctx, stop := context.WithTimeout(ctx, wait.Max)
	defer stop()
	f.server.log.WaitFor(ctx, func(entry trace.Entry) bool {
		own := entry.Message == nil || entry.Message == f.call.message || entry.Message.Peer == f.call.peer()
		return own && f.server.log.Matches(wait.For, entry)
	})
}
