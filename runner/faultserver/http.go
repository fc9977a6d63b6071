package faultserver

import (
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
)

// The values of a matcher's origin.
const (
	mainOrigin  = "main"
	otherOrigin = "other"
)

func (s *wire) handler(origin string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !s.admits(w, r) {
			return
		}
		var c *call
		body, err := s.readBody(r.Header, r.Body, maxMessage, parsingReserve)
		if err == nil {
			err = s.memory.use(parsedGrowth*len(body), func() { c = s.receiveHTTP(w, r, httpMessage(r, body, origin)) })
		}
		if err != nil {
			s.refuseBody(w, r, err)
			return
		}
		defer c.line.(*httpResponse).await(r.Context(), c)
		defer c.handled()
		if s.proxy != nil {
			s.proxy.take(c)
		} else {
			s.dispatch(c)
		}
	})
}

// receiveHTTP makes a request's call, with its healthy answer unless a real server is to give that.
func (s *wire) receiveHTTP(w http.ResponseWriter, r *http.Request, message *trace.Message) *call {
	conn := r.Context().Value(connectionKey{}).(connection)
	where := results.Event{Conn: conn.number, Exchange: int(s.exchanges.Add(1))}
	response := newHTTPResponse(s, w, conn, where)
	c := s.receive(message, where, response)
	c.query = r.URL.RawQuery
	if s.proxy == nil {
		c.healthy = s.answerHTTP(c)
		if message.Method == trace.Initialize && !c.healthy.refused {
			response.session = c.session
		}
	}
	return c
}

func (s *wire) refuseBody(w http.ResponseWriter, r *http.Request, cause error) {
	// A client that is still sending would see a reset in place of the answer.
	_, _ = io.CopyN(io.Discard, r.Body, maxMessage)
	switch {
	case errors.Is(cause, errNoMemory):
		s.note(results.Event{}, "refused a request, as "+cause.Error())
		w.Header().Set("Content-Type", jsonType)
		w.Header().Set("Retry-After", "1")
		w.WriteHeader(http.StatusServiceUnavailable)
		_, _ = w.Write(errorMessage(nil, jsonrpc.CodeInternalError, "mcp-matrix: "+cause.Error()))
	case errors.Is(cause, errEncoding):
		http.Error(w, cause.Error(), http.StatusUnsupportedMediaType)
	default:
		http.Error(w, "the request's body is cut off or too large", http.StatusRequestEntityTooLarge)
	}
}

func httpMessage(r *http.Request, body []byte, origin string) *trace.Message {
	message := &trace.Message{}
	if r.Method == http.MethodPost || len(body) > 0 {
		message = trace.ParseMessage(body)
	}
	message.Verb, message.Path, message.Origin, message.Header = r.Method, r.URL.Path, origin, r.Header
	message.Peer = r.Header.Get(sessionHeader)
	return message
}

func (s *wire) answerHTTP(c *call) answer {
	switch {
	case c.message.Path != s.path:
		return refusal(http.StatusNotFound, nil)
	case c.revision == results.Modern:
		return s.answerModernHTTP(c)
	}
	return s.answerLegacyHTTP(c)
}

func flatten(header http.Header) map[string]string {
	flat := make(map[string]string, len(header))
	for name, values := range header {
		if values != nil {
			flat[name] = strings.Join(values, ", ")
		}
	}
	return flat
}
