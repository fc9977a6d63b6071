package ruletest

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// courtesyTime bounds the wait for a server to take a message that no caller waits for.
const courtesyTime = 2 * time.Second

// transport carries messages to a server, and hands what comes back to its client's receive.
type transport interface {
	// send returns once the server can answer the message no more; on stdio, once it is written.
	send(ctx context.Context, m message, header http.Header) error
	close()
}

// client is an MCP client that obeys every rule but one. It knows no scenario: each breach is a habit that it has
// with every server.
type client struct {
	broken  string
	options object
	tell    func(event object)

	wire         transport
	stdio        bool
	probes       bool
	modern       atomic.Bool
	life         context.Context
	end          context.CancelCauseFunc
	mu           sync.Mutex
	version      string
	lastID       float64
	pending      map[float64]*call
	cancelled    map[float64]bool
	tools        map[string]object
	cache        map[string]cached
	carriedInput object
	// answerDelay is how long a server's request takes. delayed holds the timer of each such request by its id.
	answerDelay atomic.Int64
	delayed     sync.Map
}

// request is what a caller asks for.
type request struct {
	// id is zero for a new one. Ids are float64 because encoding/json reads numbers so.
	id     float64
	method string
	params object
	header http.Header
	// notified gets the request's progress, or a subscription's notifications.
	notified func(message)
}

// call is a request that is in flight.
type call struct {
	request
	done        chan error
	result      object
	settled     sync.Once
	closeStream context.CancelFunc
}

func (p *call) settle(result object, err error) {
	p.settled.Do(func() {
		p.result = result
		p.done <- err
	})
}

func newClient(options object, broken string, tell func(object)) *client {
	c := &client{
		broken: broken, options: options, tell: tell,
		pending: map[float64]*call{}, cancelled: map[float64]bool{}, tools: map[string]object{}, cache: map[string]cached{},
	}
	c.life, c.end = context.WithCancelCause(context.Background())
	return c
}

func (c *client) breaks(rule string) bool { return c.broken == rule }

func (c *client) close() {
	if c.wire != nil {
		c.wire.close()
	}
	c.end(errors.New("the client is closed"))
}

func (c *client) exchange(ctx context.Context, r request) (object, error) {
	return c.await(ctx, c.start(r))
}

func (c *client) start(r request) *call {
	p := &call{request: r, done: make(chan error, 1)}
	var stream context.Context
	stream, p.closeStream = context.WithCancel(c.life)
	c.register(p)
	m := message{ID: p.id, Method: p.method, Params: c.paramsOf(p)}
	go func() {
		if err := c.wire.send(stream, m, p.header); err != nil {
			p.settle(nil, err)
		}
	}()
	return p
}

func (c *client) register(p *call) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.breaks("fresh-request-id"):
		p.id = float64(len(c.pending) + 1)
	case p.id == 0:
		c.lastID++
		p.id = c.lastID
		if c.breaks("valid-post-body") {
			p.id += 0.5
		}
	}
	c.pending[p.id] = p
}

func (c *client) paramsOf(p *call) object {
	params, meta := object{}, object{}
	maps.Copy(params, p.params)
	maps.Copy(meta, at[object](p.params, "_meta"))
	if p.notified != nil && p.method != methodListen {
		meta["progressToken"] = p.id
		if c.breaks("unique-progress-token") {
			meta["progressToken"] = "progress"
		}
	}
	if c.modern.Load() || p.method == methodDiscover {
		meta[metaPrefix+"protocolVersion"] = results.Modern
		if p.method == methodDiscover || !c.breaks("send-client-info") {
			meta[metaPrefix+"clientInfo"] = clientInfo()
		}
		meta[metaPrefix+"clientCapabilities"] = c.capabilities()
	}
	if c.breaks("meta-keys") {
		meta["trace id"] = "1"
	}
	if len(meta) > 0 {
		params["_meta"] = meta
	}
	return params
}

func (c *client) await(ctx context.Context, p *call) (object, error) {
	select {
	case err := <-p.done:
		c.take(p.id)
		if c.breaks("cancel-own-pending") {
			context.AfterFunc(ctx, func() { c.announceCancel(p) })
		}
		if err != nil {
			return nil, err
		}
		return p.result, c.checkResultType(p)
	case <-c.life.Done():
		return nil, context.Cause(c.life)
	case <-ctx.Done():
		c.abandon(p, context.Cause(ctx))
		return nil, context.Cause(ctx)
	}
}

// take removes a call from those in flight, and returns nil if it was not among them.
func (c *client) take(id any) *call {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := c.pending[at[float64](id)]
	delete(c.pending, at[float64](id))
	return p
}

func (c *client) inFlight(id any) *call {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.pending[at[float64](id)]
}

func (c *client) abandon(p *call, cause error) {
	c.take(p.id)
	c.mu.Lock()
	c.cancelled[p.id] = true
	c.mu.Unlock()
	silent := c.breaks("http-cancel") && !c.stdio || c.breaks("stdio-cancel") && c.stdio
	if errors.Is(cause, context.DeadlineExceeded) {
		silent = c.breaks("cancel-on-timeout")
		if c.breaks("nothing-after-end") {
			time.AfterFunc(time.Second, func() { c.start(request{method: p.method, params: p.params}) })
		}
	}
	if !silent && (p.method != methodInitialize || c.breaks("no-cancel-initialize")) {
		p.closeStream()
		c.announceCancel(p)
	}
}

func (c *client) announceCancel(p *call) {
	if c.stdio || !c.modern.Load() {
		c.post(message{Method: methodCancelled, Params: object{"requestId": p.id}})
	}
}

// post sends a notification or a response whose fate no caller waits for.
func (c *client) post(m message) {
	ctx, cancel := context.WithTimeout(c.life, courtesyTime)
	defer cancel()
	_ = c.wire.send(ctx, m, nil)
}

func (c *client) checkResultType(p *call) error {
	kind, present := p.result["resultType"]
	switch {
	case !present && c.breaks("absent-result-type") && c.probes && p.method != methodInitialize:
		return errors.New("the result has no resultType")
	case present && kind != "complete" && kind != inputRequired && !c.breaks("unknown-result-type"):
		return errors.New("the result has an unknown resultType")
	}
	return nil
}
