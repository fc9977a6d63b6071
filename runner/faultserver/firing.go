package faultserver

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/template"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// ignition is a fault that has taken a call.
type ignition struct {
	fault  *scenarios.Fault
	number int
	// sequel, if there is one, follows the fault's actions with others that depend on what the client has done.
	sequel func(*firing) error
}

// firing is one run of a fault's actions on one call.
type firing struct {
	*ignition
	server *wire
	call   *call
	// began is when the fault fired, on the log's clock.
	began float64
	round int
	// asked holds the ids of the requests that the firing has sent and not yet waited for.
	asked []any
	// recorded is the size of the ids and methods that the firing has sent, which the log keeps whole.
	recorded int64
	// lookup gives the expansions of the current action, which share one limit.
	lookup template.Lookup
	// holds keeps the stream open after the last action.
	holds bool
	// refused is whether expire-session has answered the call.
	refused bool

	// paused is closed when the firing first waits, or ends.
	paused chan struct{}
	pause  func()
	// rest tells the runner that the probe need not wait for this firing.
	rest func()
}

func newFiring(server *wire, c *call, taken *ignition) *firing {
	f := &firing{server: server, call: c, ignition: taken, paused: make(chan struct{})}
	server.activity.begin()
	f.pause, f.rest = sync.OnceFunc(func() { close(f.paused) }), sync.OnceFunc(server.activity.end)
	event := f.where()
	event.Type = results.EventFault
	f.began = server.log.Add(trace.Entry{Event: event}).At
	return f
}

func (f *firing) where() results.Event {
	where := f.call.where
	where.Fault = f.fault.Name
	return where
}

func (f *firing) run() {
	defer f.rest()
	defer f.pause()
	err := f.do(f.fault.Do)
	if err == nil && f.sequel != nil {
		err = f.sequel(f)
	}
	if err != nil {
		f.server.fail(fmt.Errorf("%s: %w", f.fault.Name, err))
	}
	// The client need not wait out its timeout for a message that was refused.
	if errors.Is(err, errNoMemory) || errors.Is(err, template.ErrTooLarge) {
		f.server.turnAway(f.call, err)
	}
	if f.call.line.transport() == results.HTTP && !f.holds {
		f.implyHead()
		f.call.line.close(f.fault.Name, scenarios.CloseClean)
	}
}

func (f *firing) do(actions []scenarios.Action) error {
	for i, action := range actions {
		if f.server.ctx.Err() != nil {
			return nil
		}
		// The client may answer a write at once, and its next request must already find the session gone.
		if expiresBeforeWaiting(actions[i:]) {
			f.server.sessions.end(f.call.session)
		}
		if err := f.act(action); err != nil {
			return err
		}
	}
	return nil
}

func expiresBeforeWaiting(actions []scenarios.Action) bool {
	next := slices.IndexFunc(actions, func(a scenarios.Action) bool {
		return a.ExpireSession || a.Wait != nil || a.Repeat != nil
	})
	return next >= 0 && actions[next].ExpireSession
}

func (f *firing) act(action scenarios.Action) error {
	f.lookup = template.Limited(f.expansion)
	if writesToOwnCall(action) {
		if err := template.CheckSize(f.recorded); err != nil {
			return fmt.Errorf("the ids and methods of its messages count as one: %w", err)
		}
		if err := f.server.memory.check(len(action.Send)); err != nil {
			return err
		}
	}
	switch {
	case f.refused && writesToOwnCall(action):
		return errors.New("expire-session has answered the request with 404, so nothing can be written after it; write first")
	case action.Reply != nil:
		return f.reply(action.Reply)
	case action.Send != nil:
		return f.send(action.Send)
	case action.Raw != nil:
		return f.raw(action.Raw)
	case action.Event != nil:
		return f.event(action.Event)
	case action.HTTP != nil:
		return f.head(action.HTTP)
	case action.Repeat != nil:
		return f.repeat(action.Repeat)
	case action.Wait != nil:
		f.wait(action.Wait)
	case action.Close != "":
		f.close(action.Close)
	case action.ExpireSession:
		f.expireSession()
	case action.Restart != nil:
		f.restart(action.Restart)
	default:
		return errors.New("an action is empty")
	}
	return nil
}

func writesToOwnCall(a scenarios.Action) bool {
	return (a.Reply != nil && a.Reply.To == "") || a.Send != nil || a.Raw != nil || a.Event != nil || a.HTTP != nil
}

// streams reports whether the fault's implied head is SSE.
func (f *firing) streams() bool {
	return !f.server.scenario.Server.JSONReplies || f.call.message.Verb == http.MethodGet || messageCount(f.fault.Do) > 1
}

// messageCount counts an event as several messages, since it needs a stream as they do.
func messageCount(actions []scenarios.Action) int {
	count := 0
	for _, action := range actions {
		switch {
		case action.Event != nil:
			count += 2
		case action.Send != nil || (action.Reply != nil && action.Reply.To == ""):
			count++
		case action.Repeat != nil:
			count += action.Repeat.Times * messageCount(action.Repeat.Do)
		}
	}
	return count
}

func (f *firing) implyHead() {
	if f.streams() {
		f.call.line.writeHead(f.fault.Name, headFor(http.StatusOK, sseType))
	} else {
		f.call.line.writeHead(f.fault.Name, headFor(http.StatusOK, jsonType))
	}
}

// expansion gives the value of an expansion in this firing.
func (f *firing) expansion(name, step string) (any, error) {
	subject := f.call.subject()
	switch {
	case step != "":
	case name == "reply" && subject.healthy.body != nil:
		return jsondoc.Parse(subject.healthy.body)
	case name == "id":
		return subject.message.ID, nil
	case name == "idText":
		return jsondoc.Text(subject.message.ID), nil
	case name == "n":
		return f.number, nil
	case name == "i":
		return f.round, nil
	case name == "progressToken":
		if token, found := jsondoc.Get(subject.message.Doc, "/params/_meta/progressToken"); found {
			return token, nil
		}
		return nil, errors.New("${progressToken} has no value, as the request asked for no progress")
	}
	return f.server.log.Lookup(name, step)
}
