// Package web is the transport of plain HTTP: it makes a call of each request, and writes every byte of the response.
// It knows no message format, so any endpoint behind it can be given faults.
package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/textproto"
	"sync/atomic"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/memlimit"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/sockets"
)

// Server turns HTTP requests into calls.
type Server struct {
	Engine  *fault.Engine
	Sockets *sockets.Sockets
	// MaxBody bounds a request's body.
	MaxBody int64
	// Route picks the variant and the handler of a request. It may describe the request's message too.
	Route func(*wire.Request) (protocol.Variant, fault.Handler)

	exchanges atomic.Int64
}

// Handler serves the requests of one origin, such as wire.MainOrigin.
func (s *Server) Handler(origin string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Requests that are still arriving leave room to parse two, or a burst of them would leave room for none.
		body, err := ReadBody(s.Engine.Memory, r.Header, r.Body, s.MaxBody, 2*memlimit.ParsedGrowth*int(s.MaxBody))
		request := &wire.Request{Raw: body, Verb: r.Method, Host: r.Host, Path: r.URL.Path, Query: r.URL.RawQuery, Origin: origin, Header: textproto.MIMEHeader(r.Header)}
		if err == nil {
			err = s.Engine.Memory.Use(memlimit.ParsedGrowth*len(body), request.ParseBody)
		}
		if err != nil {
			s.refuseBody(w, r, err)
			return
		}
		variant, handler := s.Route(request)
		back := &response{server: s, writer: w, conn: sockets.ConnOf(r)}
		back.where = results.Event{Conn: back.conn.Number, Exchange: int(s.exchanges.Add(1))}
		back.ctx, back.end = context.WithCancel(s.Engine.Context())
		c := s.Engine.Receive(request, variant, back.where, back)
		handler.Serve(c)
		c.MarkHandled()
		back.await(r.Context(), c)
	})
}

func (s *Server) refuseBody(w http.ResponseWriter, r *http.Request, cause error) {
	// A client that is still sending would see a reset in place of the answer.
	_, _ = io.CopyN(io.Discard, r.Body, s.MaxBody)
	switch {
	case errors.Is(cause, memlimit.ErrFull):
		s.Engine.Note(results.Event{}, "refused a request, as "+cause.Error())
		refusal := s.Engine.Overloaded(&wire.Request{Kind: wire.KindRequest}, cause)
		w.Header().Set("Content-Type", JSONType)
		w.Header().Set("Retry-After", "1")
		w.WriteHeader(refusal.Status)
		_, _ = w.Write(refusal.Body)
	case errors.Is(cause, errEncoding):
		http.Error(w, cause.Error(), http.StatusUnsupportedMediaType)
	default:
		http.Error(w, "the request's body is cut off or too large", http.StatusRequestEntityTooLarge)
	}
}
