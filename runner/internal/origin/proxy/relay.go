package proxy

import (
	"net/http"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/origin"
)

// relay carries the real server's messages about one call to the client. A fault that has taken the call fires when
// the healthy answer is there; what comes before that, such as progress, goes through.
type relay struct {
	engine *fault.Engine
	call   *fault.Call
	// status is that of the real server's response. It is 0 for one on stdio.
	status int
	claim  *fault.Claim
	// onReply, if it is set, sees the reply before the client does.
	onReply func(reply *wire.Request)

	mu      sync.Mutex
	settled bool
}

func newRelay(engine *fault.Engine, c *fault.Call, status int) *relay {
	// A server that has never heard of discover refuses it, and that is its healthy answer.
	c.Healthy.Refused = status >= http.StatusMultipleChoices && c.Request.Method != rpc.Discover
	return &relay{engine: engine, call: c, status: status, claim: engine.Claim(c)}
}

// standingRelay carries to a stdio client the messages that belong to no call.
func standingRelay(engine *fault.Engine, client StdioClient) *relay {
	return &relay{engine: engine, call: &fault.Call{Request: &wire.Request{}, Where: client.Where(), Exchange: client}, settled: true}
}

func isReplyTo(request, message *wire.Request) bool {
	return request.Kind == wire.KindRequest && message.Method == "" && jsondoc.Equal(message.ID, request.ID)
}

// deliver takes one message of the real server's, and reports whether it was the reply.
func (r *relay) deliver(message *wire.Request) (last bool) {
	request := r.call.Request
	last = isReplyTo(request, message)
	if last && r.onReply != nil {
		r.onReply(message)
	}
	// A subscription's healthy answer is its acknowledgement.
	if (last || request.Method == rpc.Listen) && r.settle(r.healthy(message, last)) {
		return last
	}
	r.pass(message)
	if last {
		r.end()
	}
	return last
}

func (r *relay) healthy(message *wire.Request, last bool) wire.Answer {
	healthy := wire.Answer{Status: r.status, Body: message.Raw, Holds: !last}
	if r.status != 0 {
		return healthy
	}
	// Any error but the one for an unknown version comes from a server that knows only the handshake.
	_, failed := jsondoc.Get(message.Doc, "/error/code")
	if r.call.Request.Method == rpc.Discover && r.call.Variant.Has(protocol.HTTP) && failed && !rpc.HasCode(message.Doc, rpc.CodeUnsupportedVersion) {
		return rpc.RefuseDiscover(r.call.Request, r.call.Variant)
	}
	healthy.Status = rpc.StatusOf(message.Doc, r.call.Variant)
	return healthy
}

// settle gives the call its healthy answer, unless it has one. A fault then fires.
func (r *relay) settle(healthy wire.Answer) bool {
	if !r.markSettled() {
		return false
	}
	r.engine.AnswerClaimed(r.call, healthy, r.claim)
	return true
}

func (r *relay) markSettled() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	first := !r.settled
	r.settled = true
	return first
}

// fail ends a call that the real server has left unanswered. No fault fires, as there is no healthy answer.
func (r *relay) fail(cause error) {
	if r.call.Exchange.Context().Err() == nil && r.markSettled() {
		r.engine.AnswerClaimed(r.call, origin.NoAnswer(r.engine, r.call, cause), nil)
	}
	r.end()
}

// end finishes an HTTP response whose source has ended, unless a fault is in charge of it.
func (r *relay) end() {
	unsettled := r.markSettled()
	if unsettled || r.claim == nil {
		r.beginStream()
		r.call.Exchange.Finish()
	}
}

func (r *relay) beginStream() {
	r.call.Exchange.Begin("", wire.Head{Status: http.StatusOK, Body: wire.Stream})
}

func (r *relay) pass(message *wire.Request) {
	if !r.call.Exchange.Begun() && r.leavesHeadToFault(message) {
		return
	}
	r.beginStream()
	r.engine.Transmit(r.call, wire.Chunk{Data: r.call.Exchange.Frame(message.Raw)}, nil)
}

// leavesHeadToFault reports whether a message is dropped so that a fault can still choose the status. A request
// never is while the reply may depend on its answer.
func (r *relay) leavesHeadToFault(message *wire.Request) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.claim != nil && (r.settled || (message.Kind != wire.KindRequest && r.faultOwnsHead()))
}

func (r *relay) faultOwnsHead() bool { return fault.TraitsOf(r.claim.Fault.Do).ChoosesHead }
