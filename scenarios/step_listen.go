package scenarios

import (
	"encoding/json"

	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
)

// VerbListen opens a subscription.
const VerbListen Verb = "listen"

func listenStep() stepKind {
	return stepKind{
		verb:    VerbListen,
		bare:    true,
		keys:    []string{"args", "timeout", "progress", "background", "expect"},
		read:    readListen,
		order:   orderWithArgs,
		methods: sends(rpc.Listen),
		schema: `{"description": "Opens a subscription with this filter.", "if": {"enum": [null, true]},
			"else": {"type": "object", "additionalProperties": false, "properties": {"toolsListChanged": true,
			"promptsListChanged": true, "resourcesListChanged": true, "resourceSubscriptions": true}}}`,
	}
}

func readListen(r stepReader, step *Step, n, filter *node) {
	// A subscription stays open after its step, so it can be cancelled as a background step can.
	r.earlier.background.add(r.name(n, step), r.variants)
	if filter == nil {
		filter = n.Optional("args")
	} else {
		n.Forbid("a listen step that has its filter as its value", "args")
	}
	step.Args = json.RawMessage(`{"toolsListChanged":true}`)
	if filter != nil {
		filter.Allow("toolsListChanged", "promptsListChanged", "resourcesListChanged", "resourceSubscriptions")
		step.Args = r.arguments(filter)
	}
}
