package judge

import (
	"net/http"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Awaits reports whether something that the scenario expects has yet to arrive. Before the clients are closed, what
// only closing brings is not awaited.
func Awaits(o *Observation, closed bool) bool {
	for _, expectation := range o.Scenario.Expect {
		if comesWithClose(o.Log, expectation.Wire) == closed && len(o.matches(expectation)) < expectation.Count.Min {
			return true
		}
	}
	if closed {
		return false
	}
	for _, demand := range stepDemands(o.Scenario) {
		if len(progressOf(o.Entries, demand.step)) < len(demand.Progress) {
			return true
		}
	}
	for _, fault := range o.Scenario.Faults {
		if !fault.Optional && len(o.firings(fault.Name)) == 0 {
			return true
		}
	}
	return slices.ContainsFunc(o.Scenario.Requires, func(r scenarios.Requirement) bool {
		return !comesWithClose(o.Log, &r.Wire) && !slices.ContainsFunc(o.Entries, func(e trace.Entry) bool { return o.Log.Matches(&r.Wire, e) })
	})
}

// TowardsLimits counts the events that have brought an expectation nearer to its upper limit, without passing it.
func TowardsLimits(o *Observation) int {
	total := 0
	for _, expectation := range o.Scenario.Expect {
		if limit := expectation.Count.Max; limit > 0 {
			total += min(len(o.matches(expectation)), limit)
		}
	}
	return total
}

func comesWithClose(log *trace.Log, matcher *scenarios.Matcher) bool {
	if matcher == nil {
		return false
	}
	return (matcher.Process != "" && matcher.Process != trace.ProcessStart) ||
		(matcher.Verb != nil && log.TextHolds(matcher.Verb, http.MethodDelete))
}

// LongestGap is the most time that an expectation asks the client to wait.
func LongestGap(scenario *scenarios.Scenario) time.Duration {
	var longest time.Duration
	for _, expectation := range scenario.Expect {
		longest = max(longest, expectation.MinGap)
	}
	return longest
}
