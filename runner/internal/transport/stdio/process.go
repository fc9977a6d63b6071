// Package stdio is the transport of a child process: lines on its pipes, its signals and its exit.
package stdio

import (
	"bytes"
	"context"
	"strconv"
	"sync/atomic"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/memlimit"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// exitBySigterm is the code with which a shell reports death by SIGTERM.
const exitBySigterm = 143

// pipes is a stdio server process as this package drives it.
type pipes interface {
	write(chunk wire.Chunk) error
	closeStdout()
	exit(code byte)
}

// Server describes the processes of one stdio server.
type Server struct {
	Engine   *fault.Engine
	Variants protocol.Set
	// Handler returns what answers the messages of a new process.
	Handler func(*Process) fault.Handler
	// IgnoreStdinEOF and IgnoreSigterm say what does not end a process.
	IgnoreStdinEOF, IgnoreSigterm bool
}

// Process is the wire.Exchange with a stdio client, for the life of one server process.
type Process struct {
	server  *Server
	handler fault.Handler
	pipes   pipes
	where   results.Event

	ctx        context.Context
	end        context.CancelFunc
	clientLeft atomic.Bool

	// partial is the unfinished line. It belongs to the goroutine that reads stdin.
	partial []byte
}

func (s *Server) start(number int, pipes pipes) *Process {
	p := &Process{server: s, pipes: pipes, where: results.Event{Conn: number}}
	p.ctx, p.end = context.WithCancel(s.Engine.Context())
	p.record(recording.ProcessStart)
	p.handler = s.Handler(p)
	return p
}

func (p *Process) record(what string) {
	event := p.where
	event.Type, event.Text = results.EventProcess, what
	p.server.Engine.Log.Add(recording.Entry{Event: event})
}

// stdin takes the client's bytes as they come, and answers each whole line.
func (p *Process) stdin(data []byte) {
	for {
		before, after, whole := bytes.Cut(data, []byte("\n"))
		if room := rpc.MaxMessage - len(p.partial); len(before) > room {
			before = before[:room]
		}
		p.partial = append(p.partial, before...)
		if !whole {
			return
		}
		p.handleLine()
		data = after
	}
}

func (p *Process) handleLine() {
	text := bytes.TrimSuffix(p.partial, []byte("\r"))
	p.partial = nil
	if len(text) == 0 {
		return
	}
	message := rpc.Parse(text)
	message.Peer = strconv.Itoa(p.where.Conn)
	engine := p.server.Engine
	c := engine.Receive(message, rpc.VariantOf(message, p.server.Variants), p.where, p)
	defer c.MarkHandled()
	// What arrives after the order to exit is recorded, but a dead server answers nothing.
	if p.ctx.Err() != nil {
		return
	}
	// A small notification or response is always taken, as it may be what ends a call and frees its memory.
	size := memlimit.ParsedGrowth * len(text)
	if err := engine.Memory.Check(size); err != nil && (message.Kind == wire.KindRequest || size > memlimit.SmallWork) {
		engine.TurnAway(c, err)
		return
	}
	p.handler.Serve(c)
}

func (p *Process) stdinEnded() {
	p.handleLine()
	p.record(recording.StdinEOF)
	if !p.server.IgnoreStdinEOF {
		p.Dismiss(0)
	}
}

func (p *Process) terminated() {
	p.record(recording.Sigterm)
	if !p.server.IgnoreSigterm {
		p.Dismiss(exitBySigterm)
	}
}

// Dismiss ends the process at the client's wish.
func (p *Process) Dismiss(code byte) {
	if p.ctx.Err() == nil {
		p.clientLeft.Store(true)
		p.end()
		p.pipes.exit(code)
	}
}

// exited records that the process is gone, by whatever cause.
func (p *Process) exited() {
	if p.ctx.Err() == nil {
		p.clientLeft.Store(true)
	}
	p.end()
	p.record(recording.ProcessExit)
}
