package scenarios

import (
	"encoding/json"
	"errors"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/sse"
)

// Event writes one SSE event. A nil field is left out.
type Event struct {
	Name, ID, Retry *string
	// Data is JSON, written as Send's message is.
	Data json.RawMessage
}

func eventAction() actionKind {
	return actionKind{name: "event", read: readEvent,
		schema: `{"description": "One SSE event.", "type": "object", "additionalProperties": false,
			"properties": {"name": {"$ref": "#/definitions/text"}, "id": {"$ref": "#/definitions/text"},
			"retry": {"$ref": "#/definitions/text"}, "data": true}}`}
}

func readEvent(r reader, n, value *node) action {
	r.needs(n, "event", protocol.HTTP)
	r.response.write(n)
	if value.Allow("name", "id", "retry", "data") && value.IsNull() {
		value.Expected("an event such as {data: TEXT}")
	}
	field := func(key string) *string {
		if value.Get(key) == nil {
			return nil
		}
		r.expandable(value.Get(key))
		return new(readLine(value.Get(key)))
	}
	return Event{Name: field("name"), ID: field("id"), Retry: field("retry"), Data: r.message(value.Get("data"))}
}

func (a Event) digest() encoded {
	return record("Event", record("Name", optional(a.Name), "ID", optional(a.ID), "Retry", optional(a.Retry), "Data", a.Data))
}

// Traits implements fault.Action.
func (Event) Traits() fault.Traits { return fault.Traits{Writes: true, NeedsStream: true} }

// Run implements fault.Action.
func (a Event) Run(f *fault.Firing) error {
	data, err := expandMessage(f, a.Data)
	field := func(text *string) []byte {
		if text == nil {
			return nil
		}
		expanded, problem := expandValue(f, *text)
		err = errors.Join(err, problem)
		return expanded
	}
	event := sse.Event{Name: field(a.Name), ID: field(a.ID), Retry: field(a.Retry), Data: data}
	if err != nil {
		return err
	}
	if event.ID != nil {
		f.Engine().RememberEvent(string(event.ID), f.Call)
	}
	f.ImplyHead()
	f.SendFramed(f.Call, event.Encode(), data)
	return nil
}
