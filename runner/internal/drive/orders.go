package drive

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/harness"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/template"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func wantsNotifications(scenario *scenarios.Scenario) bool {
	return slices.ContainsFunc(scenario.Steps, func(s scenarios.Step) bool { return s.Verb == scenarios.VerbListen }) ||
		slices.ContainsFunc(scenario.Expect, func(e scenarios.Expectation) bool { return e.Notifications != nil })
}

func (c *cell) order(step scenarios.Step, client string) harness.Order {
	order := harness.OrderFor(step)
	order.ID, order.Client = c.session.NewID(), client
	if order.Args != nil {
		order.Args = c.arguments(step)
	}
	if step.Verb == scenarios.VerbConnect {
		order.Transport, order.Revision, order.URL, order.Command = c.Transport, c.Revision, c.server.URL, c.server.Command
		if order.Options = harness.OptionsFor(c.Scenario.Client, c.Transport); wantsNotifications(c.Scenario) {
			order.Options["notifications"] = true
		}
	}
	return order
}

// arguments expands a step's args, and gives a call of one of the server's own tools its marker.
func (c *cell) arguments(step scenarios.Step) []byte {
	var arguments any = jsondoc.Object{}
	var err error
	if step.Args != nil {
		arguments, err = template.JSON(step.Args, c.log.Lookup)
	}
	_, marked := jsondoc.Get(arguments, "/"+trace.MarkerArgument)
	if ours := step.Target == scenarios.WorkTool || step.Target == scenarios.PingTool; err == nil && step.Verb == scenarios.VerbCall && ours && !marked {
		arguments, err = jsondoc.Set(arguments, "/"+trace.MarkerArgument, fmt.Sprintf("%s@%d", step.Name, c.server.Port))
	}
	if err != nil {
		c.run.Broke = fmt.Sprintf("the args of %s: %v", step.Name, err)
		return []byte("{}")
	}
	return jsondoc.Encode(arguments)
}

// signature says how the wire layer knows an order's messages.
func signature(order harness.Order) trace.Signature {
	switch scenarios.Verb(order.Op) {
	case scenarios.VerbConnect:
		return trace.Signature{Methods: []string{trace.Discover, trace.Initialize, trace.Initialized}}
	case scenarios.VerbCall:
		arguments, _ := jsondoc.Parse(order.Args)
		marker := jsondoc.GetString(arguments, "/"+trace.MarkerArgument)
		return trace.Signature{Marker: marker, Methods: []string{trace.CallTool}, Tool: order.Name}
	case scenarios.VerbList:
		return trace.Signature{Methods: []string{strings.Replace(order.Kind, "templates", "resources/templates", 1) + "/list"}}
	case scenarios.VerbRead:
		return trace.Signature{Methods: []string{"resources/read"}}
	case scenarios.VerbPrompt:
		return trace.Signature{Methods: []string{"prompts/get"}}
	case scenarios.VerbListen:
		return trace.Signature{Methods: []string{trace.Listen}}
	case scenarios.VerbPing:
		return trace.Signature{Methods: []string{"ping"}}
	}
	return trace.Signature{Deletes: true}
}

func describe(step scenarios.Step) string {
	return strings.TrimSpace(string(step.Verb)+" "+step.Target) + ", deadline " + step.Timeout.String()
}
