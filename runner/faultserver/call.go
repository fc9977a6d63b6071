package faultserver

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// call is one message from the client, with its healthy answer and the way back to the client.
type call struct {
	message  *trace.Message
	revision results.Revision
	// where holds the connection, exchange and step that the call's events carry.
	where results.Event
	// receivedAt is on the log's clock.
	receivedAt float64
	line       line
	healthy    answer
	// session is the one that the message named or opened.
	session string
	// query is that of an HTTP request's URL.
	query string
	// resumed is the call whose stream a GET continues.
	resumed *call
	// answered is set once a response with the request's id has been written.
	answered atomic.Bool
	// handled closes the message's Handled, once.
	handled func()
}

// answer is what a server with no fault says.
type answer struct {
	// status is used on HTTP only.
	status int
	// body is one JSON-RPC message, or nil.
	body []byte
	// holds keeps the stream open after the body.
	holds bool
	// refused marks a request that never got as far as its method: a wrong path, session or header.
	refused bool
}

func refusal(status int, body []byte) answer {
	return answer{status: status, body: body, refused: true}
}

// line is the way back to the client: a stdio process's pipes, or one HTTP response.
type line interface {
	transport() results.Transport
	// open ends when nothing written can reach the client any more.
	open() context.Context
	// writeHead does nothing on stdio, or once a head has gone out.
	writeHead(by string, head head)
	// frame turns a message into the bytes that carry it under the head that was sent.
	frame(message []byte) []byte
	write(chunk chunk) error
	close(by string, how scenarios.Closing)
	// abandoned reports whether it was the client that ended the line.
	abandoned() bool
}

// head is an HTTP response head.
type head struct {
	status  int
	headers []scenarios.Header
}

func headFor(status int, contentType string) head {
	return head{status, []scenarios.Header{{Name: "Content-Type", Value: contentType}}}
}

// head picks the head for a healthy answer.
func (a answer) head(asJSON bool) head {
	switch {
	case a.status != http.StatusOK && a.body != nil:
		return headFor(a.status, jsonType)
	case a.body == nil && !a.holds:
		return head{a.status, []scenarios.Header{{Name: "Content-Length", Value: "0"}}}
	case asJSON && !a.holds:
		return headFor(a.status, jsonType)
	}
	return headFor(a.status, sseType)
}

// chunk is one write.
type chunk struct {
	data   []byte
	stderr bool
	// last lets the write go out together with the end of the response, as a healthy server's would.
	last bool
}

// subject is the call that a reply on this line answers.
func (c *call) subject() *call {
	if c.resumed != nil {
		return c.resumed
	}
	return c
}

// peer names the session or process from which an answer to this call's stream must come.
func (c *call) peer() string { return cmp.Or(c.session, c.message.Peer) }

// wrote notes which messages have gone out on this call's behalf.
func (c *call) wrote(sent []trace.Sent) {
	subject := c.subject()
	if slices.ContainsFunc(sent, func(s trace.Sent) bool { return s.Method == "" && jsondoc.Equal(s.ID, subject.message.ID) }) {
		subject.answered.Store(true)
	}
}

// rememberedCalls bounds each of callTable's maps on a server that runs for long.
const rememberedCalls = 4096

// callTable finds earlier calls again: by step for "reply: to", and by event id for a resumption.
type callTable struct {
	mu      sync.Mutex
	byStep  map[string]*call
	byEvent map[eventKey]*call
}

type eventKey struct{ session, id string }

func newCallTable() *callTable {
	return &callTable{byStep: map[string]*call{}, byEvent: map[eventKey]*call{}}
}

func (t *callTable) rememberStep(c *call) {
	if c.message.Step == "" || c.message.Kind != trace.Request {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.byStep[c.message.Step] = c
}

func (t *callTable) ofStep(step string) *call {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.byStep[step]
}

func (t *callTable) rememberEvent(id string, c *call) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.byEvent) >= rememberedCalls {
		clear(t.byEvent)
	}
	t.byEvent[eventKey{c.session, id}] = c.subject()
}

func (t *callTable) forgetEvents() {
	t.mu.Lock()
	defer t.mu.Unlock()
	clear(t.byEvent)
}

func (t *callTable) ofEvent(session, id string) *call {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.byEvent[eventKey{session, id}]
}
