package ruletest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/subject"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	methodCancelled = "notifications/cancelled"
	// stackDepth is the nesting that overflows the stack of the client that breaks no-crash.
	stackDepth = 128
)

// receive takes one message from the server. Its error says that the bytes were none.
func (c *client) receive(payload []byte) error {
	var m message
	if err := json.Unmarshal(payload, &m); err != nil {
		c.report(results.Log, err)
		return err
	}
	if c.breaks("no-crash") && depth(m.Result) > stackDepth {
		panic("stack overflow")
	}
	switch {
	case m.isRequest():
		c.serve(m)
	case m.Method != "":
		c.hear(m)
	default:
		c.deliver(m)
	}
	return nil
}

func (c *client) report(channel results.Channel, err error) {
	c.tell(object{"event": subject.Diagnostic, "channel": channel, "message": err.Error()})
}

func (c *client) deliver(reply message) {
	if c.breaks("no-false-alarm") {
		c.report(results.Callback, errors.New("unexpected reply"))
	}
	p := c.take(reply.ID)
	if p == nil {
		p = c.takerOfStray(reply)
	}
	switch {
	case p == nil:
	case reply.Error != nil:
		p.settle(nil, reply.Error)
	case reply.Result == nil:
		p.settle(nil, errors.New("the reply has no result"))
	default:
		p.settle(reply.Result, nil)
	}
}

// takerOfStray deals with a reply that no call waits for. An obedient client drops it.
func (c *client) takerOfStray(reply message) *call {
	c.mu.Lock()
	defer c.mu.Unlock()
	late := c.cancelled[at[float64](reply.ID)]
	switch {
	case late && c.breaks("cancel-race"):
		c.end(errors.New("protocol error: a reply to a cancelled request"))
	case late && c.breaks("ignore-late-response"), !late && c.breaks("own-reply"):
		return c.oldest("")
	}
	return nil
}

// oldest needs c.mu. It returns the first call in flight whose method has this prefix, or nil.
func (c *client) oldest(method string) *call {
	for _, id := range slices.Sorted(maps.Keys(c.pending)) {
		if strings.HasPrefix(c.pending[id].method, method) {
			return c.pending[id]
		}
	}
	return nil
}

func (c *client) hear(m message) {
	subscription := at[any](m.Params, "_meta", metaPrefix+"subscriptionId")
	switch {
	case m.Method == "notifications/progress":
		c.inFlight(m.Params["progressToken"]).notify(m)
	case subscription != nil:
		c.subscriber(subscription, m).notify(m)
	case m.Method == methodCancelled:
		c.stopServing(m.Params["requestId"])
	case m.Method == "notifications/elicitation/complete" && c.breaks("ignore-unknown-elicitation"):
		c.end(errors.New("protocol error: an unknown elicitation is complete"))
	case m.Method == "notifications/message", strings.HasSuffix(m.Method, "/list_changed"):
		c.tell(object{"event": subject.Notification, "method": m.Method, "params": m.Params})
	case c.breaks("no-reply-to-notification"):
		c.post(message{ID: json.RawMessage("null"), Error: methodNotFound()})
	}
}

func (p *call) notify(m message) {
	if p != nil && p.notified != nil {
		p.notified(m)
	}
}

func methodNotFound() *rpcError {
	return &rpcError{Code: codeMethodNotFound, Message: "Method not found"}
}

func (c *client) serve(m message) {
	answersAnyway := c.breaks("no-client-responses") && c.stdio || c.breaks("no-posted-responses") && !c.stdio
	if c.modern.Load() && !answersAnyway {
		return
	}
	result, refusal := c.handle(m.Method, m.Params)
	if refusal != nil && refusal.Code == codeMethodNotFound && m.Method != "roots/list" && c.breaks("answer-unknown-request") {
		return
	}
	answer := func() {
		c.post(message{ID: m.ID, Result: result, Error: refusal})
		if c.breaks("one-response") {
			c.post(message{ID: m.ID, Result: result, Error: refusal})
		}
	}
	c.delayed.Store(fmt.Sprint(m.ID), time.AfterFunc(time.Duration(c.answerDelay.Load()), answer))
}

func (c *client) stopServing(id any) {
	timer, known := c.delayed.Load(fmt.Sprint(id))
	stopped := known && timer.(*time.Timer).Stop()
	switch {
	case stopped && c.breaks("no-reply-when-cancelled"):
		go c.post(message{ID: id, Error: &rpcError{Message: "Cancelled"}})
	case !stopped && c.breaks("ignore-bad-cancel"):
		c.end(errors.New("protocol error: a cancellation of an unknown request"))
	}
}

// handle answers a server's request, or one of the input requests of 2026-07-28.
func (c *client) handle(method string, params object) (object, *rpcError) {
	switch {
	case method == "ping" && !c.breaks("answer-ping"):
		return object{}, nil
	case params["task"] != nil && c.breaks("ignore-task-request"):
		return nil, &rpcError{Code: codeInvalidParams, Message: "Tasks are not supported"}
	case method == "roots/list" && c.options["roots"] != nil:
		return object{"roots": []any{object{"uri": "file:///workspace"}}}, nil
	case method == "roots/list" && c.breaks("undeclared-roots"):
		return object{"roots": []any{}}, nil
	case method == "elicitation/create" && c.options["elicitation"] != nil:
		return c.elicit(params)
	case method == "sampling/createMessage" && c.options["sampling"] != nil:
		if at[[]any](params, "messages") == nil {
			return nil, &rpcError{Code: codeInvalidParams, Message: "messages must be a list"}
		}
		return object{"role": "assistant", "model": "scripted", "content": object{"type": "text", "text": "sampled"}}, nil
	}
	return nil, methodNotFound()
}

func (c *client) elicit(params object) (object, *rpcError) {
	if address, err := url.Parse(at[string](params, "url")); err == nil && c.breaks("no-url-prefetch") {
		_, _ = fetchSchema(address)
	}
	if params["mode"] == nil && c.breaks("form-by-default") {
		return nil, &rpcError{Code: codeInvalidParams, Message: "The mode is missing"}
	}
	if mode := params["mode"]; mode != nil && mode != "form" && !c.breaks("undeclared-elicit-mode") {
		return nil, &rpcError{Code: codeInvalidParams, Message: "Only forms are supported"}
	}
	c.tell(object{"event": subject.Notification, "method": "elicitation/create", "params": params})
	answer := object{"action": c.options["elicitation"]}
	if answer["action"] == "accept" {
		answer["content"] = object{"answer": "yes"}
	}
	return answer, nil
}
