package scenarios

import (
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// Restart drops every connection and session, and refuses new ones for Down.
type Restart struct {
	Down time.Duration
}

// restarter is a part of a server that loses something in a restart.
type restarter interface {
	Restart(down time.Duration)
}

func restartAction() actionKind {
	return actionKind{name: "restart", bare: true,
		schema: `{"description": "Drops every connection and session.", "if": {"enum": [null, true]},
			"else": {"type": "object", "additionalProperties": false,
			"properties": {"down": {"$ref": "#/definitions/duration"}}}}`,
		read: func(r reader, _, value *node) action {
			value.Allow("down")
			r.response.endedBy = "restart"
			return Restart{value.Get("down").Duration(0)}
		}}
}

func (a Restart) digest() encoded { return record("Restart", record("Down", a.Down)) }

// Traits implements fault.Action.
func (Restart) Traits() fault.Traits { return fault.Traits{Outlasts: true} }

// Run implements fault.Action.
func (a Restart) Run(f *fault.Firing) error {
	f.Note("restart", "restarted, down for "+a.Down.String())
	for _, part := range fault.Services[restarter](f) {
		part.Restart(a.Down)
	}
	if f.Exchange.Dedicated() {
		f.Exchange.Finish()
	} else {
		f.Exchange.Close(f.Name, wire.CloseDrop)
	}
	return nil
}
