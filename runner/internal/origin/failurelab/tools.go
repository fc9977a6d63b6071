package failurelab

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
)

// tool is a fault tool of MCP Failure Lab. Scripts written for that server rely on the names, the arguments and
// the results' texts. The twelfth tool, ping, is one that every server has.
type tool struct {
	name, description string
	// properties are the members of the input schema's "properties". One without a default is required.
	properties string
	// text is the healthy result, which the fault may then send, spoil or withhold.
	text  toolText
	fault func(toolCall) []fault.Action
}

// sessionLoss is offered only where there is a session to lose.
const sessionLoss = "session_loss"

func tools() []tool {
	return []tool{
		{"delay", "Answers after delayMs, unless it is cancelled first.",
			`"delayMs":{"type":"integer","minimum":0,"maximum":30000}`,
			filled(`{"status":"delayed","delayMs":%s}`, "delayMs"), toolCall.delay},
		{"hang", "Gives no answer.", "", fixed(""), toolCall.hang},
		{"disconnect", "Ends the server on stdio, and cuts this request on HTTP.", "", fixed(""), toolCall.disconnect},
		{"malformed_message", "Answers with JSON that is not valid JSON-RPC.",
			`"variant":{"type":"string","enum":["missing-jsonrpc","invalid-jsonrpc-version","result-with-error"]}`,
			filled(`{"status":"fault-activated","variant":"%s"}`, "variant"), toolCall.malformed},
		{"duplicate_response", "Sends its reply twice.", "", fixed("duplicate response activated"), toolCall.duplicate},
		{"response_after_cancellation", "Sends progress, waits up to 5 s to be cancelled, and then answers anyway.", "",
			fixed("response sent after cancellation"), toolCall.answerLate},
		{sessionLoss, "Makes the server forget the caller's session.",
			`"activation":{"type":"string","enum":["during_request","after_response"]}`,
			filled("session loss activated %s", "activation"), toolCall.loseSession},
		{"protocol_ping_liveness", "Pings the client in the middle of the call, and reports how it answered.",
			`"pingAfterMs":{"type":"integer","minimum":0,"maximum":30000},` +
				`"livenessTimeoutMs":{"type":"integer","minimum":1,"maximum":30000},` +
				`"completionDelayMs":{"type":"integer","minimum":0,"maximum":30000,"default":0},` +
				`"closeOnFailure":{"type":"boolean","default":false}`,
			fixed(livenessText(pingAnswered, "retained")), toolCall.liveness},
		{"invalid_progress", "Sends progress that breaks a rule. The call needs a progress token.",
			`"variant":{"type":"string","enum":["unknown-token","regressing-progress","after-completion"]}`,
			filled("invalid progress: %s", "variant"), toolCall.invalidProgress},
		{"oversized_response", "Answers with sizeBytes bytes of text.",
			`"sizeBytes":{"type":"integer","minimum":0,"maximum":262144}`,
			func(arguments any) string { return strings.Repeat("x", integer(arguments, "sizeBytes")) }, toolCall.oversized},
		{"truncated_response", "Stops writing in the middle of its reply.", "", fixed(""), toolCall.truncated},
	}
}

// toolText makes a tool's answer from its arguments.
type toolText func(arguments any) string

func fixed(text string) toolText { return func(any) string { return text } }

func filled(format, argument string) toolText {
	return func(arguments any) string {
		value, _ := jsondoc.Get(arguments, "/"+argument)
		return fmt.Sprintf(format, jsondoc.Text(value))
	}
}

// integer reads an argument that has passed its schema, where 250.0 and 2.5e2 are integers too. It is 0 when absent.
func integer(arguments any, name string) int {
	value, _ := jsondoc.Get(arguments, "/"+name)
	number, _ := value.(json.Number)
	float, _ := number.Float64()
	return int(float)
}

func (t tool) inputSchema() json.RawMessage {
	parsed, _ := jsondoc.Parse([]byte("{" + t.properties + "}"))
	properties, _ := parsed.(jsondoc.Object)
	schema := jsondoc.Object{{Key: "type", Value: "object"}, {Key: "properties", Value: properties}}
	var required []any
	for _, property := range properties {
		if _, optional := jsondoc.Get(property.Value, "/default"); !optional {
			required = append(required, property.Key)
		}
	}
	if required != nil {
		schema = append(schema, jsondoc.Member{Key: "required", Value: required})
	}
	return jsondoc.Encode(schema)
}
