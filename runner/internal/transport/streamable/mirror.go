package streamable

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/textproto"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// Mirror is a header that must repeat a value of the body.
type Mirror struct {
	Name, Value            string
	neverEncoded, isNumber bool
}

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
		if problem := mirror.mismatch(message.Header); problem != "" {
			return rpc.Error(message.ID, rpc.CodeHeaderMismatch, "Header mismatch: "+mirror.Name+" "+problem)
		}
	}
	return nil
}

// MirroredHeaders lists the headers that must repeat a value of the body. schema is the input schema of the tool that the
// message calls, if any.
func MirroredHeaders(message *wire.Request, schema any) []Mirror {
	mirrors := []Mirror{
		{Name: rpc.VersionHeader, Value: jsondoc.GetString(message.Doc, rpc.VersionAt), neverEncoded: true},
		{Name: "Mcp-Method", Value: message.Method, neverEncoded: true},
	}
	switch message.Method {
	case rpc.ReadResource:
		return append(mirrors, Mirror{Name: "Mcp-Name", Value: jsondoc.GetString(message.Doc, "/params/uri")})
	case "prompts/get":
		return append(mirrors, Mirror{Name: "Mcp-Name", Value: jsondoc.GetString(message.Doc, "/params/name")})
	case rpc.CallTool:
		arguments, _ := jsondoc.Get(message.Doc, "/params/arguments")
		return append(append(mirrors, Mirror{Name: "Mcp-Name", Value: message.Tool}), mirroredArguments(schema, arguments)...)
	}
	return mirrors
}

func mirroredArguments(schema, arguments any) []Mirror {
	if name := jsondoc.GetString(schema, "/x-mcp-header"); name != "" && arguments != nil {
		_, isNumber := arguments.(json.Number)
		return []Mirror{{Name: "Mcp-Param-" + name, Value: jsondoc.Text(arguments), isNumber: isNumber}}
	}
	var mirrors []Mirror
	object, _ := arguments.(jsondoc.Object)
	for _, member := range object {
		if property, declared := jsondoc.Get(schema, "/properties"+jsondoc.Pointer(member.Key)); declared {
			mirrors = append(mirrors, mirroredArguments(property, member.Value)...)
		}
	}
	return mirrors
}

// mismatch says what is wrong with a header that must repeat a value of the body, or is empty.
func (m Mirror) mismatch(header textproto.MIMEHeader) string {
	values := header.Values(m.Name)
	if len(values) == 0 {
		return "is missing"
	}
	for _, value := range values {
		if strings.ContainsFunc(value, func(r rune) bool { return r != '\t' && (r < ' ' || r > '~') }) {
			return "has characters that must be sent in Base64"
		}
		got, valid := m.decode(value)
		if !valid {
			return "is not valid Base64"
		}
		if got != m.Value && !m.isSameNumber(got) {
			return fmt.Sprintf("is %q, but the body says %q", got, m.Value)
		}
	}
	return ""
}

func (m Mirror) decode(value string) (decoded string, valid bool) {
	inner, hasPrefix := strings.CutPrefix(value, "=?base64?")
	inner, hasSuffix := strings.CutSuffix(inner, "?=")
	if m.neverEncoded || !hasPrefix || !hasSuffix {
		return value, true
	}
	data, err := base64.StdEncoding.DecodeString(inner)
	return string(data), err == nil
}

// isSameNumber takes 42 for 42.0.
func (m Mirror) isSameNumber(text string) bool {
	if !m.isNumber {
		return false
	}
	number, err := jsondoc.Parse([]byte(text))
	return err == nil && jsondoc.Equal(number, json.Number(m.Value))
}

// EncodeHeader wraps a value that a header cannot carry as it is.
func EncodeHeader(value string) string {
	unsafe := strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r > '~' })
	if unsafe || strings.TrimSpace(value) != value || strings.HasPrefix(value, "=?base64?") {
		return "=?base64?" + base64.StdEncoding.EncodeToString([]byte(value)) + "?="
	}
	return value
}
