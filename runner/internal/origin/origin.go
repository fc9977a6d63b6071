// Package origin describes a source of healthy replies to MCP messages. Its subpackages are the sources.
package origin

import (
	"net/http"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// Origin answers the messages of any number of clients.
type Origin interface {
	// Open begins the conversation of one session. ended is called if the origin ends it by itself.
	Open(ended func()) (Conversation, error)
	// Sessionless takes the messages that belong to no session.
	Sessionless() Conversation
	// InputSchema is that of a tool, or nil where it is not known.
	InputSchema(tool string) any
}

// Conversation answers the messages of one session or stdio process.
type Conversation interface {
	fault.Handler
	// Stream answers a request for the standalone stream.
	Stream(*fault.Call)
	Close()
}

// NoAnswer tells a client that the origin gave no answer, and records why.
func NoAnswer(engine *fault.Engine, c *fault.Call, cause error) wire.Answer {
	text := "the real server gave no answer: " + cause.Error()
	engine.Note(c.Where, text)
	return rpc.Failure(c.Request, http.StatusBadGateway, text)
}
