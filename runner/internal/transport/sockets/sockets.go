// Package sockets owns a server's listeners and connections.
package sockets

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"
)

// These only keep a peer that sends no request from holding a connection for good.
const (
	headTimeout = time.Minute
	idleTimeout = 5 * time.Minute
)

// The bounds of a server that anyone may use. docs/serve.md states them.
const (
	maxConnections = 2048
	maxHead        = 32 << 10
)

// Sockets owns a server's sockets, so that a restart or the end of a cell can drop them all.
type Sockets struct {
	fail func(error)
	// bounded limits the connections and their heads, on a server that anyone may use.
	bounded bool

	mu        sync.Mutex
	addresses []*address
	conns     map[net.Conn]int
	accepted  int
	downtime  *time.Timer
	closed    bool
}

// address is one listener. An HTTP one has a way to serve again after downtime.
type address struct {
	listener net.Listener
	serve    func(net.Listener)
}

// Conn is a connection and its number in the transcript.
type Conn struct {
	net.Conn
	Number int
}

type connectionKey struct{}

// New returns sockets that tell fail when they cannot listen again. bounded suits a server that anyone may use.
func New(fail func(error), bounded bool) *Sockets {
	return &Sockets{fail: fail, bounded: bounded, conns: map[net.Conn]int{}}
}

// ConnOf is the connection on which an HTTP request came.
func ConnOf(r *http.Request) Conn { return r.Context().Value(connectionKey{}).(Conn) }

// ListenHTTP serves HTTP on a listener, and again after each restart.
func (s *Sockets) ListenHTTP(listener net.Listener, handler http.Handler) {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: headTimeout,
		ErrorLog:          slog.NewLogLogger(slog.DiscardHandler, slog.LevelError),
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			number := s.admit(conn)
			// One that was accepted just before a restart must not outlive it.
			if s.IsDown() {
				s.Release(conn)
			}
			return context.WithValue(ctx, connectionKey{}, Conn{conn, number})
		},
		ConnState: func(conn net.Conn, state http.ConnState) {
			if state == http.StateClosed {
				s.Release(conn)
			}
		},
	}
	if s.bounded {
		server.MaxHeaderBytes, server.IdleTimeout = maxHead, idleTimeout
	}
	// Serve always ends with the error of a closed listener.
	serve := func(l net.Listener) { _ = server.Serve(patientListener{l, s}) }
	s.add(&address{listener: listener, serve: serve})
	go serve(listener)
}

// Accept hands each connection of a listener to attach.
func (s *Sockets) Accept(listener net.Listener, attach func(Conn)) {
	s.add(&address{listener: listener})
	go func() {
		for {
			conn, err := patientListener{listener, s}.Accept()
			if err != nil {
				return
			}
			attach(Conn{conn, s.admit(conn)})
		}
	}()
}

func (s *Sockets) add(a *address) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.addresses = append(s.addresses, a)
}

func (s *Sockets) admit(conn net.Conn) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.accepted++
	if s.closed || (s.bounded && len(s.conns) >= maxConnections) {
		_ = conn.Close()
	} else {
		s.conns[conn] = s.accepted
	}
	return s.accepted
}

// Release drops a connection.
func (s *Sockets) Release(conn net.Conn) {
	_ = conn.Close()
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.conns, conn)
}

// Holds reports whether the server has not itself dropped a connection.
func (s *Sockets) Holds(conn net.Conn) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.conns[conn] != 0
}

// Restart begins downtime: HTTP connections are dropped and new ones refused.
func (s *Sockets) Restart(duration time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, a := range s.addresses {
		if a.serve != nil {
			if duration > 0 {
				_ = a.listener.Close()
			}
			s.dropConnections()
		}
	}
	if s.downtime != nil {
		s.downtime.Reset(duration)
	} else if duration > 0 {
		s.downtime = time.AfterFunc(duration, s.Reopen)
	}
}

// IsDown reports whether downtime lasts.
func (s *Sockets) IsDown() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.downtime != nil
}

// Reopen ends any downtime.
func (s *Sockets) Reopen() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.downtime == nil || s.closed {
		return
	}
	s.downtime.Stop()
	s.downtime = nil
	for _, a := range s.addresses {
		if a.serve == nil {
			continue
		}
		listener, err := net.Listen("tcp", a.listener.Addr().String())
		if err != nil {
			s.fail(fmt.Errorf("listening again after a restart: %w", err))
			continue
		}
		a.listener = listener
		go a.serve(listener)
	}
}

func (s *Sockets) dropConnections() {
	for conn := range s.conns {
		_ = conn.Close()
	}
	clear(s.conns)
}

// Close drops every listener and connection.
func (s *Sockets) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	for _, a := range s.addresses {
		_ = a.listener.Close()
	}
	s.dropConnections()
}
