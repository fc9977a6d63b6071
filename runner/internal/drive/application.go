package drive

import (
	"context"
	"regexp"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/match"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/subject"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/judge"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// This file has what differs for a subject that is a whole application.

const (
	// startTime bounds how long an application may take to come to the server.
	startTime = time.Minute
	// leastConnectTime leaves room for the rest of an application's start, which would make a prompt error look like a timeout.
	leastConnectTime = 8 * time.Second
)

// ApplicationLacks says what a scenario, narrowed to a variant, needs that no application has. It is empty if there is nothing.
func ApplicationLacks(scenario *scenarios.Scenario) string {
	for i, step := range scenario.Steps {
		usedBefore := slices.ContainsFunc(scenario.Steps[:i], func(s scenarios.Step) bool { return s.Verb == scenarios.VerbList || s.Verb == scenarios.VerbCall })
		switch {
		case step.Background:
			return "an agent takes one step at a time"
		case step.Progress:
			return "an agent does not give its model a call's progress"
		case step.Verb == scenarios.VerbList && (step.Target != "tools" || usedBefore):
			return "an agent lists only its tools, and at a time of its own choosing"
		case step.Verb == scenarios.VerbCall && !plainName.MatchString(step.Target):
			return "an agent gives its model another name for the tool " + step.Target
		}
		for _, expectation := range step.Expect {
			if unseen := unseenInApplication(step, expectation, oneDeadline(scenario)); unseen != "" {
				return unseen
			}
		}
	}
	if slices.ContainsFunc(scenario.Expect, func(e scenarios.Expectation) bool { return e.Wire == nil }) {
		return "an agent does not give its model notifications or diagnostics"
	}
	return ""
}

// plainName matches the names of tools that every model's API takes as they are.
var plainName = regexp.MustCompile(`^\w{1,40}$`)

func unseenInApplication(step scenarios.Step, e scenarios.StepExpectation, deadline time.Duration) string {
	beyondText := slices.ContainsFunc(e.Result, func(field match.Field) bool { return field.Name != "/content/0/text" && field.Name != "/isError" })
	asksAboutError := e.Code != nil || e.Status != 0 || e.Challenge != "" || e.Message != nil
	switch {
	case step.Verb == scenarios.VerbClose:
		return "an agent closes its client only as part of its own end"
	case slices.Equal(e.Outcomes, []results.Outcome{results.Timeout}) && step.Timeout != deadline:
		return "an agent has one deadline for all steps, and the scenario needs another for " + step.Name
	case step.Verb != scenarios.VerbCall && (asksAboutError || e.Within != 0):
		return "an agent does not tell its model how or when connecting failed"
	case beyondText:
		return "an agent gives its model a text of its own making, and not a result's fields"
	case slices.ContainsFunc(e.Items, func(name string) bool { return !plainName.MatchString(name) }):
		return "an agent gives its model other names for the scenario's tools"
	}
	return ""
}

// oneDeadline is the deadline that an application gets at its start, for all steps: the shortest that a step asks for.
func oneDeadline(scenario *scenarios.Scenario) time.Duration {
	var deadlines []time.Duration
	for _, step := range scenario.Steps {
		switch step.Verb {
		case scenarios.VerbCall:
			deadlines = append(deadlines, step.Timeout)
		case scenarios.VerbConnect, scenarios.VerbList:
			deadlines = append(deadlines, max(step.Timeout, leastConnectTime))
		}
	}
	if deadlines == nil {
		return scenarios.DefaultTimeout
	}
	return slices.Min(deadlines)
}

// fitToApplication gives a step the deadline that the application really has.
func (c *cell) fitToApplication(op *operation) {
	if op.step.Verb == scenarios.VerbClose {
		return
	}
	op.step.Timeout = oneDeadline(c.Scenario)
	op.order.TimeoutMs = op.step.Timeout.Milliseconds()
	if op.step.Verb == scenarios.VerbConnect {
		op.order.Tools = []string{scenarios.WorkTool, scenarios.PingTool}
		for _, tool := range c.Scenario.Server.Tools {
			definition, _ := jsondoc.Parse(tool)
			op.order.Tools = append(op.order.Tools, jsondoc.GetString(definition, "/name"))
		}
	}
}

// awaitStart starts a connect's clock when the application first comes to the server. It returns the order's reply.
func (c *cell) awaitStart(op *operation, replies <-chan subject.Line) <-chan subject.Line {
	ctx, stop := context.WithTimeout(c.ctx, startTime)
	defer stop()
	relayed := make(chan subject.Line, 1)
	go func() {
		defer stop()
		select {
		case reply := <-replies:
			relayed <- reply
		case <-c.ctx.Done():
		}
	}()
	c.log.WaitFor(ctx, func(e recording.Entry) bool {
		return e.At >= op.seen.Began && (e.Type == results.EventReceive || e.Type == results.EventProcess)
	})
	came := time.Now()
	op.seen.Began = c.log.At(came)
	// The application set its own timer a little earlier. Without this allowance, its timeout would pass for a prompt error.
	op.began = came.Add(-op.step.Timeout / 10)
	return relayed
}

// unwrapped finds the server's own text in what a model was told, around which an application may put words of its own.
func (c *cell) unwrapped(op *operation, result any) any {
	told := jsondoc.GetString(result, "/content/0/text")
	own := judge.LongestIn(told, judge.ResultTexts(c.Scenario, c.log.Recording(), op.step.Name))
	if own == "" {
		return result
	}
	changed, _ := jsondoc.Set(result, "/content/0/text", own) // The text is there.
	return changed
}
