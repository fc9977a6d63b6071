package faultserver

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

// front owns a server's sockets, so that a restart or the end of a cell can drop them all.
type front struct {
	fail func(error)
	// bounded limits the connections and their heads, on a server that anyone may use.
	bounded bool

	mu       sync.Mutex
	doors    []*door
	conns    map[net.Conn]int
	accepted int
	downtime *time.Timer
	closed   bool
}

// door is one listening address. An HTTP door has a way to serve again after downtime.
type door struct {
	listener net.Listener
	serve    func(net.Listener)
}

// connection is what an HTTP handler knows of its socket.
type connection struct {
	net.Conn
	number int
}

type connectionKey struct{}

func newFront(fail func(error)) *front { return &front{fail: fail, conns: map[net.Conn]int{}} }

func (f *front) serveHTTP(listener net.Listener, handler http.Handler) {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: headTimeout,
		ErrorLog:          slog.NewLogLogger(slog.DiscardHandler, slog.LevelError),
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			return context.WithValue(ctx, connectionKey{}, connection{conn, f.admit(conn)})
		},
		ConnState: func(conn net.Conn, state http.ConnState) {
			if state == http.StateClosed {
				f.release(conn)
			}
		},
	}
	if f.bounded {
		server.MaxHeaderBytes, server.IdleTimeout = maxHead, idleTimeout
	}
	// Serve always ends with the error of a closed listener.
	serve := func(l net.Listener) { _ = server.Serve(l) }
	f.add(&door{listener: listener, serve: serve})
	go serve(listener)
}

func (f *front) serveShims(listener net.Listener, attach func(connection)) {
	f.add(&door{listener: listener})
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			attach(connection{conn, f.admit(conn)})
		}
	}()
}

func (f *front) add(d *door) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.doors = append(f.doors, d)
}

func (f *front) admit(conn net.Conn) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.accepted++
	if f.closed || (f.bounded && len(f.conns) >= maxConnections) {
		_ = conn.Close()
	} else {
		f.conns[conn] = f.accepted
	}
	return f.accepted
}

func (f *front) release(conn net.Conn) {
	_ = conn.Close()
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.conns, conn)
}

// holds reports whether the server has not itself dropped a connection.
func (f *front) holds(conn net.Conn) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.conns[conn] != 0
}

// goDown begins downtime: HTTP connections are dropped and new ones refused.
func (f *front) goDown(duration time.Duration) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, d := range f.doors {
		if d.serve != nil {
			if duration > 0 {
				_ = d.listener.Close()
			}
			f.dropConnections()
		}
	}
	if f.downtime != nil {
		f.downtime.Reset(duration)
	} else if duration > 0 {
		f.downtime = time.AfterFunc(duration, f.reopen)
	}
}

func (f *front) isDown() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.downtime != nil
}

func (f *front) reopen() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.downtime == nil || f.closed {
		return
	}
	f.downtime.Stop()
	f.downtime = nil
	for _, d := range f.doors {
		if d.serve == nil {
			continue
		}
		listener, err := net.Listen("tcp", d.listener.Addr().String())
		if err != nil {
			f.fail(fmt.Errorf("listening again after a restart: %w", err))
			continue
		}
		d.listener = listener
		go d.serve(listener)
	}
}

func (f *front) dropConnections() {
	for conn := range f.conns {
		_ = conn.Close()
	}
	clear(f.conns)
}

func (f *front) close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closed = true
	for _, d := range f.doors {
		_ = d.listener.Close()
	}
	f.dropConnections()
}
