package scenarios

import "github.com/mcpmatrix/mcp-matrix/internal/subject"

// VerbAddRoot adds a root to those that the SDK keeps for the application.
const VerbAddRoot Verb = "add-root"

func addRootStep() stepKind {
	return stepKind{
		verb:   VerbAddRoot,
		keys:   []string{"timeout", "expect"},
		read:   func(_ stepReader, step *Step, _, value *node) { step.Target = value.Name() },
		order:  func(step Step, order *subject.Order) { order.URI = step.Target },
		schema: `{"description": "Adds the root with this URI.", "allOf": [{"$ref": "#/definitions/text"}]}`,
	}
}
