package streamable

import (
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// checkMirroredHeaders returns the error for a request whose headers do not repeat its body, or nil.
func checkMirroredHeaders(c *fault.Call, inputSchema any) []byte {
	message := c.Request
	// An initialize goes on to the origin, whose error lists the versions that it speaks.
	if !c.Variant.Has(protocol.MirrorsHeaders) || message.Kind != wire.KindRequest || message.Method == rpc.Initialize {
		return nil
	}
	if jsondoc.GetString(message.Doc, rpc.VersionAt) == "" {
		return rpc.Error(message.ID, rpc.CodeInvalidParams, "_meta names no protocol version")
	}
	for _, mirror := range MirroredHeaders(message, inputSchema) {
		if got := decodeHeader(message.Header.Get(mirror.Name)); got != mirror.Value {
			return rpc.Error(message.ID, rpc.CodeHeaderMismatch, fmt.Sprintf("Header mismatch: %s is %q, but the body says %q", mirror.Name, got, mirror.Value))
		}
	}
	return nil
}

// MirroredHeaders lists the headers that must repeat a value of the body. schema is the input schema of the tool that the
// message calls, if any.
func MirroredHeaders(message *wire.Request, schema any) []wire.Header {
	mirrors := []wire.Header{{Name: rpc.VersionHeader, Value: jsondoc.GetString(message.Doc, rpc.VersionAt)}, {Name: "Mcp-Method", Value: message.Method}}
	switch message.Method {
	case "resources/read":
		return append(mirrors, wire.Header{Name: "Mcp-Name", Value: jsondoc.GetString(message.Doc, "/params/uri")})
	case "prompts/get":
		return append(mirrors, wire.Header{Name: "Mcp-Name", Value: jsondoc.GetString(message.Doc, "/params/name")})
	case rpc.CallTool:
		arguments, _ := jsondoc.Get(message.Doc, "/params/arguments")
		return append(append(mirrors, wire.Header{Name: "Mcp-Name", Value: message.Tool}), mirroredArguments(schema, arguments)...)
	}
	return mirrors
}

func mirroredArguments(schema, arguments any) []wire.Header {
	if name := jsondoc.GetString(schema, "/x-mcp-header"); name != "" && arguments != nil {
		return []wire.Header{{Name: "Mcp-Param-" + name, Value: jsondoc.Text(arguments)}}
	}
	var mirrors []wire.Header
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

// EncodeHeader wraps a value that a header cannot carry as it is.
func EncodeHeader(value string) string {
	unsafe := strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r > '~' })
	if unsafe || strings.TrimSpace(value) != value || strings.HasPrefix(value, "=?base64?") {
		return "=?base64?" + base64.StdEncoding.EncodeToString([]byte(value)) + "?="
	}
	return value
}
