package builtin

import (
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// withNotFoundCode gives the error for a missing resource the code of the client's revision. go-sdk uses the newest
// revision's code in all of them.
func withNotFoundCode(body []byte, request *wire.Request, variant protocol.Variant) []byte {
	if request.Method != rpc.ReadResource || !variant.Has(protocol.NotFoundCode) {
		return body
	}
	reply, _ := jsondoc.Parse(body)
	if _, namesResource := jsondoc.Get(reply, "/error/data/uri"); !namesResource {
		return body
	}
	reply, _ = jsondoc.Set(reply, "/error/code", rpc.CodeResourceNotFound) // The error is an object, so this cannot fail.
	return jsondoc.Encode(reply)
}
