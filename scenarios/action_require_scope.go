package scenarios

import (
	"errors"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// RequireScope makes requests with this one's method and tool need further scopes.
type RequireScope struct{ Scopes []string }

func requireScopeAction() actionKind {
	return actionKind{name: "require-scope",
		schema: `{"description": "Requests like this one need these scopes from now on.", "allOf": [{"$ref": "#/definitions/scopes"}]}`,
		read: func(r reader, n, value *node) action {
			r.needsOAuth(n, "require-scope")
			return RequireScope{readScopes(value)}
		}}
}

func (a RequireScope) digest() encoded { return record("RequireScope", scalars(a.Scopes)) }

// Traits implements fault.Action.
func (RequireScope) Traits() fault.Traits { return fault.Traits{ChoosesHead: true, Outlasts: true} }

// Prepare makes the demand early: the client may follow an earlier write at once, and must already meet it.
func (a RequireScope) Prepare(f *fault.Firing) { a.require(f) }

func (a RequireScope) require(f *fault.Firing) (refusal wire.Answer) {
	for _, keeper := range fault.Services[tokenKeeper](f) {
		refusal = keeper.RequireScope(f.Request, a.Scopes)
	}
	return refusal
}

// Run implements fault.Action.
func (a RequireScope) Run(f *fault.Firing) error {
	if f.Request.Endpoint != "" {
		return errors.New("require-scope works only on a request to the MCP endpoint")
	}
	refusal := a.require(f)
	f.Note("require-scope", "such requests now need the scope "+strings.Join(a.Scopes, " "))
	f.Refuse("require-scope", refusal)
	return nil
}
