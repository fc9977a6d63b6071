package faultserver

import (
	"io"
	"net/http"
	"strings"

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
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxMessage))
		if err != nil {
			http.Error(w, "the request's body is cut off or too large", http.StatusRequestEntityTooLarge)
			return
		}
		conn := r.Context().Value(connectionKey{}).(connection)
		where := results.Event{Conn: conn.number, Exchange: int(s.exchanges.Add(1))}
		response := newHTTPResponse(s, w, conn, where)
		c := s.receive(httpMessage(r, body, origin), where, response)
		defer response.await(r.Context(), c)
		defer c.handled()
		if c.query = r.URL.RawQuery; s.proxy != nil {
			s.proxy.take(c)
			return
		}
		c.healthy = s.answerHTTP(c)
		if c.message.Method == trace.Initialize && !c.healthy.refused {
			response.session = c.session
		}
		s.dispatch(c)
	})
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
