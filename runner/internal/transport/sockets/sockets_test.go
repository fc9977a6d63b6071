package sockets

import (
	"net"
	"net/http"
	"testing"
	"time"
)

// slowAccept restarts the server between the kernel's accept and net/http's.
type slowAccept struct {
	net.Listener
	between func()
}

func (l slowAccept) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		l.between()
	}
	return conn, err
}

func TestAConnectionFromJustBeforeARestartIsNotServed(t *testing.T) {
	listener, err := ListenOnFreshPort()
	if err != nil {
		t.Fatal(err)
	}
	s := New(func(err error) { t.Error(err) }, false)
	defer s.Close()
	s.ListenHTTP(slowAccept{listener, func() { s.Restart(time.Hour) }}, http.NotFoundHandler())
	if response, err := http.Get("http://" + listener.Addr().String()); err == nil {
		_ = response.Body.Close()
		t.Errorf("a server that is down answered %s", response.Status)
	}
}
