package oauth

import (
	"crypto/rand"
	"net/http"
	"net/url"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// grant is what the user, or a client on its own behalf, has allowed.
type grant struct {
	client, tenant, resource string
	scopes                   []string
	revoked                  bool
}

// code is an authorization code.
type code struct {
	*grant
	redirect, challenge string
}

func (s *Server) newGrant(c *client, asked url.Values) *grant {
	scopes := strings.Fields(asked.Get("scope"))
	if len(scopes) == 0 {
		scopes = s.settings.Scopes
	}
	return &grant{client: c.id, tenant: c.tenant, resource: asked.Get("resource"), scopes: scopes}
}

func (s *Server) authorize(request *wire.Request, tenant string) wire.Answer {
	query := request.QueryFields()
	c, redirect := s.client(query.Get("client_id"), tenant), query.Get("redirect_uri")
	// Without these two there is no safe address to send an error to.
	if c == nil {
		return refusal("invalid_client", "this client is not registered")
	}
	if !c.mayRedirectTo(redirect) {
		return refusal("invalid_request", "redirect_uri is not one that the client registered")
	}
	response := object{"iss": s.issuer + tenant}
	if query.Has("state") {
		response["state"] = query.Get("state")
	}
	switch {
	case query.Get("response_type") != "code":
		response["error"] = "unsupported_response_type"
	case query.Get("code_challenge") == "" || query.Get("code_challenge_method") != "S256":
		response["error"], response["error_description"] = "invalid_request", "PKCE with S256 is required"
	default:
		issued := rand.Text()
		s.codes.Add(issued, &code{s.newGrant(c, query), redirect, query.Get("code_challenge")})
		response["code"] = issued
	}
	answer := document(http.StatusFound, response)
	answer.Redirect = redirect
	return answer
}
