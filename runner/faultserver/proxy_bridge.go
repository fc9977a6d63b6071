package faultserver

import (
	"context"
	"encoding/base64"
	"errors"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
)

const (
	// drainLimit is how long replies are awaited once the client's input has ended.
	drainLimit = 10 * time.Second
	// defaultRetry is the pause before a stream is opened again, when the server names none; leastRetry is the shortest.
	defaultRetry = time.Second
	leastRetry   = 50 * time.Millisecond
)

// bridge stands between a stdio client and an HTTP server, and does an HTTP client's part for the former.
type bridge struct {
	remote
	client      *process
	outstanding *activity

	mu sync.Mutex
	// session and version come from the handshake.
	session, version string
	// schemas holds the input schemas that mirror arguments into headers, by tool.
	schemas map[string]any
	streams map[*trace.Message]context.CancelFunc
}

func newBridge(remote remote) *bridge {
	return &bridge{remote: remote, outstanding: newActivity(), schemas: map[string]any{}, streams: map[*trace.Message]context.CancelFunc{}}
}

func (b *bridge) attach(client *process) { b.client = client }

// forward waits for all but ordinary requests, since what follows a handshake or a notification may depend on it.
func (b *bridge) forward(c *call) {
	switch message := c.message; {
	case message.Kind == trace.Request && message.Method != trace.Initialize:
		b.start(c)
	case message.Method == trace.Cancelled:
		b.cancel(c)
	default:
		b.exchange(c.line.open(), c)
		if message.Method == "notifications/initialized" {
			b.server.spawn(b.listen)
		}
	}
}

func (b *bridge) start(c *call) {
	ctx, stop := context.WithCancel(c.line.open())
	b.mu.Lock()
	b.streams[c.message] = stop
	b.mu.Unlock()
	done := func() {}
	if c.message.Method != trace.Listen {
		b.outstanding.begin()
		done = b.outstanding.end
	}
	b.server.spawn(func() {
		defer done()
		defer stop()
		b.exchange(ctx, c)
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.streams, c.message)
	})
}

// cancel closes the request's stream, which in 2026-07-28 is the whole cancellation.
func (b *bridge) cancel(c *call) {
	if b.headers(nil).Get(versionHeader) != "" {
		b.exchange(c.line.open(), c)
	} else {
		b.server.answer(c, answer{})
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	for request, stop := range b.streams {
		if c.message.Cancels(request) {
			stop()
		}
	}
}

func (b *bridge) exchange(ctx context.Context, c *call) {
	response, err := b.send(ctx, &trace.Message{Verb: http.MethodPost, Header: b.headers(c), Raw: c.message.Raw}, "")
	if err != nil {
		if ctx.Err() == nil {
			b.server.answer(c, b.server.badGateway(c, err))
		}
		return
	}
	defer func() { _ = response.Body.Close() }()
	r := b.server.newRelay(c, response.StatusCode)
	r.onReply = func(reply *trace.Message) { b.learn(c.message, reply, response.Header) }
	if isStream(response) {
		err = b.follow(ctx, r, response)
	} else {
		err = deliverBody(r, response)
	}
	if err != nil && ctx.Err() == nil {
		r.fail(err)
	}
}

// deliverBody turns what HTTP says with a status into the reply that a stdio client waits for.
func deliverBody(r *relay, response *http.Response) error {
	body, err := r.server.wholeBody(response)
	if err != nil {
		return err
	}
	request, reply := r.call.message, trace.ParseMessage(body)
	_, isError := jsondoc.Get(reply.Doc, "/error/code")
	switch {
	case request.Kind == trace.Invalid && reply.Doc != nil:
		r.settle(answer{body: body})
	case request.Kind != trace.Request && response.StatusCode < http.StatusMultipleChoices:
		r.settle(answer{})
	case isReplyTo(request, reply):
		r.deliver(reply)
	case request.Method == trace.Discover && (response.StatusCode == http.StatusBadRequest || response.StatusCode == http.StatusNotFound):
		r.settle(answer{body: errorMessage(request.ID, jsonrpc.CodeMethodNotFound, "Method not found")})
	case isError && request.Kind == trace.Request:
		addressed, err := jsondoc.Set(reply.Doc, "/id", request.ID)
		r.settle(answer{body: jsondoc.Encode(addressed)})
		return err
	default:
		return errors.New("it sent HTTP " + response.Status)
	}
	return nil
}

// follow reads a stream to its reply, and resumes it for as long as the server ends it early with a new event id.
func (b *bridge) follow(ctx context.Context, r *relay, response *http.Response) error {
	stream := &eventStream{retry: defaultRetry}
	err := stream.readInto(r, response)
	for from := ""; err != nil && stream.lastID != from; {
		from = stream.lastID
		trace.Sleep(ctx, max(stream.retry, leastRetry))
		err = b.get(ctx, r, stream)
	}
	return err
}

// listen keeps the standalone stream open, until the server refuses it.
func (b *bridge) listen() {
	ctx, stream := b.client.open(), &eventStream{retry: defaultRetry}
	for errors.Is(b.get(ctx, b.server.standingRelay(b.client), stream), errNoReply) {
		trace.Sleep(ctx, max(stream.retry, leastRetry))
	}
}

func (b *bridge) get(ctx context.Context, r *relay, stream *eventStream) error {
	header := b.headers(nil)
	header.Set("Accept", sseType)
	if stream.lastID != "" {
		header.Set(trace.LastEventID, stream.lastID)
	}
	response, err := b.send(ctx, &trace.Message{Verb: http.MethodGet, Header: header}, "")
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if !isStream(response) {
		return errors.New("it met a resumption with HTTP " + response.Status)
	}
	return stream.readInto(r, response)
}

func (b *bridge) drain() {
	ctx, stop := context.WithTimeout(b.client.open(), drainLimit)
	defer stop()
	b.outstanding.waitIdle(ctx)
}

// hangUp ends the session. The client has gone, so there is nobody to tell of a failure.
func (b *bridge) hangUp() {
	ctx, stop := context.WithTimeout(context.Background(), time.Second)
	defer stop()
	if header := b.headers(nil); header.Get(sessionHeader) != "" {
		if response, err := b.send(ctx, &trace.Message{Verb: http.MethodDelete, Header: header}, ""); err == nil {
			_ = response.Body.Close()
		}
	}
}

// learn keeps what later requests' headers need from a reply.
func (b *bridge) learn(request, reply *trace.Message, header http.Header) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch request.Method {
	case trace.Initialize:
		b.session, b.version = header.Get(sessionHeader), jsondoc.GetString(reply.Doc, "/result/protocolVersion")
	case "tools/list":
		listed, _ := jsondoc.Get(reply.Doc, "/result/tools")
		tools, _ := listed.([]any)
		for _, tool := range tools {
			b.schemas[jsondoc.GetString(tool, "/name")], _ = jsondoc.Get(tool, "/inputSchema")
		}
	}
}

// headers gives those of a call's POST, or with nil those of any request within the session.
func (b *bridge) headers(c *call) http.Header {
	b.mu.Lock()
	defer b.mu.Unlock()
	header := http.Header{}
	for name, value := range b.server.scenario.Client.Headers {
		header.Set(name, value)
	}
	if c != nil {
		header.Set("Content-Type", jsonType)
		header.Set("Accept", jsonType+", "+sseType)
	}
	switch {
	case c != nil && c.revision == results.Modern:
		for _, mirror := range mirroredHeaders(c.message, b.schemas[c.message.Tool]) {
			header.Set(mirror.name, encodeHeader(mirror.value))
		}
	case b.version != "" && (c == nil || c.message.Method != trace.Initialize):
		header.Set(versionHeader, b.version)
		if b.session != "" {
			header.Set(sessionHeader, b.session)
		}
	}
	return header
}

func encodeHeader(value string) string {
	unsafe := strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r > '~' })
	if unsafe || strings.TrimSpace(value) != value || strings.HasPrefix(value, "=?base64?") {
		return "=?base64?" + base64.StdEncoding.EncodeToString([]byte(value)) + "?="
	}
	return value
}
