package scenarios

import "github.com/mcpmatrix/mcp-matrix/internal/rpc"

// VerbConnect makes a new client.
const VerbConnect Verb = "connect"

func connectStep() stepKind {
	return stepKind{
		verb: VerbConnect,
		bare: true,
		keys: []string{"timeout", "background", "expect"},
		read: func(r stepReader, step *Step, _, value *node) {
			takesNoValue(step, value)
			r.earlier.closed &^= r.variants
		},
		take:    Driver.Connect,
		methods: sends(rpc.Discover, rpc.Initialize, rpc.Initialized),
		schema:  `{"$ref": "#/definitions/nothing"}`,
	}
}
