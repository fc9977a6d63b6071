package streamable

import (
	"net/http"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// Sessions holds the live sessions, each with a value. When it is full, the one that has been idle longest ends.
type Sessions[T any] struct {
	*lru.Cache[string, T]
}

// NewSessions returns a table that the engine's faults can end sessions in. ended hears of each end, by whatever cause.
func NewSessions[T any](engine *fault.Engine, size int, ended func(id string, value T)) *Sessions[T] {
	cache, _ := lru.NewWithEvict(size, ended) // Only a size below 1 is an error.
	sessions := &Sessions[T]{cache}
	engine.Offer(sessions)
	return sessions
}

// EndSession ends one session, and returns the answer that its requests get from now on.
func (s *Sessions[T]) EndSession(id string) wire.Answer {
	s.Remove(id)
	return SessionNotFound()
}

// Restart ends every session.
func (s *Sessions[T]) Restart(time.Duration) { s.Purge() }

// SessionNotFound is the answer to a request in a session that has ended.
func SessionNotFound() wire.Answer {
	return wire.Refusal(http.StatusNotFound, rpc.Error(nil, rpc.CodeSessionNotFound, "Session not found"))
}
