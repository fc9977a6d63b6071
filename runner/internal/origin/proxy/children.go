package proxy

import (
	"fmt"
	"net/http"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/origin"
)

const (
	// maxChildSessions is low, as each of these sessions is a process.
	maxChildSessions = 32
	// maxSessionProcesses also counts the processes whose sessions have yet to open, or have ended.
	maxSessionProcesses = maxChildSessions + 8
)

// soleChild stands between a stdio client and a stdio server, and exits when that does.
type soleChild struct {
	*childServer
	// beforeExit lets faults finish.
	beforeExit func()
}

func (s soleChild) Attach(client StdioClient) {
	s.stand(standingRelay(s.engine, client))
	s.run(func(code int) {
		s.engine.Note(client.Where(), fmt.Sprintf("the real server exited with code %d", code))
		s.beforeExit()
		client.Dismiss(byte(code))
	})
}

// Drain leaves it to the real server whether the end of its input ends it.
func (s soleChild) Drain() {
	_ = s.stdin.Close()
	<-s.standing.call.Exchange.Context().Done()
}

// children is a stdio server as the origin of HTTP clients. Each session has a process of its own.
type children struct {
	program
	processes   *semaphore.Weighted
	sessionless sharedChildren
}

func newChildren(program program) *children {
	return &children{program, semaphore.NewWeighted(maxSessionProcesses), sharedChildren{program: program, byRevision: map[string]*childServer{}}}
}

func (all *children) Open(ended func()) (origin.Conversation, error) {
	if err := all.processes.Acquire(all.engine.Context(), 1); err != nil {
		return nil, err
	}
	child, err := all.startServer()
	if err != nil {
		all.processes.Release(1)
		return nil, err
	}
	child.run(func(int) {
		all.processes.Release(1)
		ended()
	})
	return child, nil
}

func (all *children) Sessionless() origin.Conversation { return &all.sessionless }

func (*children) InputSchema(string) any { return nil }

// sharedChildren gives the requests without a session one process for each revision.
type sharedChildren struct {
	program
	mu         sync.Mutex
	byRevision map[string]*childServer
}

func (s *sharedChildren) Serve(c *fault.Call) {
	child, err := s.childFor(c.Variant.Revision)
	if err != nil {
		s.engine.Answer(c, origin.NoAnswer(s.engine, c, err))
		return
	}
	child.Serve(c)
}

func (s *sharedChildren) Stream(c *fault.Call) {
	s.engine.Answer(c, wire.Answer{Status: http.StatusMethodNotAllowed})
}

func (*sharedChildren) Close() {}

func (s *sharedChildren) childFor(revision string) (*childServer, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if running := s.byRevision[revision]; running != nil {
		return running, nil
	}
	child, err := s.startServer()
	if err != nil {
		return nil, err
	}
	child.shared, s.byRevision[revision] = true, child
	child.run(func(int) {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.byRevision, revision)
	})
	return child, nil
}

func (p program) startServer() (*childServer, error) {
	instance, err := p.start()
	return &childServer{instance: instance, engine: p.engine}, err
}
