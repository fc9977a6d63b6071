package scenarios

import (
	"encoding/json"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/sse"
	"github.com/mcpmatrix/mcp-matrix/internal/template"
)

// Send frames a message.
type Send struct {
	// Message is JSON. A string goes out as it is, and any other value as compact JSON.
	Message json.RawMessage
}

func sendAction() actionKind {
	return actionKind{name: "send", schema: `{"description": "Any message, framed. A string goes as it is."}`,
		read: func(r reader, n, value *node) action {
			r.response.write(n)
			return Send{r.message(value)}
		}}
}

func (r reader) message(n *node) []byte {
	// The word null is a message worth sending; a key with nothing after it is a slip.
	if n.IsNull() && n.Is("") {
		n.Expected(`a message, or "" for empty text`)
	}
	return r.json(n)
}

func (a Send) digest() encoded { return record("Send", a.Message) }

// Traits implements fault.Action.
func (Send) Traits() fault.Traits { return fault.Traits{Writes: true, Messages: 1} }

// Run implements fault.Action.
func (a Send) Run(f *fault.Firing) error {
	message, err := expandMessage(f, a.Message)
	if err != nil {
		return err
	}
	f.ImplyHead()
	f.Send(f.Call, message)
	return nil
}

// expandMessage is nil only for a nil message.
func expandMessage(f *fault.Firing, message json.RawMessage) ([]byte, error) {
	if message == nil {
		return nil, nil
	}
	value, err := jsondoc.Parse(message)
	if err != nil {
		return nil, err
	}
	return expandValue(f, value)
}

func expandValue(f *fault.Firing, value any) ([]byte, error) {
	expanded, err := template.Value(value, f.Lookup)
	if err != nil {
		return nil, err
	}
	text := append([]byte{}, jsondoc.Text(expanded)...)
	return text, f.CheckSize(sse.FramedSize(text))
}
