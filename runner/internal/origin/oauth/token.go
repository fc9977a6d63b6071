package oauth

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

type accessToken struct {
	*grant
	// held may be fewer scopes than the grant's.
	held    []string
	expires time.Time
}

type refreshToken struct {
	*grant
	replaced bool
}

// tokenRequest is a request to the token endpoint from a client that has proved who it is.
type tokenRequest struct {
	*fault.Call
	form      url.Values
	client    *client
	processed bool
}

func (s *Server) token(c *fault.Call, tenant string, processed bool) wire.Answer {
	r := tokenRequest{Call: c, form: c.Request.FormFields(), processed: processed}
	if r.client = s.authenticate(c.Request, r.form, tenant); r.client == nil {
		answer := refusal("invalid_client", "the client is unknown, or its secret is wrong")
		answer.Status, answer.Headers = http.StatusUnauthorized, append(answer.Headers, wire.Header{Name: "WWW-Authenticate", Value: `Basic realm="token"`})
		return answer
	}
	switch r.form.Get("grant_type") {
	case "authorization_code":
		return s.redeemCode(r)
	case "refresh_token":
		return s.redeemRefreshToken(r)
	case "client_credentials":
		if r.client.secret == "" {
			return refusal("unauthorized_client", "this grant needs a client with a secret")
		}
		g := s.newGrant(r.client, r.form)
		return s.issue(g, g.scopes, "")
	}
	return refusal("unsupported_grant_type", "the server does not know this grant_type")
}

func (r tokenRequest) owns(g *grant) bool {
	return g.client == r.client.id && g.tenant == r.client.tenant && !g.revoked
}

func (r tokenRequest) namesAnotherResource(g *grant) bool {
	return r.form.Get("resource") != "" && g.resource != "" && !sameResource(r.form.Get("resource"), g.resource)
}

func sameResource(a, b string) bool {
	return strings.EqualFold(strings.TrimSuffix(a, "/"), strings.TrimSuffix(b, "/"))
}

func (s *Server) redeemCode(r tokenRequest) wire.Answer {
	c, found := s.codes.Get(r.form.Get("code"))
	digest := sha256.Sum256([]byte(r.form.Get("code_verifier")))
	switch {
	case !found || !r.owns(c.grant):
		return refusal("invalid_grant", "the code is unknown, or has been used")
	case base64.RawURLEncoding.EncodeToString(digest[:]) != c.challenge:
		return refusal("invalid_grant", "code_verifier does not fit the code's challenge")
	case r.form.Has("redirect_uri") && r.form.Get("redirect_uri") != c.redirect:
		return refusal("invalid_grant", "redirect_uri is not the one that the code was sent to")
	case r.namesAnotherResource(c.grant):
		return refusal("invalid_target", "the code is for another resource")
	case r.processed:
		s.codes.Remove(r.form.Get("code"))
	}
	return s.issue(c.grant, c.scopes, s.newRefreshToken(c.grant))
}

// redeemRefreshToken refuses a replayed token, but spares its successor. Many real servers end the whole grant.
func (s *Server) redeemRefreshToken(r tokenRequest) wire.Answer {
	given := r.form.Get("refresh_token")
	token, found := s.refresh.Get(given)
	if !found || !r.owns(token.grant) {
		return refusal("invalid_grant", "the refresh token is unknown, or has been revoked")
	}
	scopes := strings.Fields(r.form.Get("scope"))
	switch {
	case token.replaced:
		s.note(r.Call, recording.ReplayedRefreshToken, "this refresh token has been used before")
		return refusal("invalid_grant", "the refresh token has been used before")
	case r.namesAnotherResource(token.grant):
		return refusal("invalid_target", "the refresh token is for another resource")
	case !holdsAll(token.scopes, scopes):
		return refusal("invalid_scope", "a refresh cannot add a scope")
	case len(scopes) == 0:
		scopes = token.scopes
	}
	if s.settings.RefreshTokens == scenarios.LastingRefreshTokens {
		return s.issue(token.grant, scopes, given)
	}
	if r.processed {
		token.replaced = true
		s.note(r.Call, recording.ReplacedRefreshToken, "replaced the refresh token")
	}
	return s.issue(token.grant, scopes, s.newRefreshToken(token.grant))
}

func holdsAll(held, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(scope string) bool { return !slices.Contains(held, scope) })
}

func (s *Server) note(c *fault.Call, action, text string) {
	where := c.Where
	where.Action = action
	s.engine.Note(where, text)
}

func (s *Server) newRefreshToken(g *grant) string {
	if s.settings.RefreshTokens == scenarios.NoRefreshTokens {
		return ""
	}
	issued := rand.Text()
	s.refresh.Add(issued, &refreshToken{grant: g})
	return issued
}

func (s *Server) issue(g *grant, scopes []string, refresh string) wire.Answer {
	issued, lifetime := rand.Text(), s.settings.TokenLifetime
	s.access.Add(issued, &accessToken{g, scopes, time.Now().Add(lifetime)})
	response := object{"access_token": issued, "token_type": "Bearer", "expires_in": int(lifetime.Seconds()), "scope": strings.Join(scopes, " ")}
	if refresh != "" {
		response["refresh_token"] = refresh
	}
	return document(http.StatusOK, response)
}
