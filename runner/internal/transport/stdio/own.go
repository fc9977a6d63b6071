package stdio

import (
	"context"
	"io"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// Streams are the standard streams of a server that is the client's child itself. Stderr may be nil.
type Streams struct {
	Stdin  io.Reader
	Stdout io.WriteCloser
	Stderr io.Writer
}

// ServeStreams serves one client until the process is to exit, and returns the code for that. drain is called at the
// end of the client's input, if that ends the process. A read of stdin may be left pending.
func (s *Server) ServeStreams(ctx context.Context, streams Streams, drain func()) (exitCode int, err error) {
	own := &ownPipes{ctx: s.Engine.Context(), stdout: streams.Stdout, stderr: streams.Stderr, exits: make(chan byte, 1)}
	p := s.start(1, own)
	defer p.exited()
	go p.readToEnd(streams.Stdin, drain)
	select {
	case code := <-own.exits:
		return int(code), nil
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}

func (p *Process) readToEnd(stdin io.Reader, drain func()) {
	buffer := make([]byte, 64<<10)
	for err := error(nil); err == nil; {
		var n int
		n, err = stdin.Read(buffer)
		p.stdin(buffer[:n])
	}
	p.handleLine()
	if !p.server.IgnoreStdinEOF {
		drain()
	}
	p.stdinEnded()
}

// ownPipes are the standard streams of this very process.
type ownPipes struct {
	ctx    context.Context
	stdout io.WriteCloser
	stderr io.Writer
	exits  chan byte
	// writing keeps the lines of two faults apart.
	writing sync.Mutex
}

// write gives up when the server stops, since a client that no longer reads would block it for good.
func (p *ownPipes) write(chunk wire.Chunk) error {
	to := io.Writer(p.stdout)
	if chunk.Stderr {
		to = p.stderr
	}
	if to == nil {
		return nil
	}
	written := make(chan error, 1)
	go func() {
		if !chunk.Stderr {
			p.writing.Lock()
			defer p.writing.Unlock()
		}
		_, err := to.Write(chunk.Data)
		written <- err
	}()
	select {
	case err := <-written:
		return err
	case <-p.ctx.Done():
		return p.ctx.Err()
	}
}

func (p *ownPipes) closeStdout() { _ = p.stdout.Close() }

func (p *ownPipes) exit(code byte) {
	select {
	case p.exits <- code:
	default:
	}
}
