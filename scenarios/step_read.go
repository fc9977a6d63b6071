package scenarios

import (
	"cmp"

	"github.com/mcpmatrix/mcp-matrix/internal/subject"
)

// VerbRead reads a resource.
const VerbRead Verb = "read"

// ResourceURI is the resource that the fault server always offers.
const ResourceURI = "matrix://notes"

func readStep() stepKind {
	return stepKind{
		verb:    VerbRead,
		bare:    true,
		keys:    []string{"timeout", "progress", "background", "expect"},
		read:    func(_ stepReader, step *Step, _, value *node) { step.Target = cmp.Or(value.Name(), ResourceURI) },
		order:   func(step Step, order *subject.Order) { order.URI = step.Target },
		methods: sends("resources/read"),
		schema: `{"description": "Reads this URI, or the server's own resource.", "if": {"enum": [null, true]},
			"else": {"$ref": "#/definitions/text"}}`,
	}
}
