package scenarios

import (
	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// EndToken makes the server refuse the request's access token. With Revoke, its refresh token is refused too.
type EndToken struct{ Revoke bool }

// tokenKeeper is the part of a server that checks tokens. Its methods return the refusal that they lead to.
type tokenKeeper interface {
	EndToken(request *wire.Request, revoke bool) wire.Answer
	RequireScope(request *wire.Request, scopes []string) wire.Answer
}

func expireTokenAction() actionKind {
	return EndToken{}.kind("The request's access token gets 401 from now on.")
}

func revokeTokenAction() actionKind {
	return EndToken{Revoke: true}.kind("The request's access token gets 401 from now on, and its refresh token invalid_grant.")
}

func (a EndToken) kind(description string) actionKind {
	return actionKind{name: a.name(), bare: true,
		schema: `{"description": "` + description + `", "allOf": [{"$ref": "#/definitions/nothing"}]}`,
		read: func(r reader, n, value *node) action {
			if !value.IsMapping() || len(value.Pairs()) > 0 {
				value.Errorf("%s takes no value", a.name())
			}
			r.needsOAuth(n, a.name())
			return a
		}}
}

func (a EndToken) name() string {
	if a.Revoke {
		return recording.RevokedToken
	}
	return recording.ExpiredToken
}

func (a EndToken) digest() encoded { return record("EndToken", record("Revoke", a.Revoke)) }

// Traits implements fault.Action.
func (EndToken) Traits() fault.Traits { return fault.Traits{ChoosesHead: true, Outlasts: true} }

// Prepare ends the token early: the client may follow an earlier write at once, and must already find it dead.
func (a EndToken) Prepare(f *fault.Firing) { a.end(f) }

func (a EndToken) end(f *fault.Firing) (refusal wire.Answer) {
	for _, keeper := range fault.Services[tokenKeeper](f) {
		refusal = keeper.EndToken(f.Request, a.Revoke)
	}
	return refusal
}

// Run implements fault.Action.
func (a EndToken) Run(f *fault.Firing) error {
	refusal := a.end(f)
	f.Note(a.name(), map[bool]string{false: "expired the access token", true: "revoked the access token and its refresh token"}[a.Revoke])
	if f.Request.Endpoint == "" {
		f.Refuse(a.name(), refusal)
	}
	return nil
}
