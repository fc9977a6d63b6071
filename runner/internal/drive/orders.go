package drive

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/subject"
	"github.com/mcpmatrix/mcp-matrix/internal/template"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func wantsNotifications(scenario *scenarios.Scenario) bool {
	return slices.ContainsFunc(scenario.Steps, func(s scenarios.Step) bool { return s.Verb == scenarios.VerbListen }) ||
		slices.ContainsFunc(scenario.Expect, func(e scenarios.Expectation) bool { return e.Notifications != nil })
}

func (c *cell) order(step scenarios.Step, client string) subject.Order {
	order := step.Order()
	order.ID, order.Client = c.session.NewID(), client
	if order.Args != nil {
		order.Args = c.arguments(step)
	}
	if step.Verb == scenarios.VerbConnect {
		order.Transport, order.Revision, order.URL, order.Command = c.Variant.Transport, c.Variant.Revision, c.server.URL, c.server.Command
		order.Options = c.Scenario.Client.Options(c.Variant)
		c.tokenStore = cmp.Or(c.tokenStore, client)
		maps.Copy(order.Options, c.Scenario.Client.Auth.Options(scenarios.AuthPlace{Issuer: c.server.Issuer, Store: c.tokenStore}))
		if wantsNotifications(c.Scenario) {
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
	_, marked := jsondoc.Get(arguments, "/"+scenarios.MarkerArgument)
	if err == nil && step.TakesMarker() && !marked {
		arguments, err = jsondoc.Set(arguments, "/"+scenarios.MarkerArgument, fmt.Sprintf("%s@%d", step.Name, c.server.Port))
	}
	if err != nil {
		c.run.Broke = fmt.Sprintf("the args of %s: %v", step.Name, err)
		return []byte("{}")
	}
	return jsondoc.Encode(arguments)
}

func describe(step scenarios.Step) string {
	return strings.TrimSpace(string(step.Verb)+" "+step.Target) + ", deadline " + step.Timeout.String()
}
