package faultserver

import (
	"bufio"
	"net"

	"github.com/mcpmatrix/mcp-matrix/runner/internal/shim"
)

// attachShim serves a child process that an SDK has spawned.
func (s *wire) attachShim(conn connection) {
	s.spawn(func() {
		defer s.front.release(conn.Conn)
		p := s.startProcess(conn.number, shimPipes{conn})
		defer p.exited()
		for reader := bufio.NewReader(conn); ; {
			frame, err := shim.ReadFrame(reader)
			if err != nil {
				return
			}
			switch frame.Kind {
			case shim.Stdin:
				p.stdin(frame.Data)
			case shim.StdinEOF:
				p.stdinEnded()
			case shim.Sigterm:
				p.terminated()
			}
		}
	})
}

// shimPipes orders a shim about. A shim that can take no order has gone, which its reader notices.
type shimPipes struct{ conn net.Conn }

func (p shimPipes) write(chunk chunk) error {
	if chunk.stderr {
		return shim.WriteFrame(p.conn, shim.Frame{Kind: shim.Stderr, Data: chunk.data})
	}
	return shim.WriteFrame(p.conn, shim.Frame{Kind: shim.Stdout, Data: chunk.data})
}

func (p shimPipes) closeStdout() { _ = shim.WriteFrame(p.conn, shim.Frame{Kind: shim.CloseStdout}) }

func (p shimPipes) exit(code byte) {
	_ = shim.WriteFrame(p.conn, shim.Frame{Kind: shim.Exit, Data: []byte{code}})
}
