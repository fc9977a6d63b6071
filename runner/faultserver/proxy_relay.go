package faultserver

import (
	"net/http"
	"slices"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// relay carries the real server's messages about one call to the client. A fault that has taken the call fires when
// the healthy answer is there; what comes before that, such as progress, goes through.
type relay struct {
	server *wire
	call   *call
	// status is that of the real server's response. It is 0 for one on stdio.
	status int
	taken  *ignition
	// onReply, if it is set, sees the reply before the client does.
	onReply func(reply *trace.Message)

	mu      sync.Mutex
	settled bool
}

func (s *wire) newRelay(c *call, status int) *relay {
	// A server that has never heard of discover refuses it, and that is its healthy answer.
	c.healthy.refused = status >= http.StatusMultipleChoices && c.message.Method != trace.Discover
	return &relay{server: s, call: c, status: status, taken: s.ignitionFor(c)}
}

// standingRelay carries to a stdio client the messages that belong to no call.
func (s *wire) standingRelay(client *process) *relay {
	return &relay{server: s, call: &call{message: &trace.Message{}, where: client.where, line: client}, settled: true}
}

func isReplyTo(request, message *trace.Message) bool {
	return request.Kind == trace.Request && message.Method == "" && jsondoc.Equal(message.ID, request.ID)
}

// deliver takes one message of the real server's, and reports whether it was the reply.
func (r *relay) deliver(message *trace.Message) (last bool) {
	request := r.call.message
	last = isReplyTo(request, message)
	if last && r.onReply != nil {
		r.onReply(message)
	}
	// A subscription's healthy answer is its acknowledgement.
	if (last || request.Method == trace.Listen) && r.settle(r.healthy(message, last)) {
		return last
	}
	r.pass(message)
	if last {
		r.end()
	}
	return last
}

func (r *relay) healthy(message *trace.Message, last bool) answer {
	healthy := answer{status: r.status, body: message.Raw, holds: !last}
	if r.status != 0 {
		return healthy
	}
	healthy.status = http.StatusOK
	if r.call.revision == results.Modern {
		healthy.status = modernStatus(message.Doc)
	}
	if r.call.message.Method == trace.Discover && r.call.line.transport() == results.HTTP && !speaksModern(message) {
		return refuseDiscover(r.call)
	}
	return healthy
}

// speaksModern reads a reply to discover. Any error but the one for an unknown version comes from an older server.
func speaksModern(reply *trace.Message) bool {
	code, failed := jsondoc.Get(reply.Doc, "/error/code")
	return !failed || jsondoc.Text(code) == jsondoc.Text(codeUnsupportedVersion)
}

// settle gives the call its healthy answer, unless it has one. A fault then fires.
func (r *relay) settle(healthy answer) bool {
	if !r.claim() {
		return false
	}
	r.call.healthy = healthy
	if r.taken != nil {
		r.server.fire(r.call, r.taken)
	} else {
		r.server.answerInHealth(r.call)
	}
	return true
}

func (r *relay) claim() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	first := !r.settled
	r.settled = true
	return first
}

// fail ends a call that the real server has left unanswered. No fault fires, as there is no healthy answer.
func (r *relay) fail(cause error) {
	if r.call.line.open().Err() == nil && r.claim() {
		r.call.healthy = r.server.badGateway(r.call, cause)
		r.server.answerInHealth(r.call)
	}
	r.end()
}

// end finishes an HTTP response whose source has ended, unless a fault is in charge of it.
func (r *relay) end() {
	response, overHTTP := r.call.line.(*httpResponse)
	if unsettled := r.claim(); overHTTP && (unsettled || r.taken == nil) {
		response.writeHead("", headFor(http.StatusOK, sseType))
		response.finish()
	}
}

func (r *relay) pass(message *trace.Message) {
	if response, overHTTP := r.call.line.(*httpResponse); overHTTP && !response.headSent() && r.leavesHeadToFault(message) {
		return
	}
	r.call.line.writeHead("", headFor(http.StatusOK, sseType))
	r.server.transmit(r.call, "", chunk{data: r.call.line.frame(message.Raw)}, nil)
}

// leavesHeadToFault reports whether a message is dropped so that a fault can still choose the status. A request
// never is while the reply may depend on its answer.
func (r *relay) leavesHeadToFault(message *trace.Message) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.taken != nil && (r.settled || (message.Kind != trace.Request && r.faultOwnsHead()))
}

func (r *relay) faultOwnsHead() bool {
	return slices.ContainsFunc(r.taken.fault.Do, func(a scenarios.Action) bool { return a.HTTP != nil || a.ExpireSession })
}
