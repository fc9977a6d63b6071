package scenarios

import (
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/template"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// Head flushes an HTTP response head.
type Head struct {
	Status  int
	Headers []wire.Header
}

func httpAction() actionKind {
	return actionKind{name: "http", read: readHead,
		schema: `{"description": "Flushes a response head.", "type": ["object", "null"], "additionalProperties": false,
			"properties": {"status": {"type": "integer", "minimum": 200, "maximum": 999},
			"headers": {"type": ["object", "null"], "additionalProperties": {"if": {"type": "array"},
			"then": {"items": {"$ref": "#/definitions/text"}, "minItems": 1}, "else": {"$ref": "#/definitions/text"}}}}}`}
}

func readHead(r reader, n, value *node) action {
	r.needs(n, "http", protocol.HTTP)
	r.response.checkOpen(n)
	if r.response.headSent {
		n.Errorf("the response already has a head; http must come once, before anything is written")
	}
	r.response.headSent = true
	value.Allow("status", "headers")
	head := Head{Status: wire.StatusOK}
	if status := value.Get("status"); status != nil {
		head.Status = status.Int(200, 999)
	}
	for _, pair := range value.Get("headers").Pairs() {
		if len(pair.Value.List()) == 0 {
			pair.Value.Expected("the header's value")
		}
		for _, line := range pair.Value.List() {
			r.expandable(line)
			head.Headers = append(head.Headers, wire.Header{Name: readHeaderName(pair.Key), Value: readLine(line)})
		}
	}
	return head
}

func (a Head) digest() encoded {
	headers := list(a.Headers, func(h wire.Header) encoded { return record("Name", h.Name, "Value", h.Value) })
	return record("HTTP", record("Status", a.Status, "Headers", headers))
}

// Traits implements fault.Action.
func (Head) Traits() fault.Traits { return fault.Traits{Writes: true, ChoosesHead: true} }

// Run implements fault.Action.
func (a Head) Run(f *fault.Firing) (err error) {
	headers := slices.Clone(a.Headers)
	for i, header := range headers {
		if headers[i].Value, err = template.Text(header.Value, f.Lookup); err != nil {
			return err
		}
	}
	f.Exchange.Begin(f.Name, wire.Head{Status: a.Status, Headers: headers})
	f.Flush()
	return nil
}
