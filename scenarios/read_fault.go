package scenarios

import (
	"math"
	"strconv"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/yamldoc"
)

func (r reader) faults(n *node) []Fault {
	var faults []Fault
	for i, item := range n.List() {
		name := "fault"
		if i > 0 {
			name += "-" + strconv.Itoa(i+1)
		}
		faults = append(faults, r.fault(item, name))
	}
	return faults
}

func (r reader) fault(n *node, name string) Fault {
	n.Allow("when", "do", "as", "skip-first", "times", "optional", "transports", "revisions")
	fault := Fault{
		Name:      name,
		When:      Matcher{Tool: literal(WorkTool)},
		SkipFirst: n.Get("skip-first").Int(0, math.MaxInt32),
		Times:     readTimes(n.Get("times")),
		Optional:  n.Get("optional").Bool(),
	}
	r, fault.Scope = r.within(n)
	at := n
	if as := n.Get("as"); as != nil {
		fault.Name, at = as.Name(), as
	}
	if r.names.faults[fault.Name]&r.cells != 0 {
		at.Errorf("another fault is already named %s", yamldoc.Quote(fault.Name))
	}
	r.names.faults.add(fault.Name, r.cells)
	if when := n.Get("when"); when != nil {
		when.Forbid("a fault, which takes over a message; wait.for can wait for it", "process", "disconnect")
		fault.When = r.matcher(when)
	}
	r.inFault = true
	fault.Do = r.actions(n.Require("do"))
	if n.Clean() {
		(&response{reader: r}).check(fault.Do, n.Get("do"))
	}
	return fault
}

func readTimes(n *node) int {
	if n == nil {
		return 1
	}
	if strings.EqualFold(n.Text(), "always") {
		return Always
	}
	if _, err := strconv.Atoi(n.Text()); err != nil {
		n.Expected(`a number or "always"`)
	}
	return n.Int(1, math.MaxInt32)
}

// response follows a fault's actions in order, to refuse one that comes too late to happen.
type response struct {
	reader
	headSent bool
	// ended names the action after which nothing more can be written.
	ended        string
	stdoutClosed bool
	forever      bool
}

func (s *response) check(actions []Action, list *node) {
	for i, action := range actions {
		n := list.List()[i]
		if s.forever {
			n.Errorf("this never runs: it follows wait: forever")
		}
		if action.Repeat == nil {
			s.checkOne(action, n)
			continue
		}
		// A second round shows all that later ones would. The limit on rounds also bounds this doubling.
		for range min(action.Repeat.Times, 2) {
			s.check(action.Repeat.Do, n.Get("repeat").Get("do"))
		}
	}
}

func (s *response) checkOne(action Action, n *node) {
	writes := action.Reply != nil || action.Send != nil || action.Event != nil || (action.Raw != nil && !action.Raw.Stderr)
	switch {
	case action.Reply != nil && action.Reply.To != "" && s.cells&stdioCells == 0 && s.ended != "restart":
		// On HTTP it goes to the other request's response.
	case s.ended != "" && (writes || action.Raw != nil || action.HTTP != nil || action.Close != ""):
		n.Errorf("this cannot follow %s; only wait, expire-session and restart can", s.ended)
	case writes && s.stdoutClosed:
		n.Errorf("this cannot follow close: stdout, which leaves nothing to write to")
	case action.HTTP != nil && s.headSent:
		n.Errorf("the response already has a head; http must come once, before anything is written")
	case writes || action.HTTP != nil:
		s.headSent = true
	case action.Close == CloseStdout:
		s.stdoutClosed = true
	case action.Close != "":
		s.ended = "close: " + string(action.Close)
	case action.Restart != nil:
		s.ended = "restart"
	case action.Wait != nil:
		s.forever = action.Wait.Forever
	}
}
