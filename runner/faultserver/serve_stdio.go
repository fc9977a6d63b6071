package faultserver

import (
	"context"
	"io"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// ServeStdio serves one client until its input ends, a fault or an upstream command ends the server, or ctx does.
// It returns the code with which the process is to exit. A read of stdin may be left pending.
func ServeStdio(ctx context.Context, options Options, stdin io.Reader, stdout io.WriteCloser) (exitCode int, err error) {
	s, err := newStandalone(options, results.Stdio)
	if err != nil {
		return 0, err
	}
	defer s.Close()
	own := &ownPipes{ctx: s.ctx, stdout: stdout, stderr: options.Stderr, exits: make(chan byte, 1)}
	p := s.startProcess(1, own)
	defer p.exited()
	if s.proxy != nil {
		s.proxy.sole().attach(p)
		defer s.proxy.sole().hangUp()
	}
	go p.readToEnd(stdin)
	select {
	case code := <-own.exits:
		return int(code), nil
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}

func (p *process) readToEnd(stdin io.Reader) {
	buffer := make([]byte, 64<<10)
	for err := error(nil); err == nil; {
		var n int
		n, err = stdin.Read(buffer)
		p.stdin(buffer[:n])
	}
	p.handleLine()
	if !p.server.scenario.Server.IgnoreStdinEOF {
		if p.server.proxy != nil {
			p.server.proxy.sole().drain()
		}
		p.server.playOut()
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
func (p *ownPipes) write(chunk chunk) error {
	to := io.Writer(p.stdout)
	if chunk.stderr {
		to = p.stderr
	}
	if to == nil {
		return nil
	}
	written := make(chan error, 1)
	go func() {
		if !chunk.stderr {
			p.writing.Lock()
			defer p.writing.Unlock()
		}
		_, err := to.Write(chunk.data)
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
