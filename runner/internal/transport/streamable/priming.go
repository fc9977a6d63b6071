package streamable

import (
	"fmt"
	"sync/atomic"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/sse"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// primer puts an event with an id and no data in front of healthy replies. A fault's stream gets none, because an id
// tells a client to resume a stream that the fault means to end for good.
type primer struct {
	events atomic.Int64
}

// prime passes over clients of older versions, some of which fail on an event with no data.
func (p *primer) prime(c *fault.Call) {
	version := c.Request.Header.Get(rpc.VersionHeader)
	if c.Request.Method == rpc.Initialize {
		version = jsondoc.GetString(c.Request.Doc, "/params/protocolVersion")
	}
	if c.Variant.Has(protocol.Priming) && version == c.Variant.Revision {
		c.Exchange = &primedExchange{Exchange: c.Exchange, primer: p}
	}
}

type primedExchange struct {
	wire.Exchange
	primer *primer
	due    atomic.Bool
}

func (e *primedExchange) Begin(fault string, head wire.Head) {
	e.due.Store(fault == "" && head.Body == wire.Stream)
	e.Exchange.Begin(fault, head)
}

// Frame puts the event in the same write as the reply, so the server never has a reply to keep for a resumption.
func (e *primedExchange) Frame(message []byte) []byte {
	if !e.due.Swap(false) {
		return e.Exchange.Frame(message)
	}
	priming := sse.Event{ID: fmt.Append(nil, "stream-", e.primer.events.Add(1)), Data: []byte{}}
	return append(priming.Encode(), e.Exchange.Frame(message)...)
}
