package judge

import (
	"encoding/base64"
	"fmt"
	"maps"
	"mime"
	"net/http"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// versionHeaderSince is the first version that has the header MCP-Protocol-Version.
const versionHeaderSince = "2025-06-18"

// ownHeaders are those that an SDK or its HTTP library sets, and may keep from the application.
func ownHeaders() []string {
	return []string{"Content-Type", rpc.SessionHeader, rpc.VersionHeader, wire.LastEventID, "Mcp-Method", "Mcp-Name"}
}

// applicationSets reports whether the application gave a header itself, so that its value is not the SDK's doing.
func (o *evidence) applicationSets(name string) bool { return o.Scenario.Client.SetsHeader(name) }

func (s *sent) header(name string) string { return strings.Join(s.Header.Values(name), ", ") }

func (s *sent) withHeader(name string) string {
	if len(s.Header.Values(name)) == 0 {
		return "with no " + name + " header"
	}
	return fmt.Sprintf("with the %s header %q", name, shortened(s.header(name)))
}

// names reports whether each copy of a header has the value. That there are several is a finding of its own.
func (s *sent) names(header, value string) bool {
	values := s.Header.Values(header)
	return len(values) > 0 && !slices.ContainsFunc(values, func(given string) bool { return given != value })
}

func (o *evidence) checkAccept(s *sent) finding {
	wanted := map[string][]string{http.MethodPost: {"application/json", "text/event-stream"}, http.MethodGet: {"text/event-stream"}}[s.Verb]
	if s.rewritten || o.applicationSets("Accept") {
		return finding{}
	}
	var listed []string
	for item := range strings.SplitSeq(s.header("Accept"), ",") {
		mediaType, _, _ := mime.ParseMediaType(item)
		listed = append(listed, mediaType)
	}
	if slices.ContainsFunc(wanted, func(mediaType string) bool { return !slices.Contains(listed, mediaType) }) {
		return s.blame(s.withHeader("Accept"), "listed "+strings.Join(wanted, " and "))
	}
	return finding{}
}

func (o *evidence) checkContentType(s *sent) finding {
	mediaType, _, _ := mime.ParseMediaType(s.Header.Get("Content-Type"))
	if s.Verb != http.MethodPost || mediaType == "application/json" || o.applicationSets("Content-Type") {
		return finding{}
	}
	return s.blame(s.withHeader("Content-Type"), "named application/json")
}

func (o *evidence) checkVersionHeader(s *sent) finding {
	inBody := jsondoc.GetString(s.Doc, rpc.VersionAt)
	switch {
	case s.Verb == "" || o.applicationSets(rpc.VersionHeader):
	// 2026-07-28 defines no headers for a notification.
	case s.modern && s.Kind == wire.KindRequest && inBody != "" && !s.names(rpc.VersionHeader, inBody):
		return s.blame(s.withHeader(rpc.VersionHeader), "named the version in the body, "+shortened(inBody))
	case o.traffic().followsHandshake(s) && s.handshake.version >= versionHeaderSince && s.header(rpc.VersionHeader) == "" && !o.traffic().lostSession(s):
		return s.blame(s.withHeader(rpc.VersionHeader), "named the version on every request after initialize")
	}
	return finding{}
}

func (o *evidence) checkNegotiatedHeader(s *sent) finding {
	t := o.traffic()
	if s.header(rpc.VersionHeader) == "" || !t.followsHandshake(s) || s.Peer != s.handshake.session || t.lostSession(s) ||
		s.names(rpc.VersionHeader, s.handshake.version) || o.applicationSets(rpc.VersionHeader) {
		return finding{}
	}
	return s.blame(s.withHeader(rpc.VersionHeader), "named the version that was agreed, "+s.handshake.version)
}

// checkMirroredHeaders leaves a tool's arguments to the scenarios, which know whether the client had listed the tool.
func (o *evidence) checkMirroredHeaders(s *sent) finding {
	if s.Verb == "" || s.Kind != wire.KindRequest || !has(s.Doc, rpc.VersionAt) {
		return finding{}
	}
	if !s.names("Mcp-Method", s.Method) && !o.applicationSets("Mcp-Method") {
		return s.blame(s.withHeader("Mcp-Method"), "named the method there")
	}
	source, named := map[string]string{rpc.CallTool: "/params/name", "prompts/get": "/params/name", rpc.ReadResource: "/params/uri"}[s.Method]
	if name := jsondoc.GetString(s.Doc, source); named && !mirrors(s.Header.Get("Mcp-Name"), name) && !o.applicationSets("Mcp-Name") {
		return s.blame(s.withHeader("Mcp-Name"), fmt.Sprintf("named %q there, in Base64 if it is not plain ASCII", shortened(name)))
	}
	return finding{}
}

func mirrors(header, value string) bool {
	inner, hasPrefix := strings.CutPrefix(header, "=?base64?")
	if inner, hasSuffix := strings.CutSuffix(inner, "?="); hasPrefix && hasSuffix {
		decoded, err := base64.StdEncoding.DecodeString(inner)
		return err == nil && string(decoded) == value
	}
	return header == value && !strings.ContainsFunc(header, func(r rune) bool { return r > '~' })
}

func (o *evidence) checkApplicationHeaders(s *sent) finding {
	// A redirect through another origin rightly drops them.
	if s.Verb == "" || o.Scenario.UsesOtherOrigin {
		return finding{}
	}
	for _, name := range slices.Sorted(maps.Keys(o.Scenario.Client.Headers)) {
		reserved := slices.ContainsFunc(append(ownHeaders(), "Accept", "Host"), func(own string) bool { return strings.EqualFold(own, name) })
		if !reserved && !strings.Contains(s.header(name), strings.TrimSpace(o.Scenario.Client.Headers[name])) {
			return s.blame("without the application's "+name+" header", "sent it with every request")
		}
	}
	return finding{}
}

func (o *evidence) checkSingleHeaders(s *sent) finding {
	for _, name := range slices.Concat(ownHeaders(), slices.Sorted(maps.Keys(o.Scenario.Client.Headers))) {
		if count := len(s.Header.Values(name)); count > 1 && !strings.EqualFold(name, "Accept") {
			return s.blame(fmt.Sprintf("with the %s header %s", name, times(count)), "sent it once")
		}
	}
	return finding{}
}

// isPlain reports whether every HTTP library can send a value back as it came.
func isPlain(value string) bool {
	return !strings.ContainsFunc(value, func(r rune) bool { return r <= ' ' || r > '~' })
}
