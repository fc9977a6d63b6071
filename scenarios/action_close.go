package scenarios

import (
	"cmp"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// Close ends a response or a stdio process.
type Close struct {
	How wire.Closing
}

func closeAction() actionKind {
	return actionKind{name: "close", bare: true, read: readClose,
		schema: `{"description": "Ends the response or the process.", "if": {"enum": [null, true]},
			"else": {"enum": ["clean", "drop", "abort", "stdout"]}}`}
}

func readClose(r reader, n, value *node) action {
	how := cmp.Or(word(value, "way to close", wire.CloseClean, wire.CloseDrop, wire.CloseAbort, wire.CloseStdout), wire.CloseClean)
	r.response.checkOpen(n)
	if how == wire.CloseStdout {
		r.needs(value, "close: stdout", protocol.Process)
		r.response.stdoutClosed = true
	} else {
		r.response.endedBy = "close: " + string(how)
	}
	return Close{how}
}

func (a Close) digest() encoded { return record("Close", string(a.How)) }

// Traits implements fault.Action.
func (Close) Traits() fault.Traits { return fault.Traits{Closes: true} }

// Run implements fault.Action.
func (a Close) Run(f *fault.Firing) error {
	if a.How == wire.CloseClean {
		f.ImplyHead()
	}
	f.Exchange.Close(f.Name, a.How)
	return nil
}
