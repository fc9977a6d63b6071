package scenarios

import (
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/subject"
)

// VerbList lists tools, resources, prompts or templates.
const VerbList Verb = "list"

func listStep() stepKind {
	return stepKind{
		verb: VerbList,
		keys: []string{"pages", "timeout", "progress", "background", "expect"},
		read: func(_ stepReader, step *Step, n, value *node) {
			step.Target = word(value, "list", "tools", "resources", "prompts", "templates")
			step.AllPages = word(n.Get("pages"), "value of pages", "one", "all") == "all"
		},
		order: func(step Step, order *subject.Order) {
			order.Kind, order.Pages = step.Target, "one"
			if step.AllPages {
				order.Pages = "all"
			}
		},
		methods: func(step Step) []string {
			return []string{strings.Replace(step.Target, "templates", "resources/templates", 1) + "/list"}
		},
		schema: `{"enum": ["tools", "resources", "prompts", "templates"]}`,
	}
}
