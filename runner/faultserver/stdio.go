package faultserver

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// exitBySigterm is the code with which a shell reports death by SIGTERM.
const exitBySigterm = 143

// pipes is a stdio server process as the wire layer drives it.
type pipes interface {
	write(chunk chunk) error
	closeStdout()
	exit(code byte)
}

// process is the line back to a stdio client, for the life of one server process.
type process struct {
	server *wire
	pipes  pipes
	where  results.Event

	ctx        context.Context
	end        context.CancelFunc
	clientLeft atomic.Bool

	// These belong to the goroutine that reads stdin.
	partial []byte
	version string
}

func (s *wire) startProcess(number int, pipes pipes) *process {
	p := &process{server: s, pipes: pipes, where: results.Event{Conn: number}}
	p.ctx, p.end = context.WithCancel(s.ctx)
	p.record(trace.ProcessStart)
	if s.front.isDown() {
		p.close("", scenarios.CloseDrop)
	}
	return p
}

func (p *process) record(what string) {
	event := p.where
	event.Type, event.Text = results.EventProcess, what
	p.server.log.Add(trace.Entry{Event: event})
}

// stdin takes the client's bytes as they come, and answers each whole line.
func (p *process) stdin(data []byte) {
	for {
		before, after, whole := bytes.Cut(data, []byte("\n"))
		if room := maxMessage - len(p.partial); len(before) > room {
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

func (p *process) handleLine() {
	text := bytes.TrimSuffix(p.partial, []byte("\r"))
	p.partial = nil
	if len(text) == 0 {
		return
	}
	message := trace.ParseMessage(text)
	message.Peer = strconv.Itoa(p.where.Conn)
	c := p.server.receive(message, p.where, p)
	defer c.handled()
	// What arrives after the order to exit is recorded, but a dead server answers nothing.
	if p.ctx.Err() != nil {
		return
	}
	// A small notification or response is always taken, as it may be what ends a call and frees its memory.
	size := parsedGrowth * len(text)
	if err := p.server.memory.check(size); err != nil && (message.Kind == trace.Request || size > smallWork) {
		p.server.turnAway(c, err)
		return
	}
	if p.server.proxy != nil {
		p.server.proxy.take(c)
		return
	}
	c.healthy = p.server.answerMessage(c, p.versionFor(c))
	if version := agreedVersion(c, c.healthy); version != "" {
		p.version = version
	}
	p.server.dispatch(c)
}

// versionFor is the version that the handshake agreed on. A server of both revisions does without a handshake.
func (p *process) versionFor(c *call) string {
	switch {
	case p.server.revision != "":
		return p.version
	case c.revision == results.Modern:
		return ""
	}
	return cmp.Or(p.version, string(results.Legacy))
}

func (p *process) stdinEnded() {
	p.handleLine()
	p.record(trace.StdinEOF)
	if !p.server.scenario.Server.IgnoreStdinEOF {
		p.dismiss(0)
	}
}

func (p *process) terminated() {
	p.record(trace.Sigterm)
	if !p.server.scenario.Server.IgnoreSigterm {
		p.dismiss(exitBySigterm)
	}
}

// dismiss ends the process at the client's wish.
func (p *process) dismiss(code byte) {
	if p.ctx.Err() == nil {
		p.clientLeft.Store(true)
		p.end()
		p.pipes.exit(code)
	}
}

// exited records that the process is gone, by whatever cause.
func (p *process) exited() {
	if p.ctx.Err() == nil {
		p.clientLeft.Store(true)
	}
	p.end()
	p.record(trace.ProcessExit)
}

func (p *process) transport() results.Transport { return results.Stdio }

func (p *process) open() context.Context { return p.ctx }

func (p *process) abandoned() bool { return p.clientLeft.Load() }

func (p *process) writeHead(string, head) {}

func (p *process) frame(message []byte) []byte { return append(slices.Clip(message), '\n') }

func (p *process) write(chunk chunk) error {
	if err := p.ctx.Err(); err != nil || len(chunk.data) == 0 {
		return err
	}
	return p.pipes.write(chunk)
}

func (p *process) close(by string, how scenarios.Closing) {
	if p.ctx.Err() != nil {
		return
	}
	where := p.where
	where.Fault, where.Action = by, "close"
	if how == scenarios.CloseStdout {
		p.server.note(where, "closed stdout")
		p.pipes.closeStdout()
		return
	}
	var code byte
	if how != scenarios.CloseClean {
		code = 1
	}
	p.server.note(where, fmt.Sprintf("exiting with code %d", code))
	p.end()
	p.pipes.exit(code)
}
