package scenarios

import (
	"cmp"
	"regexp"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
)

// The one client that the authorization server knows without a registration. Its secret is made up.
const (
	KnownClientID     = "known-client"
	KnownClientSecret = "Zq7vK2xW9pLm4Rt8" //nolint:gosec // It opens only the embedded server.
)

// metadataDocumentURL is the id of a client that has a metadata document. No such host exists.
const metadataDocumentURL = "https://client.invalid/metadata.json"

// The values of OAuth.RefreshTokens.
const (
	RotatingRefreshTokens = "rotating"
	LastingRefreshTokens  = "lasting"
	NoRefreshTokens       = "none"
)

// OAuth describes the authorization server.
type OAuth struct {
	TokenLifetime time.Duration
	RefreshTokens string
	// Scopes are needed for every request.
	Scopes []string
	// ClientAuth, if it is set, is how every client that registers must prove itself, whatever it asked for.
	ClientAuth string
	// MetadataDocuments takes the URL of a client's metadata document for its id.
	MetadataDocuments bool
}

// DefaultOAuth is the server of a scenario that changes no setting.
func DefaultOAuth() *OAuth {
	return &OAuth{TokenLifetime: time.Hour, RefreshTokens: RotatingRefreshTokens, Scopes: []string{"mcp"}}
}

// ClientAuthMethods lists the ways in which a client can prove itself at the token endpoint.
func ClientAuthMethods() []string {
	return []string{"client_secret_basic", "client_secret_post", "none"}
}

// Auth says how the client uses its SDK's OAuth helper.
type Auth struct {
	// Flow is "oauth" or "client-credentials", and empty for a client with no helper.
	Flow string
	// Registration is "preregistered" or "metadata-document", and empty for a dynamic one.
	Registration string
	// TokenStore lets each client of a cell start from the tokens that the earlier ones stored.
	TokenStore bool
}

// AuthPlace is what only a running cell knows of its OAuth options.
type AuthPlace struct {
	Issuer string
	// Store is a name that no other cell has.
	Store string
}

// Options gives the connect options of OAuth.
func (a Auth) Options(at AuthPlace) map[string]any {
	options := map[string]any{}
	known := map[string]string{"id": KnownClientID, "secret": KnownClientSecret, "issuer": at.Issuer}
	switch a.Flow {
	case "oauth":
		options["auth"] = a.Flow
	case "client-credentials":
		options[a.Flow] = known
	}
	switch a.Registration {
	case "preregistered":
		options[a.Registration] = known
	case "metadata-document":
		options[a.Registration] = metadataDocumentURL
	}
	if a.TokenStore {
		options["token-store"] = at.Store
	}
	return options
}

// oauth reads the keys of "server" and "client" that are about OAuth. A client with a helper implies the server.
func (r reader) oauth(server, client *node) {
	s := r.scenario
	s.Client.Auth = r.auth(client)
	settings := server.Get("oauth")
	switch {
	case settings.IsBool() && !settings.Bool():
		client.Key("auth").Errorf("auth needs an authorization server, and the server has oauth: false")
	case settings != nil || s.Client.Auth.Flow != "":
		r.needs(server.Key("oauth"), "oauth", protocol.HTTP)
		s.Server.OAuth = readOAuth(unlessBare(settings), s.Client.Auth)
	}
}

func (r reader) auth(client *node) Auth {
	auth := Auth{
		Flow:         word(client.Get("auth"), "kind of auth", "oauth", "client-credentials"),
		Registration: word(client.Get("registration"), "registration", "dynamic", "preregistered", "metadata-document"),
		TokenStore:   client.Get("token-store").Bool(),
	}
	if auth.Registration == "dynamic" {
		auth.Registration = ""
	}
	r.needs(client.Key("auth"), "auth", protocol.HTTP)
	if client.Get("auth") == nil || auth.Flow == "client-credentials" {
		client.Forbid("a client without auth: oauth", "registration", "token-store")
	}
	if r.scenario.Client.SetsHeader("Authorization") {
		client.Key("auth").Errorf("the SDK's helper sets Authorization, so headers cannot set it too")
	}
	return auth
}

func readOAuth(n *node, auth Auth) *OAuth {
	n.Allow("token-lifetime", "refresh-tokens", "scopes", "client-auth", "metadata-documents")
	o := DefaultOAuth()
	if o.TokenLifetime = n.Get("token-lifetime").Positive(o.TokenLifetime); o.TokenLifetime%time.Second != 0 {
		n.Get("token-lifetime").Expected("whole seconds, as expires_in has them")
	}
	o.RefreshTokens = cmp.Or(word(n.Get("refresh-tokens"), "kind of refresh token", RotatingRefreshTokens, LastingRefreshTokens, NoRefreshTokens), o.RefreshTokens)
	o.ClientAuth = word(n.Get("client-auth"), "method", ClientAuthMethods()...)
	o.MetadataDocuments = auth.Registration == "metadata-document"
	if documents := n.Get("metadata-documents"); documents != nil {
		o.MetadataDocuments = documents.Bool()
	}
	if scopes := n.Get("scopes"); scopes != nil {
		o.Scopes = readScopes(scopes)
	}
	return o
}

var scopeName = regexp.MustCompile(`^[!#-\[\]-~]+$`)

func readScopes(n *node) []string {
	if len(n.List()) == 0 {
		n.Expected("a scope, or a list of them")
	}
	return each(n, func(item *node) string {
		if !scopeName.MatchString(item.Text()) {
			item.Expected("a scope's name, which is ASCII with no space, quote or backslash")
		}
		return item.Text()
	})
}

// needsOAuth records a mistake unless the scenario has an authorization server.
func (r reader) needsOAuth(n *node, what string) {
	r.needs(n, what, protocol.HTTP)
	if r.all(protocol.HTTP) && r.scenario.Server.OAuth == nil {
		n.Errorf("%s needs an authorization server; add client: {auth: oauth} or server: {oauth: true}", what)
	}
}

func (o *OAuth) digest() encoded {
	if o == nil {
		return ""
	}
	return record("TokenLifetime", o.TokenLifetime, "RefreshTokens", o.RefreshTokens, "Scopes", scalars(o.Scopes), "ClientAuth", o.ClientAuth,
		"MetadataDocuments", o.MetadataDocuments)
}

func (a Auth) digest() encoded {
	return unlessEmpty(record("Flow", a.Flow, "Registration", a.Registration, "TokenStore", a.TokenStore))
}
