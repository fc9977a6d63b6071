package sockets

import (
	"errors"
	"fmt"
	"net"
	"syscall"
	"time"
)

// acceptAgainAfter gives other connections a moment to close.
const acceptAgainAfter = 50 * time.Millisecond

func outOfDescriptors(err error) bool {
	return errors.Is(err, syscall.EMFILE) || errors.Is(err, syscall.ENFILE)
}

// patientListener outlasts a lack of file descriptors, and reports it. Otherwise a client that is kept waiting would
// be blamed for the wait.
type patientListener struct {
	net.Listener
	sockets *Sockets
}

func (l patientListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if !outOfDescriptors(err) {
			return conn, err
		}
		// A server that anyone may use judges nobody, and goes on.
		if !l.sockets.bounded {
			l.sockets.fail(fmt.Errorf("accepting a connection: %w", err))
		}
		time.Sleep(acceptAgainAfter)
	}
}
