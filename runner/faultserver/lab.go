package faultserver

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
)

// labTool is a fault tool of MCP Failure Lab. Scripts written for that server rely on the names, the arguments and
// the results' texts. The twelfth tool, ping, is one that every server has.
type labTool struct {
	name, description string
	// properties are the members of the input schema's "properties". One without a default is required.
	properties string
	// text is the healthy result, which the fault may then send, spoil or withhold.
	text  toolText
	fault func(labCall) labFault
}

// sessionLoss is offered only where there is a session to lose.
const sessionLoss = "session_loss"

func labTools() []labTool {
	return []labTool{
		{"delay", "Answers after delayMs, unless it is cancelled first.",
			`"delayMs":{"type":"integer","minimum":0,"maximum":30000}`,
			filled(`{"status":"delayed","delayMs":%s}`, "delayMs"), labCall.delay},
		{"hang", "Gives no answer.", "", fixed(""), labCall.hang},
		{"disconnect", "Ends the server on stdio, and cuts this request on HTTP.", "", fixed(""), labCall.disconnect},
		{"malformed_message", "Answers with JSON that is not valid JSON-RPC.",
			`"variant":{"type":"string","enum":["missing-jsonrpc","invalid-jsonrpc-version","result-with-error"]}`,
			filled(`{"status":"fault-activated","variant":"%s"}`, "variant"), labCall.malformed},
		{"duplicate_response", "Sends its reply twice.", "", fixed("duplicate response activated"), labCall.duplicate},
		{"response_after_cancellation", "Sends progress, waits up to 5 s to be cancelled, and then answers anyway.", "",
			fixed("response sent after cancellation"), labCall.answerLate},
		{sessionLoss, "Makes the server forget the caller's session.",
			`"activation":{"type":"string","enum":["during_request","after_response"]}`,
			filled("session loss activated %s", "activation"), labCall.loseSession},
		{"protocol_ping_liveness", "Pings the client in the middle of the call, and reports how it answered.",
			`"pingAfterMs":{"type":"integer","minimum":0,"maximum":30000},` +
				`"livenessTimeoutMs":{"type":"integer","minimum":1,"maximum":30000},` +
				`"completionDelayMs":{"type":"integer","minimum":0,"maximum":30000,"default":0},` +
				`"closeOnFailure":{"type":"boolean","default":false}`,
			fixed(livenessText(pingAnswered, "retained")), labCall.liveness},
		{"invalid_progress", "Sends progress that breaks a rule. The call needs a progress token.",
			`"variant":{"type":"string","enum":["unknown-token","regressing-progress","after-completion"]}`,
			filled("invalid progress: %s", "variant"), labCall.invalidProgress},
		{"oversized_response", "Answers with sizeBytes bytes of text.",
			`"sizeBytes":{"type":"integer","minimum":0,"maximum":262144}`,
			func(arguments any) string { return strings.Repeat("x", integer(arguments, "sizeBytes")) }, labCall.oversized},
		{"truncated_response", "Stops writing in the middle of its reply.", "", fixed(""), labCall.truncated},
	}
}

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

func (t labTool) inputSchema() json.RawMessage {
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

// addLabTool leaves it to go-sdk to answer arguments that break the schema with a tool error.
func (b *backend) addLabTool(tool labTool) {
	definition := &mcp.Tool{Name: tool.name, Description: tool.description, InputSchema: tool.inputSchema()}
	mcp.AddTool(b.server, definition, func(_ context.Context, _ *mcp.CallToolRequest, valid json.RawMessage) (*mcp.CallToolResult, any, error) {
		arguments, _ := jsondoc.Parse(valid)
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: tool.text(arguments)}}}, nil, nil
	})
}

// lab is the part of a server that offers the fault tools.
type lab struct {
	tools []labTool
	// inSession answers within an HTTP session, where one more tool is listed.
	inSession *backend
}

// openLab adds the fault tools. A scenario's own tool keeps its name.
func (s *wire) openLab() error {
	inSession, err := newBackend(s.scenario.Server, s.revision)
	if err != nil {
		return err
	}
	tools := slices.DeleteFunc(labTools(), func(tool labTool) bool { return s.backend.definitions[tool.name] != nil })
	for _, tool := range tools {
		inSession.addLabTool(tool)
		if tool.name != sessionLoss {
			s.backend.addLabTool(tool)
		}
	}
	s.lab = &lab{tools: tools, inSession: inSession}
	return nil
}

func (s *wire) backendFor(c *call) *backend {
	if s.lab != nil && c.session != "" {
		return s.lab.inSession
	}
	return s.backend
}
