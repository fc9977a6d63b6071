package faultserver

import (
	"fmt"
	"net/http"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
)

// metaVersion is where a 2026-07-28 request names its version.
const metaVersion = "/params/_meta/io.modelcontextprotocol~1protocolVersion"

// receive records a message and makes its call. The caller sees to it that the call is marked as handled.
func (s *wire) receive(message *trace.Message, where results.Event, back line) *call {
	message.Handled = make(chan struct{})
	event := where
	event.Type, event.Method = results.EventReceive, shownMethod(message)
	event.Text, event.Size = trace.Excerpt(message.Raw)
	event.Verb, event.Path, event.Headers = message.Verb, message.Path, flatten(message.Header)
	if message.Origin == otherOrigin {
		event.Origin = otherOrigin
	}
	entry := s.log.Add(trace.Entry{Event: event, Message: message})
	where.Step = entry.Step
	handled := sync.OnceFunc(func() { close(message.Handled) })
	return &call{message: message, revision: s.revisionOf(message), where: where, receivedAt: entry.At, line: back, handled: handled}
}

// shownMethod is cut as a body is, since whoever observes the events may keep many.
func shownMethod(message *trace.Message) string {
	method, _ := trace.Excerpt([]byte(message.Method))
	return method
}

func (s *wire) revisionOf(message *trace.Message) results.Revision {
	switch {
	case s.revision != "":
		return s.revision
	case jsondoc.GetString(message.Doc, metaVersion) != "" || message.Header.Get(versionHeader) == string(results.Modern):
		return results.Modern
	}
	return results.Legacy
}

// answerMessage gives the healthy answer to a JSON-RPC message, whatever carried it.
func (s *wire) answerMessage(c *call, version string) answer {
	message := c.message
	switch {
	case message.Kind == trace.Invalid && message.Doc == nil:
		return answer{status: http.StatusBadRequest, body: errorMessage(nil, jsonrpc.CodeParseError, "Parse error")}
	case message.Kind == trace.Invalid:
		return answer{status: http.StatusBadRequest, body: errorMessage(nil, jsonrpc.CodeInvalidRequest, "Invalid Request")}
	case message.Kind != trace.Request:
		return answer{status: http.StatusAccepted}
	case c.revision == results.Legacy && message.Method == trace.Discover:
		return refuseDiscover(c)
	}
	body, err := s.backendFor(c).ask(s.ctx, message, version)
	if err != nil {
		if s.ctx.Err() == nil {
			s.fail(err)
		}
		return answer{status: http.StatusInternalServerError}
	}
	reply, _ := jsondoc.Parse(body)
	healthy := answer{status: http.StatusOK, body: body, holds: jsondoc.GetString(reply, "/method") != ""}
	if c.revision == results.Modern {
		healthy.status = modernStatus(reply)
	}
	return healthy
}

// refuseDiscover answers as a server that has never heard of 2026-07-28. On HTTP a -32601 would mean the opposite.
func refuseDiscover(c *call) answer {
	if c.line.transport() == results.HTTP {
		return answer{status: http.StatusBadRequest}
	}
	return answer{body: errorMessage(c.message.ID, jsonrpc.CodeMethodNotFound, "Method not found")}
}

// agreedVersion is the version in a healthy answer to initialize, or "".
func agreedVersion(c *call, healthy answer) string {
	if c.message.Method != trace.Initialize {
		return ""
	}
	reply, _ := jsondoc.Parse(healthy.body)
	return jsondoc.GetString(reply, "/result/protocolVersion")
}

// dispatch answers a call, by the fault that takes it or else in health. It returns when the answer is complete or
// the fault first waits, so that what needs no waiting goes out in the order in which it was asked for.
func (s *wire) dispatch(c *call) {
	s.calls.rememberStep(c)
	if taken := s.ignitionFor(c); taken != nil {
		s.fire(c, taken)
	} else {
		s.answerInHealth(c)
	}
}

// ignitionFor finds the fault that takes a call: the scenario's, or else a fault tool's. It is nil when none does.
func (s *wire) ignitionFor(c *call) *ignition {
	if fault, number := s.faults.take(c); fault != nil {
		return &ignition{fault: fault, number: number}
	}
	return s.labIgnition(c)
}

func (s *wire) fire(c *call, taken *ignition) {
	if s.standalone && !s.pending.TryAcquire(1) {
		s.turnAway(c, fmt.Errorf("%d faults are pending already", maxPendingFaults))
		return
	}
	f := newFiring(s, c, taken)
	run := func() {
		if f.run(); s.standalone {
			s.pending.Release(1)
		}
	}
	if s.spawn(run) {
		<-f.paused
	}
}

func (s *wire) answerInHealth(c *call) {
	// A resumed stream is SSE whatever the server's other replies are.
	c.line.writeHead("", c.healthy.head(s.scenario.Server.JSONReplies && c.resumed == nil))
	if body := c.healthy.body; body != nil {
		s.transmit(c, "", chunk{data: c.line.frame(body), last: !c.healthy.holds}, trace.Summarise(body))
	}
	if c.healthy.holds {
		// An empty write flushes the head of a stream that has nothing to say yet.
		_ = c.line.write(chunk{})
	} else if response, ok := c.line.(*httpResponse); ok {
		response.finish()
	}
}

// transmit records a write and makes it. The record comes first, so that it precedes the client's reaction.
func (s *wire) transmit(c *call, by string, data chunk, sent []trace.Sent) {
	if s.recordSend(c, by, data, sent) && c.line.write(data) == nil {
		c.wrote(sent)
	}
}

// recordSend reports whether the bytes can still reach the client, and records them or their loss.
func (s *wire) recordSend(c *call, by string, data chunk, sent []trace.Sent) bool {
	event := c.where
	event.Fault, event.Step = by, c.subject().message.Step
	if c.line.abandoned() || c.line.open().Err() != nil {
		if c.line.abandoned() {
			event.Type, event.Text = results.EventServer, "not delivered, as the client had gone: "+string(data.data)
			s.log.Add(trace.Entry{Event: event, Undelivered: true})
		}
		return false
	}
	event.Type = results.EventSend
	event.Text, event.Size = trace.Excerpt(data.data)
	if data.stderr {
		event.Stream = "stderr"
	}
	s.log.Add(trace.Entry{Event: event, Sent: sent})
	return true
}
