package faultserver

import (
	"context"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

const (
	jsonType = "application/json"
	sseType  = "text/event-stream"
	// resetDelay lets the client read what was written: a reset discards whatever it has not.
	resetDelay = 50 * time.Millisecond
)

// httpResponse is the line back for one HTTP request.
type httpResponse struct {
	server *wire
	conn   connection
	where  results.Event
	// session goes into the head when this request opened one.
	session string

	ctx        context.Context
	end        context.CancelFunc
	clientLeft atomic.Bool

	// mu guards the writer, which must not be touched once the handler has returned.
	mu        sync.Mutex
	writer    http.ResponseWriter
	hasHead   bool
	isSSE     bool
	lastWrite time.Time
}

func newHTTPResponse(server *wire, writer http.ResponseWriter, conn connection, where results.Event) *httpResponse {
	response := &httpResponse{server: server, writer: writer, conn: conn, where: where}
	response.ctx, response.end = context.WithCancel(server.ctx)
	return response
}

func (r *httpResponse) transport() results.Transport { return results.HTTP }

func (r *httpResponse) open() context.Context { return r.ctx }

func (r *httpResponse) abandoned() bool { return r.clientLeft.Load() }

func (r *httpResponse) headSent() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.hasHead
}

func (r *httpResponse) writeHead(by string, head head) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.hasHead || r.abandoned() || r.ctx.Err() != nil {
		return
	}
	r.hasHead = true
	header := r.writer.Header()
	// A nil value keeps net/http from adding or sniffing one.
	header["Content-Type"], header["Date"] = nil, nil
	if r.session != "" {
		header.Set(sessionHeader, r.session)
	}
	for _, line := range head.headers {
		r.addHeader(line)
	}
	if header.Get("Content-Length") == "" && header.Get("Transfer-Encoding") == "" {
		header.Set("Transfer-Encoding", "chunked")
	}
	event := r.where
	event.Type, event.Fault, event.Status, event.Headers = results.EventHead, by, head.status, flatten(header)
	r.server.log.Add(trace.Entry{Event: event})
	r.writer.WriteHeader(head.status)
}

// addHeader keeps a name's spelling, except where net/http must recognise it to frame the body.
func (r *httpResponse) addHeader(line scenarios.Header) {
	header := r.writer.Header()
	switch canonical := http.CanonicalHeaderKey(line.Name); canonical {
	case "Content-Length", "Transfer-Encoding", "Connection":
		line.Name = canonical
	case "Content-Type":
		r.isSSE = strings.HasPrefix(strings.ToLower(line.Value), sseType)
	case sessionHeader:
		header.Del(sessionHeader)
	}
	header[line.Name] = append(header[line.Name], line.Value)
}

func (r *httpResponse) frame(message []byte) []byte {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.isSSE {
		return sseMessage(message)
	}
	return message
}

func (r *httpResponse) write(chunk chunk) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.ctx.Err(); err != nil {
		return err
	}
	r.lastWrite = time.Now()
	if len(chunk.data) > 0 {
		if _, err := r.writer.Write(chunk.data); err != nil {
			return err
		}
	}
	if chunk.last {
		return nil
	}
	return http.NewResponseController(r.writer).Flush()
}

// finish ends the body as a healthy server does.
func (r *httpResponse) finish() { r.end() }

func (r *httpResponse) close(by string, how scenarios.Closing) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ctx.Err() != nil {
		return
	}
	defer r.end()
	where := r.where
	where.Fault, where.Action = by, "close"
	switch how {
	case scenarios.CloseAbort:
		trace.Sleep(r.ctx, time.Until(r.lastWrite.Add(resetDelay)))
		r.server.note(where, "reset the connection")
		if tcp, ok := r.conn.Conn.(*net.TCPConn); ok {
			_ = tcp.SetLinger(0)
		}
		r.server.front.release(r.conn.Conn)
	case scenarios.CloseDrop:
		r.server.note(where, "closed the connection with the response unfinished")
		r.server.front.release(r.conn.Conn)
	default:
		r.server.note(where, "ended the response")
	}
}

// await holds the handler until the response ends or its connection does.
func (r *httpResponse) await(request context.Context, c *call) {
	select {
	case <-r.ctx.Done():
	case <-request.Done():
		if r.ctx.Err() == nil && r.server.front.holds(r.conn.Conn) {
			r.clientLeft.Store(true)
			event := c.where
			event.Type, event.Method = results.EventDisconnect, shownMethod(c.message)
			r.server.log.Add(trace.Entry{Event: event, Message: c.message})
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.end()
}
