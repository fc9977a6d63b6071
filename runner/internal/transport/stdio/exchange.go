package stdio

import (
	"context"
	"fmt"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Where is the place in a transcript of what the process does.
func (p *Process) Where() results.Event { return p.where }

// Context ends with the process.
func (p *Process) Context() context.Context { return p.ctx }

// Abandoned reports whether the client ended the process.
func (p *Process) Abandoned() bool { return p.clientLeft.Load() }

// Dedicated is false: all requests share the pipes.
func (p *Process) Dedicated() bool { return false }

// SetHeaders does nothing, as there is no head.
func (p *Process) SetHeaders([]wire.Header) {}

// Begin does nothing, as there is no head.
func (p *Process) Begin(string, wire.Head) {}

// Begun is always true.
func (p *Process) Begun() bool { return true }

// Finish does nothing: the process goes on after a reply.
func (p *Process) Finish() {}

// Frame makes a line of a message.
func (p *Process) Frame(message []byte) []byte { return append(slices.Clip(message), '\n') }

// Write sends bytes to stdout or stderr.
func (p *Process) Write(chunk wire.Chunk) error {
	if err := p.ctx.Err(); err != nil || len(chunk.Data) == 0 {
		return err
	}
	return p.pipes.write(chunk)
}

// Close ends the process, or its stdout alone.
func (p *Process) Close(fault string, how wire.Closing) {
	if p.ctx.Err() != nil {
		return
	}
	if how == wire.CloseStdout {
		p.server.Engine.NoteClose(p.where, fault, how, "closed stdout")
		p.pipes.closeStdout()
		return
	}
	var code byte
	if how != wire.CloseClean {
		code = 1
	}
	p.server.Engine.NoteClose(p.where, fault, how, fmt.Sprintf("exiting with code %d", code))
	p.end()
	p.pipes.exit(code)
}
