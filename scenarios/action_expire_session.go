package scenarios

import (
	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// ExpireSession makes the server forget the request's session.
type ExpireSession struct{}

// sessionKeeper is the part of a server that has sessions.
type sessionKeeper interface {
	// EndSession returns the answer that the session's requests get from now on.
	EndSession(id string) wire.Answer
}

func expireSessionAction() actionKind {
	return actionKind{name: "expire-session", bare: true, read: readExpireSession,
		schema: `{"description": "The session's id gets 404 from now on.", "allOf": [{"$ref": "#/definitions/nothing"}]}`}
}

func readExpireSession(r reader, n, value *node) action {
	if !value.IsMapping() || len(value.Pairs()) > 0 {
		value.Errorf("expire-session takes no value")
	}
	r.needs(n, "expire-session", protocol.Sessions)
	if r.scenario.Server.Stateless {
		n.Errorf("expire-session needs a session, and a stateless server has none")
	}
	return ExpireSession{}
}

func (ExpireSession) digest() encoded { return record("ExpireSession", true) }

// Traits implements fault.Action.
func (ExpireSession) Traits() fault.Traits { return fault.Traits{ChoosesHead: true, Outlasts: true} }

// Prepare ends the session early: the client may answer an earlier write at once, and must already find it gone.
func (ExpireSession) Prepare(f *fault.Firing) { endSession(f) }

func endSession(f *fault.Firing) (refusal wire.Answer) {
	for _, keeper := range fault.Services[sessionKeeper](f) {
		refusal = keeper.EndSession(f.Session)
	}
	return refusal
}

// Run implements fault.Action.
func (ExpireSession) Run(f *fault.Firing) error {
	refusal := endSession(f)
	f.Note("expire-session", "expired the session")
	f.Refuse("expire-session", refusal)
	return nil
}
