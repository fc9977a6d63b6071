package judge

import (
	"net/http"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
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

// Doubtful reports whether a busy machine, or a neighbour in the same process, could have caused what was seen, or
// whether the verdict is an accusation. Such a cell is run again alone.
func Doubtful(o *Observation, cell results.Cell) bool {
	if cell.Verdict == results.Fail || cell.Verdict == results.Warn || cell.Verdict == results.Inconclusive {
		return true
	}
	if slices.ContainsFunc(o.Steps, func(s Step) bool { return s.Outcome == results.Timeout && !o.withheld(s) }) {
		return true
	}
	if slices.ContainsFunc(stepDemands(o.Scenario), func(d stepDemand) bool {
		step, _ := o.step(d.step)
		return d.Within != 0 && step.elapsed() > d.Within && step.Outcome != results.Timeout
	}) {
		return true
	}
	return !o.Recovery.Recovered() && slices.ContainsFunc(o.Probe, func(s Step) bool {
		return s.Outcome == results.Timeout && o.answered(s)
	})
}

// withheld reports whether a fault took a step's request and sent no whole reply before the step ended.
func (o *Observation) withheld(step Step) bool {
	return !o.answered(step) && slices.ContainsFunc(o.firings(""), func(e trace.Entry) bool { return e.Step == step.Name })
}

func (o *Observation) answered(step Step) bool {
	own := o.Log.Requests(step.Name)
	return slices.ContainsFunc(o.Log.Entries(), func(e trace.Entry) bool {
		return e.At >= step.Began && e.At < step.Ended && slices.ContainsFunc(e.Sent, func(s trace.Sent) bool {
			return s.Method == "" && len(own) > 0 && sameID(s.ID, own[len(own)-1].ID)
		})
	})
}
