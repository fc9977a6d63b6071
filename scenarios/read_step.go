package scenarios

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/mcpmatrix/mcp-matrix/internal/implied"
	"github.com/mcpmatrix/mcp-matrix/internal/yamldoc"
)

const maxSteps = 1000

// stepReader reads steps in order, and remembers what the earlier ones did.
type stepReader struct {
	reader
	background directory
	// repeats is the last suffix given to each default name.
	repeats map[string]int
	closed  cells
}

func (r reader) steps(n *node) []Step {
	var steps []Step
	if n == nil || n.IsNull() {
		steps = []Step{{Name: WorkTool, Verb: VerbCall, Target: WorkTool, Timeout: DefaultTimeout}}
		r.names.steps.add(WorkTool, r.cells)
	} else if len(n.List()) > maxSteps {
		n.Errorf("there are more steps than the limit of %d", maxSteps)
	} else {
		steps = each(n, (&stepReader{reader: r, repeats: map[string]int{}}).step)
	}
	for _, implied := range []Verb{VerbConnect, VerbClose} {
		r.names.steps.add(string(implied), r.cells)
	}
	return steps
}

func (s *stepReader) step(n *node) Step {
	verb, argument := chooseKey(n, "step",
		[]string{"call", "connect", "list", "read", "prompt", "listen", "ping", "cancel", "await", "wait", "close"},
		"as", "args", "timeout", "progress", "background", "pages", "expect", "transports", "revisions")
	r, scope := s.within(n)
	step := Step{
		Scope:      scope,
		Verb:       Verb(verb),
		Args:       r.arguments(n.Get("args")),
		Timeout:    n.Get("timeout").Positive(DefaultTimeout),
		Progress:   n.Get("progress").Bool(),
		Background: n.Get("background").Bool(),
		AllPages:   word(n.Get("pages"), "value of pages", "one", "all") == "all",
	}
	r.target(&step, n, argument)
	n.Forbid("a "+verb+" step", unusedKeys(step.Verb)...)
	step.Name = s.name(n, step, r.cells)
	if implied.IsProbe(step.Name) {
		cmp.Or(n.Get("as"), n).Errorf("names that begin with %q belong to the recovery probe; choose another with as", implied.ProbePrefix)
	}
	step.Expect = each(n.Get("expect"), func(n *node) StepExpectation { return r.stepExpectation(n, step) })
	s.checkOrder(n, step, r.cells)
	return step
}

func (r reader) target(step *Step, n, argument *node) {
	if argument == nil && slices.Contains([]Verb{VerbCall, VerbList, VerbCancel, VerbAwait, VerbWait}, step.Verb) {
		n.Errorf("%s needs a value, as in %[1]s: …", step.Verb)
		return
	}
	switch step.Verb {
	case VerbCall, VerbCancel, VerbAwait:
		step.Target = argument.Name()
	case VerbList:
		step.Target = word(argument, "list", "tools", "resources", "prompts", "templates")
	case VerbRead:
		step.Target = nameOr(unlessBare(argument), ResourceURI)
	case VerbPrompt:
		step.Target = nameOr(unlessBare(argument), PromptName)
	case VerbListen:
		step.Args = r.filter(n, unlessBare(argument))
	case VerbWait:
		if step.Wait = r.wait(argument); step.Wait.Forever {
			argument.Errorf("a step cannot wait forever; give a duration, or {for: …}")
		}
	case VerbConnect, VerbPing, VerbClose:
		if !argument.IsMapping() || len(argument.Pairs()) > 0 {
			unlessBare(argument).Errorf("%s takes no value; timeout and expect go beside it, not under it", step.Verb)
		}
	}
}

func nameOr(n *node, fallback string) string {
	if n == nil {
		return fallback
	}
	return n.Name()
}

func (r reader) filter(step, filter *node) json.RawMessage {
	if filter == nil {
		filter = step.Get("args")
	} else {
		step.Forbid("a listen step that has its filter as its value", "args")
	}
	if filter == nil || filter.IsNull() {
		return json.RawMessage(`{"toolsListChanged":true}`)
	}
	filter.Allow("toolsListChanged", "promptsListChanged", "resourcesListChanged", "resourceSubscriptions")
	return r.arguments(filter)
}

func (r reader) arguments(n *node) json.RawMessage {
	if len(n.Pairs()) == 0 && !n.IsMapping() {
		return nil
	}
	return r.json(n)
}

func unusedKeys(verb Verb) []string {
	switch verb {
	case VerbCall, VerbPrompt, VerbListen:
		return []string{"pages"}
	case VerbList:
		return []string{"args"}
	case VerbRead, VerbPing:
		return []string{"args", "pages"}
	case VerbConnect, VerbClose:
		return []string{"args", "pages", "progress"}
	case VerbAwait:
		return []string{"args", "pages", "progress", "background"}
	case VerbCancel, VerbWait:
		return []string{"args", "pages", "progress", "background", "timeout", "expect"}
	}
	return nil
}

func (s *stepReader) name(n *node, step Step, in cells) string {
	if as := n.Get("as"); as != nil {
		name := as.Name()
		if s.names.steps[name]&in != 0 {
			as.Errorf("another step is already named %s", yamldoc.Quote(name))
		} else if step.shadowsImplied(name) {
			as.Errorf("%q is the name of the implied step", name)
		}
		s.names.steps.add(name, in)
		return name
	}
	base := string(step.Verb)
	if step.Verb == VerbCall {
		base = step.Target
	}
	name := base
	for s.names.steps[name] != 0 || step.shadowsImplied(name) {
		s.repeats[base]++
		name = base + "-" + strconv.Itoa(s.repeats[base]+1)
	}
	s.names.steps.add(name, in)
	return name
}

func (s Step) shadowsImplied(name string) bool {
	return Verb(name) != s.Verb && (Verb(name) == VerbConnect || Verb(name) == VerbClose)
}

func (s *stepReader) checkOrder(n *node, step Step, in cells) {
	switch {
	case step.Verb == VerbCancel || step.Verb == VerbAwait:
		at := n.Get(string(step.Verb))
		if _, earlier := s.background[step.Target]; !earlier && s.names.steps[step.Target] != 0 {
			at.Errorf("the step %s has ended by now; give it background: true", yamldoc.Quote(step.Target))
		}
		reference{at, "earlier background step", step.Target, &s.background, in}.check()
	case step.Verb == VerbConnect:
		s.closed &^= in
	case step.Verb != VerbWait && s.closed&in != 0:
		n.Errorf("the client is closed by now; only wait, cancel, await and a new connect can follow close")
	case step.Verb == VerbClose:
		s.closed |= in
	}
	// A subscription stays open after its step, so it can be cancelled too.
	if step.Background || step.Verb == VerbListen {
		s.background.add(step.Name, in)
	}
}
