package scenarios

import "github.com/mcpmatrix/mcp-matrix/internal/rpc"

// VerbCall calls a tool.
const VerbCall Verb = "call"

// The tools that the fault server always offers.
const (
	WorkTool = "work"
	PingTool = "ping"
)

// MarkerArgument is the argument that makes a call of those tools unique.
const MarkerArgument = "marker"

// TakesMarker reports whether the step calls one of those tools.
func (s Step) TakesMarker() bool {
	return s.Verb == VerbCall && (s.Target == WorkTool || s.Target == PingTool)
}

func callStep() stepKind {
	return stepKind{
		verb:    VerbCall,
		keys:    []string{"args", "timeout", "progress", "background", "expect"},
		read:    func(_ stepReader, step *Step, _, value *node) { step.Target = value.Name() },
		order:   orderWithArgs,
		methods: sends(rpc.CallTool),
		schema:  `{"description": "Calls this tool.", "allOf": [{"$ref": "#/definitions/text"}]}`,
	}
}
