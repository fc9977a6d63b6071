package proxy

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

const (
	// maxBacklog bounds the messages that wait for a client to open a stream.
	maxBacklog = 64

	metaSubscription = "/_meta/io.modelcontextprotocol~1subscriptionId"
)

// childServer sorts the lines of a real stdio server by the call that each belongs to.
type childServer struct {
	*instance
	engine *fault.Engine
	// shared is set when several clients use the process. Their ids and progress tokens are then replaced by ours.
	shared bool

	mu      sync.Mutex
	numbers int
	calls   []*childCall
	// standing takes what belongs to no call; without one, backlog does.
	standing *relay
	backlog  []*wire.Request
	gone     error
}

// childCall is a request that the process has yet to answer, with its id and token as the process knows them.
type childCall struct {
	*relay
	id, token any
	unwatch   func() bool
}

// run passes on all that the process writes, and calls exited before it fails the calls that are left.
func (ch *childServer) run(exited func(code int)) {
	go func() {
		code := ch.read(ch.engine, func(line []byte) { ch.route(rpc.Parse(line)) })
		exited(code)
		ch.mu.Lock()
		calls, standing, gone := ch.calls, ch.standing, fmt.Errorf("it exited with code %d", code)
		ch.calls, ch.gone = nil, gone
		ch.mu.Unlock()
		for _, left := range calls {
			left.fail(gone)
		}
		if standing != nil {
			standing.end()
		}
	}()
}

func (ch *childServer) Serve(c *fault.Call) {
	if c.Request.Kind == wire.KindInvalid && c.Variant.Has(protocol.HTTP) {
		ch.engine.Answer(c, rpc.AnswerInvalid(c.Request))
		return
	}
	if c.Request.Kind == wire.KindRequest {
		ch.request(newRelay(ch.engine, c, 0))
		return
	}
	// Among several clients a cancellation could be anyone's; there, closing the stream cancels.
	if !ch.shared || c.Request.Method != rpc.Cancelled {
		ch.write(c.Request.Raw)
		for _, cancelled := range ch.remove(func(p *childCall) bool { return c.Request.Cancels(p.call.Request) }) {
			cancelled.end()
		}
	}
	ch.engine.Answer(c, wire.Answer{Status: http.StatusAccepted})
}

// Stream opens the stream for what belongs to no call.
func (ch *childServer) Stream(c *fault.Call) {
	r := newRelay(ch.engine, c, http.StatusOK)
	r.settle(wire.Answer{Status: http.StatusOK, Holds: true})
	ch.stand(r)
}

func (ch *childServer) Close() { ch.stop() }

func (ch *childServer) request(r *relay) {
	message := r.call.Request
	pending := &childCall{relay: r, id: message.ID}
	pending.token, _ = jsondoc.Get(message.Doc, rpc.ProgressTokenAt)
	line := message.Raw
	ch.mu.Lock()
	if ch.shared {
		ch.numbers++
		line = pending.renumber(json.Number(strconv.Itoa(ch.numbers)))
	}
	gone := ch.gone
	pending.unwatch = context.AfterFunc(r.call.Exchange.Context(), func() { ch.abandon(pending) })
	ch.calls = append(ch.calls, pending)
	ch.mu.Unlock()
	if gone != nil {
		r.fail(gone)
		return
	}
	ch.write(line)
}

func (p *childCall) renumber(number json.Number) []byte {
	// Set fails only where there is no such object, and the request has both.
	doc, _ := jsondoc.Set(p.call.Request.Doc, "/id", number)
	if p.id = number; p.token != nil {
		p.token = number
		doc, _ = jsondoc.Set(doc, rpc.ProgressTokenAt, number)
	}
	return jsondoc.Encode(doc)
}

// abandon forgets a call whose stream has closed. Without a session, that cancels it.
func (ch *childServer) abandon(pending *childCall) {
	if len(ch.remove(func(p *childCall) bool { return p == pending })) > 0 && ch.shared {
		ch.write(fmt.Appendf(nil, `{"jsonrpc":"2.0","method":%q,"params":{"requestId":%s}}`, rpc.Cancelled, pending.id))
	}
}

func (ch *childServer) remove(matches func(*childCall) bool) (removed []*childCall) {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	ch.calls = slices.DeleteFunc(ch.calls, func(p *childCall) bool {
		if !matches(p) {
			return false
		}
		p.unwatch()
		removed = append(removed, p)
		return true
	})
	return removed
}

// stand makes a relay the one for what belongs to no call.
func (ch *childServer) stand(r *relay) {
	ch.mu.Lock()
	backlog := ch.backlog
	ch.standing, ch.backlog = r, nil
	ch.mu.Unlock()
	for _, message := range backlog {
		r.pass(message)
	}
}

func (ch *childServer) route(message *wire.Request) {
	ch.mu.Lock()
	calls := slices.Clone(ch.calls)
	ch.mu.Unlock()
	for _, pending := range calls {
		if own := pending.claims(message); own != nil {
			if isReplyTo(pending.call.Request, own) {
				ch.remove(func(p *childCall) bool { return p == pending })
			}
			pending.deliver(own)
			return
		}
	}
	if carrier := ch.carrierOf(message); carrier != nil {
		carrier.pass(message)
	}
}

// claims returns a message as the client is to see it, or nil when it does not name this call.
func (p *childCall) claims(message *wire.Request) *wire.Request {
	request := p.call.Request
	token, _ := jsondoc.Get(request.Doc, rpc.ProgressTokenAt)
	doc, claimed := message.Doc, false
	for _, name := range []struct {
		applies      bool
		pointer      string
		ours, theirs any
	}{
		{message.Method == "", "/id", p.id, request.ID},
		{message.Method == rpc.Progress, "/params/progressToken", p.token, token},
		{message.Method == rpc.Cancelled && request.Method == rpc.Listen, "/params/requestId", p.id, request.ID},
		{true, "/params" + metaSubscription, p.id, request.ID},
		{true, "/result" + metaSubscription, p.id, request.ID},
	} {
		if value, found := jsondoc.Get(doc, name.pointer); name.applies && found && name.ours != nil && jsondoc.Equal(value, name.ours) {
			doc, _ = jsondoc.Set(doc, name.pointer, name.theirs)
			claimed = true
		}
	}
	switch {
	case !claimed:
		return nil
	case jsondoc.Equal(doc, message.Doc):
		return message
	}
	return rpc.Parse(jsondoc.Encode(doc))
}

// carrierOf picks a stream for a message that names no call, since stdio does not say which one caused it.
func (ch *childServer) carrierOf(message *wire.Request) *relay {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	open := ch.standing != nil && ch.standing.call.Exchange.Context().Err() == nil
	// A faulted call's stream may be about to be cut.
	healthy := slices.IndexFunc(ch.calls, func(p *childCall) bool { return p.claim == nil })
	switch {
	case open && !ch.standing.call.Exchange.Dedicated():
		return ch.standing
	case message.Method == "", ch.shared && (len(ch.calls) != 1 || namesCall(message)):
		// HTTP has no place for stray output or for a reply that nobody awaits, and no client may get another's message.
	case healthy >= 0:
		return ch.calls[healthy].relay
	case open:
		return ch.standing
	case len(ch.calls) > 0:
		return ch.calls[0].relay
	case len(ch.backlog) < maxBacklog:
		ch.backlog = append(ch.backlog, message)
	}
	return nil
}

func namesCall(message *wire.Request) bool {
	_, subscribed := jsondoc.Get(message.Doc, "/params"+metaSubscription)
	return subscribed || message.Method == rpc.Progress
}
