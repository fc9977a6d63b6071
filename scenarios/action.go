package scenarios

import (
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
)

// actionKinds lists every action. Each has a file with its syntax, its part of the digest and its behaviour.
func actionKinds() []actionKind {
	return []actionKind{
		replyAction(), sendAction(), rawAction(), eventAction(), httpAction(), waitAction(), closeAction(),
		expireSessionAction(), restartAction(), repeatAction(), expireTokenAction(), revokeTokenAction(), requireScopeAction(),
	}
}

// actionKind is an action's syntax.
type actionKind struct {
	name string
	// bare is whether it may be written with no value. read then gets nil for the value.
	bare bool
	// schema is the JSON Schema of the value.
	schema string
	// read gets the action's node and its value.
	read func(r reader, n, value *node) action
}

// action is a fault's action as the loader makes it.
type action interface {
	fault.Action
	digest() encoded
}

func (r reader) actions(n *node) []fault.Action {
	if len(n.List()) == 0 {
		n.Errorf("name at least one action; wait: forever never answers, and close: clean ends with no reply")
	}
	return each(n, r.action)
}

func (r reader) action(n *node) fault.Action {
	kinds := actionKinds()
	names := lists.Map(kinds, func(kind actionKind) string { return kind.name })
	name, value := chooseKey(n, "action", names)
	if name == "" {
		return nil
	}
	kind := kinds[slices.Index(names, name)]
	switch {
	case kind.bare:
		value = unlessBare(value)
	case value == nil:
		n.Errorf("%s needs a value, as in %[1]s: …", name)
		return nil
	}
	if r.response.held {
		n.Errorf("this never runs: it follows wait: forever")
	}
	return kind.read(r, n, value)
}

func digestActions(actions []fault.Action) encoded {
	return list(actions, func(a fault.Action) encoded { return a.(action).digest() })
}

// response follows a fault's actions as they are read, to refuse one that comes too late to happen.
type response struct {
	headSent, stdoutClosed bool
	// endedBy names the action after which nothing more can be written.
	endedBy string
	// held is set after a wait that never ends.
	held bool
}

func (s *response) checkOpen(n *node) {
	if s.endedBy != "" {
		n.Errorf("this cannot follow %s; only an action that writes nothing can", s.endedBy)
	}
}

func (s *response) write(n *node) {
	s.checkOpen(n)
	if s.stdoutClosed {
		n.Errorf("this cannot follow close: stdout, which leaves nothing to write to")
	}
	s.headSent = true
}
