package sockets

import (
	"errors"
	"net"
	"syscall"
	"testing"
)

// exhausted has no descriptor for its first connection.
type exhausted struct {
	net.Listener
	tries int
}

func (l *exhausted) Accept() (net.Conn, error) {
	if l.tries++; l.tries == 1 {
		return nil, &net.OpError{Op: "accept", Err: syscall.EMFILE}
	}
	return &net.TCPConn{}, nil
}

func TestAListenerOutlastsALackOfDescriptorsAndACellHearsOfIt(t *testing.T) {
	for _, bounded := range []bool{false, true} {
		var heard error
		_, err := patientListener{&exhausted{}, New(func(err error) { heard = err }, bounded)}.Accept()
		if err != nil || errors.Is(heard, syscall.EMFILE) == bounded {
			t.Errorf("bounded %v: Accept gives %v, and the server hears %v", bounded, err, heard)
		}
	}
}
