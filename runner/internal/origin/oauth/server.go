// Package oauth is the embedded authorization server, and the check of its tokens at the MCP endpoint. It has one
// user, who agrees to every login at once. Each path on its origin is an issuer of its own, with its own clients.
package oauth

import (
	"encoding/json"
	"net/http"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// The bounds of what the server keeps. docs/serve.md states them.
const (
	maxRecords = 4096
	maxRequest = 8 << 10
)

// Server answers the requests of OAuth's endpoints.
type Server struct {
	engine   *fault.Engine
	settings scenarios.OAuth
	// issuer is the URL of the server's origin.
	issuer string

	mu         sync.Mutex
	registered int
	clients    *lru.Cache[string, *client]
	codes      *lru.Cache[string, *code]
	access     *lru.Cache[string, *accessToken]
	refresh    *lru.Cache[string, *refreshToken]
	// demanded has the scopes that faults have required, beyond those of the settings.
	demanded map[operation][]string
}

// New returns a server whose tokens the engine's faults can end.
func New(engine *fault.Engine, settings scenarios.OAuth, issuer string) *Server {
	s := &Server{
		engine: engine, settings: settings, issuer: issuer, demanded: map[operation][]string{},
		clients: table[*client](), codes: table[*code](), access: table[*accessToken](), refresh: table[*refreshToken](),
	}
	engine.Offer(s)
	return s
}

func table[T any]() *lru.Cache[string, T] {
	cache, _ := lru.New[string, T](maxRecords) // Only a size below 1 is an error.
	return cache
}

// Serve implements fault.Handler.
func (s *Server) Serve(c *fault.Call) {
	claim := s.engine.Claim(c)
	// A fault that answers by itself stands for a request that was never processed, so it uses up no code or token.
	processed := claim == nil || fault.TraitsOf(claim.Fault.Do).Replies
	s.engine.AnswerClaimed(c, s.answer(c, processed), claim)
}

func (s *Server) answer(c *fault.Call, processed bool) wire.Answer {
	request := c.Request
	verb := http.MethodGet
	if request.Endpoint == wire.Registration || request.Endpoint == wire.Token {
		verb = http.MethodPost
	}
	switch {
	case request.Endpoint == wire.NoEndpoint:
		return wire.Refusal(http.StatusNotFound, nil)
	case request.Verb != verb:
		return wire.Answer{Status: http.StatusMethodNotAllowed, Headers: []wire.Header{{Name: "Allow", Value: verb}}, Refused: true}
	case len(request.Path)+len(request.Query)+len(request.Raw) > maxRequest:
		return refusal("invalid_request", "the request is too large")
	}
	_, tenant := route(request.Path)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch request.Endpoint {
	case wire.ResourceMetadata:
		return s.resourceMetadata(request)
	case wire.ServerMetadata:
		return s.serverMetadata(tenant)
	case wire.Registration:
		return s.register(request, tenant)
	case wire.Authorization:
		return s.authorize(request, tenant)
	}
	return s.token(c, tenant, processed)
}

type object = map[string]any

func document(status int, members object) wire.Answer {
	body, _ := json.Marshal(members) // The members are text, numbers and lists of text.
	return wire.Answer{Status: status, Body: body, Headers: []wire.Header{{Name: "Cache-Control", Value: "no-store"}}}
}

// refusal is an error of OAuth's, with its code.
func refusal(code, description string) wire.Answer {
	return document(http.StatusBadRequest, object{"error": code, "error_description": description})
}
