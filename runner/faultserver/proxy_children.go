package faultserver

import (
	"fmt"
	"net/http"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
)

const (
	// maxChildSessions is low, as each of these sessions is a process.
	maxChildSessions = 32
	// maxSessionProcesses also counts the processes whose sessions have yet to open, or have ended.
	maxSessionProcesses = maxChildSessions + 8
)

// soleChild stands between a stdio client and a stdio server, and exits when that does.
type soleChild struct {
	server *wire
	child  *childServer
}

func newSoleChild(program program) (*soleChild, error) {
	instance, err := program.start()
	return &soleChild{server: program.server, child: &childServer{instance: instance, server: program.server}}, err
}

func (s *soleChild) attach(client *process) {
	s.child.stand(s.server.standingRelay(client))
	s.child.run(func(code int) {
		s.server.note(client.where, fmt.Sprintf("the real server exited with code %d", code))
		s.server.playOut()
		client.dismiss(byte(code))
	})
}

func (s *soleChild) forward(c *call) { s.child.forward(c) }

// drain leaves it to the real server whether the end of its input ends it.
func (s *soleChild) drain() {
	_ = s.child.stdin.Close()
	<-s.child.standing.call.line.open().Done()
}

func (s *soleChild) hangUp() { s.child.stop() }

// children stands between HTTP clients and a stdio server. Each session has a process of its own; requests without
// one share a process for each revision.
type children struct {
	program
	processes *semaphore.Weighted

	mu        sync.Mutex
	bySession map[string]*childServer
	shared    map[results.Revision]*childServer
}

func newChildren(program program) *children {
	all := &children{program: program, bySession: map[string]*childServer{}, shared: map[results.Revision]*childServer{}}
	all.processes = semaphore.NewWeighted(maxSessionProcesses)
	program.server.sessions.limit(maxChildSessions)
	program.server.sessions.ended = all.dismiss
	return all
}

func (all *children) forward(c *call) {
	s, message := all.server, c.message
	if c.revision == results.Legacy {
		c.session = message.Peer
	} else if refused, is := s.refuseModernHTTP(c); is {
		s.answer(c, refused)
		return
	}
	own := all.ofSession(c.session)
	switch {
	case c.session != "" && own == nil:
		s.answer(c, sessionNotFound())
	case message.Verb == http.MethodGet && own != nil:
		all.openStream(c, own)
	case message.Verb == http.MethodDelete && own != nil:
		s.sessions.end(c.session)
		s.answer(c, answer{status: http.StatusOK})
	case message.Verb != http.MethodPost:
		if !s.resumesFault(c) {
			s.answer(c, answer{status: http.StatusMethodNotAllowed})
		}
	case message.Kind == trace.Invalid:
		s.answer(c, s.answerMessage(c, ""))
	case message.Kind == trace.Request && message.Method == trace.Initialize:
		all.openSession(c)
	case own != nil:
		own.forward(c)
	default:
		all.forwardToShared(c)
	}
}

func (all *children) ofSession(id string) *childServer {
	// Asking the table also marks the session as used.
	if _, live := all.server.sessions.version(id); !live {
		return nil
	}
	all.mu.Lock()
	defer all.mu.Unlock()
	return all.bySession[id]
}

func (all *children) openStream(c *call, own *childServer) {
	if all.server.resumesFault(c) {
		return
	}
	r := all.server.newRelay(c, http.StatusOK)
	r.settle(answer{status: http.StatusOK, holds: true})
	own.stand(r)
}

func (all *children) openSession(c *call) {
	s := all.server
	if all.processes.Acquire(s.ctx, 1) != nil {
		return
	}
	instance, err := all.start()
	if err != nil {
		all.processes.Release(1)
		s.answer(c, s.badGateway(c, err))
		return
	}
	go func() {
		<-instance.exited
		all.processes.Release(1)
	}()
	own, id := &childServer{instance: instance, server: s}, s.sessions.open("")
	all.mu.Lock()
	all.bySession[id] = own
	all.mu.Unlock()
	// A burst of handshakes may have pushed the session out already.
	if all.ofSession(id) == nil {
		all.dismiss(id)
	}
	own.run(func(int) { s.sessions.end(id) })
	c.session = id
	r := s.newRelay(c, 0)
	c.line.(*httpResponse).inherit(http.Header{sessionHeader: {id}}, false)
	r.onReply = func(reply *trace.Message) {
		if _, agreed := jsondoc.Get(reply.Doc, "/result"); !agreed {
			c.line.(*httpResponse).inherit(http.Header{}, false)
			s.sessions.end(id)
		}
	}
	own.request(r)
}

func (all *children) dismiss(id string) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if own := all.bySession[id]; own != nil {
		own.stop()
		delete(all.bySession, id)
	}
}

func (all *children) forwardToShared(c *call) {
	if shared, err := all.sharedFor(c.revision); err != nil {
		all.server.answer(c, all.server.badGateway(c, err))
	} else {
		shared.forward(c)
	}
}

func (all *children) sharedFor(revision results.Revision) (*childServer, error) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if running := all.shared[revision]; running != nil {
		return running, nil
	}
	instance, err := all.start()
	if err != nil {
		return nil, err
	}
	started := &childServer{instance: instance, server: all.server, shared: true}
	all.shared[revision] = started
	started.run(func(int) {
		all.mu.Lock()
		defer all.mu.Unlock()
		delete(all.shared, revision)
	})
	return started, nil
}
