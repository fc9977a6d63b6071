package faultserver

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
)

const (
	versionHeader = "MCP-Protocol-Version"

	codeHeaderMismatch     = -32020
	codeMissingCapability  = -32021
	codeUnsupportedVersion = -32022
)

// answerModernHTTP gives the healthy answer of a 2026-07-28 endpoint.
func (s *wire) answerModernHTTP(c *call) answer {
	if refused, is := s.refuseModernHTTP(c); is {
		return refused
	}
	return s.answerMessage(c, "")
}

// refuseModernHTTP checks what HTTP adds to a 2026-07-28 message.
func (s *wire) refuseModernHTTP(c *call) (refused answer, is bool) {
	message := c.message
	if message.Verb != http.MethodPost {
		return answer{status: http.StatusMethodNotAllowed}, true
	}
	// An initialize goes on to the backend, whose error lists the versions that it speaks.
	if message.Kind != trace.Request || message.Method == trace.Initialize {
		return answer{}, false
	}
	if jsondoc.GetString(message.Doc, metaVersion) == "" {
		return refusal(http.StatusBadRequest, errorMessage(message.ID, jsonrpc.CodeInvalidParams, "_meta names no protocol version")), true
	}
	schema, _ := jsondoc.Get(s.backend.definitions[message.Tool], "/inputSchema")
	for _, mirror := range mirroredHeaders(message, schema) {
		if got := decodeHeader(message.Header.Get(mirror.name)); got != mirror.value {
			text := fmt.Sprintf("Header mismatch: %s is %q, but the body says %q", mirror.name, got, mirror.value)
			return refusal(http.StatusBadRequest, errorMessage(message.ID, codeHeaderMismatch, text)), true
		}
	}
	return answer{}, false
}

// mirror is a header that must repeat a value of the body.
type mirror struct{ name, value string }

// mirroredHeaders takes the input schema of the tool that the message calls, if any.
func mirroredHeaders(message *trace.Message, schema any) []mirror {
	mirrors := []mirror{{versionHeader, jsondoc.GetString(message.Doc, metaVersion)}, {"Mcp-Method", message.Method}}
	switch message.Method {
	case "resources/read":
		return append(mirrors, mirror{"Mcp-Name", jsondoc.GetString(message.Doc, "/params/uri")})
	case "prompts/get":
		return append(mirrors, mirror{"Mcp-Name", jsondoc.GetString(message.Doc, "/params/name")})
	case trace.CallTool:
		arguments, _ := jsondoc.Get(message.Doc, "/params/arguments")
		return append(append(mirrors, mirror{"Mcp-Name", message.Tool}), mirroredArguments(schema, arguments)...)
	}
	return mirrors
}

func mirroredArguments(schema, arguments any) []mirror {
	if name := jsondoc.GetString(schema, "/x-mcp-header"); name != "" && arguments != nil {
		return []mirror{{"Mcp-Param-" + name, jsondoc.Text(arguments)}}
	}
	var mirrors []mirror
	object, _ := arguments.(jsondoc.Object)
	for _, member := range object {
		escaped := strings.NewReplacer("~", "~0", "/", "~1").Replace(member.Key)
		if property, declared := jsondoc.Get(schema, "/properties/"+escaped); declared {
			mirrors = append(mirrors, mirroredArguments(property, member.Value)...)
		}
	}
	return mirrors
}

func decodeHeader(value string) string {
	inner, hasPrefix := strings.CutPrefix(value, "=?base64?")
	inner, hasSuffix := strings.CutSuffix(inner, "?=")
	if decoded, err := base64.StdEncoding.DecodeString(inner); hasPrefix && hasSuffix && err == nil {
		return string(decoded)
	}
	return value
}

// modernStatus is the HTTP status that 2026-07-28 gives a reply.
func modernStatus(reply any) int {
	code, _ := jsondoc.Get(reply, "/error/code")
	switch jsondoc.Text(code) {
	case fmt.Sprint(jsonrpc.CodeMethodNotFound):
		return http.StatusNotFound
	case fmt.Sprint(jsonrpc.CodeInvalidParams), fmt.Sprint(codeHeaderMismatch),
		fmt.Sprint(codeMissingCapability), fmt.Sprint(codeUnsupportedVersion):
		return http.StatusBadRequest
	}
	return http.StatusOK
}
