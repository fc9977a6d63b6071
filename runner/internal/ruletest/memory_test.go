package ruletest

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/starvation"
	"github.com/mcpmatrix/mcp-matrix/internal/subject"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// quickRules take in each transport and revision, and leave out those whose breach shows only after a long wait.
var quickRules = []string{
	"answer-ping", "no-reply-to-notification", "unknown-result-type", "tool-error-visible", "mrtr-echo-state", "version-retry",
	"stderr-not-error", "sse-priming", "send-session-id", "mirror-headers", "opaque-cursor", "state-check",
}

func TestBothSidesOfSomeRulesInMemory(t *testing.T) {
	for _, rule := range quickRules {
		if _, known := breaches()[rule]; !known {
			t.Errorf("the scripted client has no way to break %s", rule)
		}
	}
	catalogue := loadCatalogue(t)
	asked := slices.DeleteFunc(duties(), func(d duty) bool { return !slices.Contains(quickRules, d.rule) })
	checkObedience(t, inMemory(t, ""), catalogue, asked)
	checkBreaches(t, inMemory, catalogue, asked)
}

// inMemory is like scripted, with the clients in this process. So it cannot break no-crash.
func inMemory(t *testing.T, broken string) runner.Worker {
	return inMemoryWith(t, scriptedFeatures(), func() string { return broken })
}

// inMemoryWith asks for the rule to break at the start of each cell.
func inMemoryWith(t *testing.T, features subject.Features, broken func() string) runner.Worker {
	worker := runner.InProcess(scriptedClient, func(context.Context) (subject.Subject, error) {
		s := &memorySubject{features: features, broken: broken}
		s.life, s.end = context.WithCancel(context.Background())
		return s, nil
	})
	t.Cleanup(func() { _ = worker.Close() })
	return worker
}

type memorySubject struct {
	features subject.Features
	broken   func() string
	serial   atomic.Int64
	life     context.Context
	end      context.CancelFunc
}

func (s *memorySubject) Features() subject.Features          { return s.features }
func (s *memorySubject) Life() context.Context               { return s.life }
func (s *memorySubject) Close()                              { s.end() }
func (s *memorySubject) NewID() int64                        { return s.serial.Add(1) }
func (s *memorySubject) NewClient() string                   { return "c" + strconv.FormatInt(s.NewID(), 10) }
func (s *memorySubject) Loss(_, _ time.Time) starvation.Loss { return starvation.Loss{} }

func (s *memorySubject) CheckAlive(context.Context) bool { return s.life.Err() == nil }

func (s *memorySubject) Open(hear func(subject.Line)) subject.Session {
	session := &memorySession{memorySubject: s, hear: hear, unanswered: map[int64]chan subject.Line{}}
	session.app = newApplication(s.broken(), session.route)
	return session
}

// memorySession has an application of its own, so every line of that is meant for it.
type memorySession struct {
	*memorySubject
	app *application

	mu         sync.Mutex
	hear       func(subject.Line)
	unanswered map[int64]chan subject.Line
}

func (s *memorySession) Send(order subject.Order) <-chan subject.Line {
	reply := make(chan subject.Line, 1)
	s.mu.Lock()
	s.unanswered[order.ID] = reply
	s.mu.Unlock()
	go s.app.answer(s.app.begin(throughJSON[subject.Order](order)))
	return reply
}

func (s *memorySession) route(written any) {
	line := throughJSON[subject.Line](written)
	s.mu.Lock()
	defer s.mu.Unlock()
	if line.Event != "" {
		s.hear(line)
		return
	}
	s.unanswered[line.ID] <- line
	delete(s.unanswered, line.ID)
}

func (s *memorySession) Leave() (settled bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hear = func(subject.Line) {}
	return len(s.unanswered) == 0
}

// throughJSON gives a value the types that it would have after a harness's pipe.
func throughJSON[T any](value any) (read T) {
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &read)
	}
	if err != nil {
		panic(err)
	}
	return read
}
