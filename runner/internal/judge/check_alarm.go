package judge

import (
	"fmt"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// acceptanceRules demand that a client accepts what a server may legally send.
func acceptanceRules() []string {
	return []string{"valid-message", "stdio-framing", "sse-framing", "sse-priming", "json-and-sse", "default-dialect"}
}

// inputWasLegal reports whether no fault fired, or each step's outcome was demanded because the input was legal.
func (o *evidence) inputWasLegal() bool {
	// An SDK may report the 401 with which a login begins.
	if o.Scenario.Server.OAuth != nil {
		return false
	}
	if len(o.firings("")) == 0 {
		return len(o.Scenario.Server.Tools) == 0
	}
	demands := slices.DeleteFunc(o.demands(), func(d stepDemand) bool { return len(d.Outcomes) == 0 })
	return len(demands) > 0 && !slices.ContainsFunc(demands, func(d stepDemand) bool { return !slices.Contains(acceptanceRules(), d.Rule) })
}

// checkFalseAlarm counts errors alone, since a warning of something unusual is fair. Where a step failed, that is the finding.
func (o *evidence) checkFalseAlarm() finding {
	failed := slices.ContainsFunc(o.Steps, func(s Step) bool { return s.Outcome != results.Result || s.Verb == scenarios.VerbClose && !s.Implied })
	asksItself := slices.ContainsFunc(o.Scenario.Expect, func(e scenarios.Expectation) bool { return len(e.Diagnostics) > 0 })
	if failed || asksItself || !o.inputWasLegal() || o.traffic().garbled {
		return finding{}
	}
	for _, e := range o.matches(scenarios.Expectation{Diagnostics: []results.Channel{results.Callback, results.Log}, Level: "error"}) {
		return finding{
			did:    fmt.Sprintf("the SDK reported the error %q, although all that the server sent was legal", shortened(e.Text)),
			should: "reported no error",
		}
	}
	return finding{}
}
