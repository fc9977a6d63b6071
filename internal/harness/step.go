package harness

import (
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// OrderFor words a step as an order, as far as the step alone says: without an id, a client, a server or a target.
func OrderFor(step scenarios.Step) Order {
	order := Order{Op: string(step.Verb), TimeoutMs: max(step.Timeout.Milliseconds(), 1), Progress: step.Progress}
	switch step.Verb {
	case scenarios.VerbCall, scenarios.VerbPrompt, scenarios.VerbListen:
		if order.Name, order.Args = step.Target, step.Args; step.Args == nil {
			order.Args = []byte("{}")
		}
	case scenarios.VerbRead:
		order.URI = step.Target
	case scenarios.VerbList:
		if order.Kind, order.Pages = step.Target, "one"; step.AllPages {
			order.Pages = "all"
		}
	}
	return order
}

// OptionsFor gives the connect options that a scenario asks for, under the names that a hello lists.
func OptionsFor(client scenarios.Client, transport results.Transport) map[string]any {
	options := map[string]any{}
	set := func(name string, value any, wanted bool) {
		if wanted {
			options[name] = value
		}
	}
	set("headers", client.Headers, len(client.Headers) > 0 && transport == results.HTTP)
	set("keepalive", client.Keepalive.Milliseconds(), client.Keepalive > 0)
	set("max-retries", client.MaxRetries, client.MaxRetries != nil && transport == results.HTTP)
	set("stderr", client.Stderr, client.Stderr != "" && transport == results.Stdio)
	set("elicitation", client.Elicitation, client.Elicitation != "")
	set("sampling", true, client.Sampling)
	set("roots", true, client.Roots)
	set("auto", true, client.Auto)
	return options
}
