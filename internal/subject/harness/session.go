package harness

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"

	"github.com/mcpmatrix/mcp-matrix/internal/subject"
)

// Session is one cell's share of a harness: its clients, its orders and the events about them.
type Session struct {
	*Process
	hear func(subject.Line)
}

type pending struct {
	session  *Session
	reply    chan subject.Line
	answered bool
}

// Open begins a session. hear gets its events and the process-wide ones, and must not block.
func (p *Process) Open(hear func(subject.Line)) subject.Session {
	session := &Session{Process: p, hear: hear}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.sessions[session] = true
	return session
}

// Leave ends the session. It reports whether the harness has answered all of its orders.
func (s *Session) Leave() (settled bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	settled = true
	delete(s.sessions, s)
	maps.DeleteFunc(s.clients, func(_ string, owner *Session) bool { return owner == s })
	maps.DeleteFunc(s.orders, func(_ int64, order *pending) bool {
		settled = settled && (order.session != s || order.answered)
		return order.session == s
	})
	return settled
}

// NewClient returns a name for a client that no other in the process has had.
func (s *Session) NewClient() string {
	name := fmt.Sprintf("c%d", s.NewID())
	s.mu.Lock()
	defer s.mu.Unlock()
	s.clients[name] = s
	return name
}

// NewID returns an id for an order.
func (s *Session) NewID() int64 { return s.serial.Add(1) }

// Send gives an order. Its reply comes on the channel, unless the harness is gone first.
func (s *Session) Send(order subject.Order) <-chan subject.Line {
	s.unasked.Store(0)
	return s.send(order)
}

func (s *Session) send(order subject.Order) <-chan subject.Line {
	waiting := &pending{session: s, reply: make(chan subject.Line, 1)}
	s.mu.Lock()
	s.orders[order.ID] = waiting
	s.mu.Unlock()
	line, err := json.Marshal(order)
	if err != nil {
		s.Kill(err)
	}
	select {
	case s.outbox <- append(line, '\n'):
	case <-s.life.Done():
	}
	return waiting.reply
}

// CheckAlive kills a harness that answers nothing at all, and reports whether it lives.
func (s *Session) CheckAlive(ctx context.Context) bool {
	waiting, stop := s.within(ctx, s.limits.Alive)
	defer stop()
	select {
	case <-s.Send(subject.Order{ID: s.NewID(), Op: "alive"}):
		return true
	case <-waiting.Done():
		if ctx.Err() == nil {
			s.Kill(silence(waiting, "answered", s.limits.Alive))
		}
	case <-s.life.Done():
	}
	return false
}

// roundTrip waits for the answer to an alive order. The order is no cell's, so it does not excuse unasked output.
func (p *Process) roundTrip() {
	session := &Session{Process: p}
	defer session.Leave()
	select {
	case <-session.send(subject.Order{ID: session.NewID(), Op: "alive"}):
	case <-p.life.Done():
	}
}
