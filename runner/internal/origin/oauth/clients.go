package oauth

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// client is an application that the server knows.
type client struct {
	id, secret, tenant string
	// redirects is nil for a client that did not register here. Any loopback address then serves.
	redirects []string
}

func (s *Server) clientAuthMethods() []string {
	if s.settings.ClientAuth != "" {
		return []string{s.settings.ClientAuth}
	}
	return scenarios.ClientAuthMethods()
}

func (s *Server) register(request *wire.Request, tenant string) wire.Answer {
	var members object
	var asked struct {
		Redirects []string `json:"redirect_uris"`
		Method    string   `json:"token_endpoint_auth_method"`
	}
	if json.Unmarshal(request.Raw, &members) != nil || json.Unmarshal(request.Raw, &asked) != nil {
		return refusal("invalid_client_metadata", "the body is not a JSON object of client metadata")
	}
	if len(asked.Redirects) == 0 || slices.ContainsFunc(asked.Redirects, isUnsafeRedirect) {
		return refusal("invalid_redirect_uri", "redirect_uris needs absolute URIs, with plain HTTP only on the loopback")
	}
	s.registered++
	c := &client{id: fmt.Sprint("client-", s.registered), tenant: tenant, redirects: asked.Redirects}
	method := cmp.Or(s.settings.ClientAuth, asked.Method, "client_secret_basic")
	if !slices.Contains(scenarios.ClientAuthMethods(), method) {
		return refusal("invalid_client_metadata", "token_endpoint_auth_method is not one that this server supports")
	}
	members["client_id"], members["token_endpoint_auth_method"] = c.id, method
	if method != "none" {
		c.secret = rand.Text()
		members["client_secret"], members["client_secret_expires_at"] = c.secret, 0
	}
	s.clients.Add(c.id, c)
	return document(http.StatusCreated, members)
}

func isUnsafeRedirect(address string) bool {
	parsed, err := url.Parse(address)
	return err != nil || !parsed.IsAbs() || parsed.Fragment != "" || (parsed.Scheme == "http" && !isLoopback(parsed))
}

func isLoopback(address *url.URL) bool {
	ip, err := netip.ParseAddr(address.Hostname())
	return address.Hostname() == "localhost" || (err == nil && ip.IsLoopback())
}

// client is nil for an id that the tenant does not know. The URL of a metadata document is never fetched.
func (s *Server) client(id, tenant string) *client {
	registered, found := s.clients.Get(id)
	switch {
	case found && registered.tenant == tenant:
		return registered
	case id == scenarios.KnownClientID && tenant == "":
		return &client{id: id, secret: scenarios.KnownClientSecret}
	case s.settings.MetadataDocuments && strings.HasPrefix(id, "https://"):
		return &client{id: id, tenant: tenant}
	}
	return nil
}

// mayRedirectTo lets a loopback address have any port, as RFC 8252 demands.
func (c *client) mayRedirectTo(address string) bool {
	asked, err := url.Parse(address)
	if err != nil || isUnsafeRedirect(address) {
		return false
	}
	if c.redirects == nil {
		return isLoopback(asked)
	}
	return slices.ContainsFunc(c.redirects, func(registered string) bool {
		known, _ := url.Parse(registered) // register has parsed it.
		if isLoopback(known) && known.Hostname() == asked.Hostname() {
			known.Host = asked.Host
		}
		return registered == address || known.String() == address
	})
}

// authenticate takes a secret in the header or in the form, whichever was registered. A scenario can ask for one.
func (s *Server) authenticate(request *wire.Request, form url.Values, tenant string) *client {
	id, secret := form.Get("client_id"), form.Get("client_secret")
	if user, password, given := (&http.Request{Header: http.Header(request.Header)}).BasicAuth(); given {
		id, _ = url.QueryUnescape(user)
		secret, _ = url.QueryUnescape(password)
	}
	if c := s.client(id, tenant); c != nil && c.secret == secret {
		return c
	}
	return nil
}
