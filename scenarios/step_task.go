package scenarios

import "github.com/mcpmatrix/mcp-matrix/internal/rpc"

// VerbTask calls a tool as a task of 2025-11-25, and follows the task to its result.
const VerbTask Verb = "task"

func taskStep() stepKind {
	return stepKind{
		verb:    VerbTask,
		keys:    []string{"args", "timeout", "background", "expect"},
		read:    func(_ stepReader, step *Step, _, value *node) { step.Target = value.Name() },
		order:   orderWithArgs,
		methods: sends(rpc.CallTool, "tasks/get", "tasks/result"),
		schema:  `{"description": "Calls this tool as a task, and waits for its result.", "allOf": [{"$ref": "#/definitions/text"}]}`,
	}
}
