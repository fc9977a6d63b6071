package scenarios

import (
	"math"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/match"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/subject"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func (r reader) stepExpectation(n *node, step Step) StepExpectation {
	tests := []string{"outcome", "code", "status", "challenge", "within", "message", "result", "items", "progress"}
	n.Allow(append(tests, "rule", "transports", "revisions")...)
	if !slices.ContainsFunc(tests, func(key string) bool { return n.Get(key) != nil }) {
		n.Errorf("this expects nothing; add one of %s", strings.Join(tests, ", "))
	}
	r, scope := r.within(n)
	expect := StepExpectation{
		Scope: scope,
		Rule:  readRule(n.Get("rule")),
		Outcomes: choose(n.Get("outcome"), results.Outcomes(), func(n *node) results.Outcome {
			return word(n, "outcome", results.Outcomes()...)
		}),
		Status:    n.Get("status").Int(100, 999),
		Challenge: n.Get("challenge").Name(),
		Within:    n.Get("within").Positive(0),
		Message:   r.textValue(n.Get("message")),
		Result:    r.pointerFields(n.Get("result")),
	}
	if code := n.Get("code"); code != nil {
		expect.Code = new(int64(code.Int(math.MinInt, math.MaxInt)))
	}
	if items := n.Get("items"); items != nil {
		expect.Items = append([]string{}, each(items, (*node).Text)...)
	}
	if progress := n.Get("progress"); progress != nil {
		expect.Progress = append([]float64{}, each(progress, (*node).Float)...)
	}
	r.needs(n.Key("challenge"), `"challenge"`, protocol.HTTP)
	checkStepExpectation(n, step, expect)
	return expect
}

func checkStepExpectation(n *node, step Step, expect StepExpectation) {
	if len(expect.Result) == 0 {
		n.Get("result").Errorf("this tests nothing; name a JSON Pointer and its value")
	}
	if step.Verb == VerbAwait {
		return
	}
	if step.Verb != VerbList {
		n.Forbid("a step that is not a list", "items")
	}
	if !step.Progress {
		n.Key("progress").Errorf("the step asks for no progress; give it progress: true")
	}
}

// expectations reads one item of the scenario's "expect", which stands for several when it lists notifications.
func (r reader) expectations(n *node) []Expectation {
	wireKeys := []string{"after", "before", "min-gap", "each", "distinct"}
	n.Allow(append([]string{"wire", "notifications", "diagnostics", "message", "level", "count", "rule", "transports", "revisions"}, wireKeys...)...)
	r, scope := r.within(n)
	expect := Expectation{Scope: scope, Rule: readRule(n.Get("rule")), Count: readCount(n.Get("count"))}
	kind := n.OneOf("wire", "notifications", "diagnostics")
	if kind != "diagnostics" {
		n.Forbid(kind, "message", "level")
	}
	switch kind {
	case "wire":
		r.wire(n, &expect)
	case "notifications":
		n.Forbid("notifications", wireKeys...)
		return r.notifications(n, expect)
	case "diagnostics":
		n.Forbid("diagnostics", wireKeys...)
		r.diagnostics(n, &expect)
	}
	return []Expectation{expect}
}

func (r reader) wire(n *node, expect *Expectation) {
	expect.Wire = new(r.matcher(n.Get("wire")))
	r.checkTool(n.Get("wire").Get("tool"))
	if expect.Wire.Process != "" {
		n.Forbid("a process event", "each", "distinct")
	}
	expect.After, expect.Before = r.anchor(n.Get("after")), r.anchor(n.Get("before"))
	expect.MinGap = n.Get("min-gap").Positive(0)
	if every := n.Get("each"); every != nil {
		every.Forbid("each, which tests a message", "process", "disconnect")
		expect.Each = new(r.matcher(every))
	}
	expect.Distinct = readPointer(n.Get("distinct"))
	if expect.Distinct == "" {
		n.Get("distinct").Expected("a JSON Pointer such as /id")
	}
}

// checkTool refuses a near miss of a tool that a step calls, which under count: 0 would pass for ever.
func (r reader) checkTool(n *node) {
	if !n.IsScalar() || !n.Clean() {
		return
	}
	called := []string{PingTool}
	for _, step := range r.scenario.Steps {
		if step.Verb == VerbCall {
			called = append(called, step.Target)
		}
	}
	slices.Sort(called)
	if called = slices.Compact(called); nearMiss(n.Text(), called) {
		n.Unknown("tool", n.Text(), called)
	}
}

func readCount(n *node) Count {
	if n == nil {
		return Count{1, Unbounded}
	}
	if !n.IsMapping() {
		exact := n.Int(0, math.MaxInt32)
		return Count{exact, exact}
	}
	if n.Allow("min", "max") && len(n.Pairs()) == 0 {
		n.Errorf("a count needs min, max or both")
	}
	count := Count{n.Get("min").Int(0, math.MaxInt32), Unbounded}
	if most := n.Get("max"); most != nil {
		count.Max = most.Int(count.Min, math.MaxInt32)
	}
	return count
}

func (r reader) anchor(n *node) *Anchor {
	switch {
	case n == nil:
		return nil
	case n.IsMapping():
		return &Anchor{Matcher: new(r.matcher(n))}
	}
	return &Anchor{Fault: r.faultName(n)}
}

func isNone(n *node) bool {
	return n.Is("none") || (n.IsBool() && !n.Bool()) || (n.IsList() && len(n.List()) == 0)
}

func (r reader) notifications(n *node, expect Expectation) []Expectation {
	list := n.Get("notifications")
	if isNone(list) {
		n.Forbid("none, which is a count of 0", "count")
		expect.Notifications, expect.Count = &match.Matcher{}, Count{}
		return []Expectation{expect}
	}
	if list.IsNull() || list.IsBool() {
		list.Expected("a method, a matcher, a list of those, or none")
	}
	return each(list, func(item *node) Expectation {
		if !item.IsMapping() {
			checkMethod(item, item.Name())
			expect.Notifications = &match.Matcher{Method: r.textValue(item)}
		} else if item.Allow("method", "step", "json") {
			expect.Notifications = new(r.matcher(item))
		}
		return expect
	})
}

func (r reader) diagnostics(n *node, expect *Expectation) {
	expect.Message, expect.Level = r.textValue(n.Get("message")), word(n.Get("level"), "level", subject.LogLevels()...)
	if client := &r.scenario.Client; expect.Level != "" && (client.LogLevel == "" || !subject.AtLeast(expect.Level, client.LogLevel)) {
		client.LogLevel = expect.Level
	}
	expect.Diagnostics = results.Channels()
	switch list := n.Get("diagnostics"); {
	case isNone(list):
		n.Forbid("none, which is a count of 0", "count")
		expect.Count = Count{}
	case list.Is("any") || list.IsBool():
	default:
		expect.Diagnostics = choose(list, results.Channels(), func(n *node) results.Channel {
			return word(n, "channel", results.Channels()...)
		})
	}
	if expect.Level != "" && !slices.Contains(expect.Diagnostics, results.Log) {
		n.Get("level").Errorf("only log lines have a level; add log to diagnostics")
	}
}
