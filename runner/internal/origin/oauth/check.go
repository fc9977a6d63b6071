package oauth

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// operation is what a scope can be demanded for.
type operation struct{ verb, method, tool string }

func operationOf(request *wire.Request) operation {
	return operation{request.Verb, request.Method, request.Tool}
}

// Protect lets only requests with a good token reach the MCP endpoint. The other origin is another server, and takes all.
func (s *Server) Protect(mcp fault.Handler) fault.Handler { return protected{s, mcp} }

type protected struct {
	*Server
	next fault.Handler
}

func (p protected) Serve(c *fault.Call) {
	if refusal, refused := p.check(c.Request); refused && c.Request.Origin == wire.MainOrigin {
		p.engine.Answer(c, refusal)
	} else {
		p.next.Serve(c)
	}
}

func bearerOf(request *wire.Request) string {
	scheme, token, _ := strings.Cut(request.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

func (s *Server) check(request *wire.Request) (refusal wire.Answer, refused bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	token, found := s.access.Get(bearerOf(request))
	switch {
	case !found || token.revoked || time.Now().After(token.expires) || !token.isFor(request):
		return s.unauthorized(request), true
	case !holdsAll(token.held, s.scopesFor(request)):
		return s.forbidden(request), true
	}
	return wire.Answer{}, false
}

// isFor takes a token that names no resource, so that a client which leaves the parameter out can still be tested.
func (g *grant) isFor(request *wire.Request) bool {
	origin := "http://" + request.Host
	return g.resource == "" || sameResource(g.resource, origin+request.Path) || sameResource(g.resource, origin)
}

func (s *Server) scopesFor(request *wire.Request) []string {
	return slices.Concat(s.settings.Scopes, s.demanded[operationOf(request)])
}

func (s *Server) unauthorized(request *wire.Request) wire.Answer {
	if bearerOf(request) == "" {
		return s.challenge(request, http.StatusUnauthorized, "")
	}
	return s.challenge(request, http.StatusUnauthorized, `error="invalid_token", `)
}

func (s *Server) forbidden(request *wire.Request) wire.Answer {
	return s.challenge(request, http.StatusForbidden, `error="insufficient_scope", `)
}

func (s *Server) challenge(request *wire.Request, status int, cause string) wire.Answer {
	value := fmt.Sprintf(`Bearer %sscope=%q, resource_metadata=%q`, cause, strings.Join(s.scopesFor(request), " "), ResourceMetadataURL(request.Host, request.Path))
	return wire.Answer{Status: status, Headers: []wire.Header{{Name: "WWW-Authenticate", Value: value}}, Refused: true}
}

// EndToken ends the access token of a request, or every one if the request has none. With revoke, their refresh tokens
// end too. It returns the answer that such a request gets from now on.
func (s *Server) EndToken(request *wire.Request, revoke bool) wire.Answer {
	s.mu.Lock()
	defer s.mu.Unlock()
	ended := []string{bearerOf(request)}
	if ended[0] == "" {
		ended = s.access.Keys()
	}
	for _, text := range ended {
		if token, found := s.access.Peek(text); found {
			token.expires, token.revoked = time.Time{}, token.revoked || revoke
		}
	}
	return s.unauthorized(request)
}

// RequireScope makes requests like this one need further scopes. It returns the answer to a token that lacks them.
func (s *Server) RequireScope(request *wire.Request, scopes []string) wire.Answer {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := operationOf(request)
	if len(s.demanded) < maxRecords && len(key.method)+len(key.tool) < maxRequest {
		s.demanded[key] = lists.Distinct(slices.Concat(s.demanded[key], scopes))
	}
	return s.forbidden(request)
}
