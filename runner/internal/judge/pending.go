package judge

import (
	"net/http"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/match"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Awaits reports whether something that the scenario expects has yet to arrive. Before the clients are closed, what
// only closing brings is not awaited.
func Awaits(scenario *scenarios.Scenario, recorded *recording.Recording, closed bool) bool {
	o := soFar(scenario, recorded)
	for _, expectation := range o.Scenario.Expect {
		if comesWithClose(expectation.Wire) == closed && len(o.matches(expectation)) < expectation.Count.Min {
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
		return !comesWithClose(&r.Wire) && !slices.ContainsFunc(o.Entries, func(e recording.Entry) bool { return e.Matches(&r.Wire, o.Recording.Lookup) })
	})
}

// TowardsLimits counts the events that have brought an expectation nearer to its upper limit, without passing it.
func TowardsLimits(scenario *scenarios.Scenario, recorded *recording.Recording) int {
	o, total := soFar(scenario, recorded), 0
	for _, expectation := range o.Scenario.Expect {
		if limit := expectation.Count.Max; limit > 0 {
			total += min(len(o.matches(expectation)), limit)
		}
	}
	return total
}

// soFar is the evidence of a cell that is still running, whose scenario is narrowed already.
func soFar(scenario *scenarios.Scenario, recorded *recording.Recording) *evidence {
	return withEntries(scenario, &Observation{Recording: recorded}, recorded.Entries)
}

func comesWithClose(matcher *match.Matcher) bool {
	if matcher == nil {
		return false
	}
	return (matcher.Process != "" && matcher.Process != recording.ProcessStart) ||
		(matcher.Verb != nil && matcher.Verb.HoldsFor(http.MethodDelete, new(recording.Recording).Lookup))
}

// LongestGap is the most time that an expectation asks the client to wait.
func LongestGap(scenario *scenarios.Scenario) time.Duration {
	var longest time.Duration
	for _, expectation := range scenario.Expect {
		longest = max(longest, expectation.MinGap)
	}
	return longest
}
