package rpc

import (
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// The headers of Streamable HTTP.
const (
	SessionHeader = "Mcp-Session-Id"
	VersionHeader = "MCP-Protocol-Version"
)

// VariantOf picks, from those that a server speaks, the variant in which a request is to be answered.
func VariantOf(request *wire.Request, spoken protocol.Set) protocol.Variant {
	withHandshake := spoken & protocol.With(protocol.Handshake)
	inBody := jsondoc.GetString(request.Doc, VersionAt)
	named := (spoken &^ withHandshake) & protocol.Select(nil, []string{inBody, request.Header.Get(VersionHeader)})
	switch {
	case named != 0:
		return named.Variants()[0]
	case withHandshake == 0 || (inBody != "" && spoken != withHandshake):
		return (spoken &^ withHandshake).Variants()[0]
	}
	return withHandshake.Variants()[0]
}
