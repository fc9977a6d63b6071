// Package streamable is MCP's Streamable HTTP on top of package web: sessions, streams that resume, and the headers that
// mirror a body.
package streamable

import (
	"net/http"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// Classify describes the message in a request, and names its session.
func Classify(request *wire.Request) {
	if request.Verb == http.MethodPost || len(request.Raw) > 0 {
		rpc.Classify(request)
	}
	request.Peer = request.Header.Get(rpc.SessionHeader)
}

// Endpoint takes the requests to one path.
type Endpoint struct {
	Engine *fault.Engine
	Path   string
	// JSONReplies answers a POST with one message instead of a stream.
	JSONReplies bool
	// Next is a Server, or a proxy to another.
	Next fault.Handler
}

// Serve implements fault.Handler.
func (e Endpoint) Serve(c *fault.Call) {
	c.Streams = !e.JSONReplies || c.Request.Verb == http.MethodGet
	if c.Request.Path == e.Path {
		e.Next.Serve(c)
	} else {
		e.Engine.Answer(c, wire.Refusal(http.StatusNotFound, nil))
	}
}

// Resume answers a GET that continues a request's stream from a fault's event id: with the reply, if the fault has
// withheld it. It reports whether it has answered.
func Resume(engine *fault.Engine, c *fault.Call) bool {
	if !c.Request.Resumes() {
		return false
	}
	c.Resumed = engine.CallOfEvent(c.Session, c.Request.Header.Get(wire.LastEventID))
	switch {
	case c.Resumed == nil || c.Resumed.Request.Kind != wire.KindRequest:
		return false
	case c.Resumed.Answered():
		engine.Answer(c, wire.Answer{Status: http.StatusOK, Holds: true})
	default:
		engine.Answer(c, wire.Answer{Status: http.StatusOK, Body: c.Resumed.Healthy.Body})
	}
	return true
}
