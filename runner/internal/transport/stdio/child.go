package stdio

import (
	"bufio"
	"net"

	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/sockets"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/stdio/shim"
)

// ServeChildren serves each child process that an SDK spawns with the returned command. The child is a shim, which
// connects to the listener; with grandchild, it runs behind a wrapper.
func (s *Server) ServeChildren(all *sockets.Sockets, listener net.Listener, grandchild bool) (command []string, err error) {
	all.Accept(listener, func(conn sockets.Conn) { s.attach(all, conn) })
	return shim.Command(listener.Addr().String(), grandchild)
}

func (s *Server) attach(all *sockets.Sockets, conn sockets.Conn) {
	s.Engine.Go(func() {
		defer all.Release(conn.Conn)
		p := s.start(conn.Number, shimPipes{conn})
		defer p.exited()
		if all.IsDown() {
			p.Close("", wire.CloseDrop)
		}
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

func (p shimPipes) write(chunk wire.Chunk) error {
	if chunk.Stderr {
		return shim.WriteFrame(p.conn, shim.Frame{Kind: shim.Stderr, Data: chunk.Data})
	}
	return shim.WriteFrame(p.conn, shim.Frame{Kind: shim.Stdout, Data: chunk.Data})
}

func (p shimPipes) closeStdout() { _ = shim.WriteFrame(p.conn, shim.Frame{Kind: shim.CloseStdout}) }

func (p shimPipes) exit(code byte) {
	_ = shim.WriteFrame(p.conn, shim.Frame{Kind: shim.Exit, Data: []byte{code}})
}
