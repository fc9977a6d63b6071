package scenarios

import "github.com/mcpmatrix/mcp-matrix/internal/subject"

// VerbPage asks for the page of tools at a cursor, as an application does that goes through a list by itself.
const VerbPage Verb = "page"

func pageStep() stepKind {
	return stepKind{
		verb:    VerbPage,
		keys:    []string{"timeout", "background", "expect"},
		read:    func(_ stepReader, step *Step, _, value *node) { step.Target = value.Name() },
		order:   func(step Step, order *subject.Order) { order.Name = step.Target },
		methods: sends("tools/list"),
		schema:  `{"description": "Asks for the page of tools at this cursor.", "$ref": "#/definitions/text"}`,
	}
}
