package judge

import (
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// longestOwnTime stands for the timers that an SDK has of its own, and that no scenario names.
const longestOwnTime = 3 * time.Second

// Limit is a stretch of a run in which a slow machine could have changed the result.
type Limit struct {
	// From and To are on the recording's clock.
	From, To float64
	// Length is the time that the client was given.
	Length time.Duration
}

// Limits lists the steps that gave no result in time, and the pauses that the client had to keep after a fault.
// deadlines has the deadline of each step, by its name.
func Limits(scenario *scenarios.Scenario, observation *Observation, deadlines map[string]time.Duration) []Limit {
	o := newEvidence(scenario, observation)
	var limits []Limit
	for _, step := range slices.Concat(o.Steps, o.Probe) {
		if step.Late || step.Outcome != results.Result {
			limits = append(limits, Limit{step.Began, step.Ended, deadlines[step.Name]})
		}
	}
	for _, demand := range stepDemands(o.Scenario) {
		if step, _ := o.step(demand.step); demand.Within != 0 && step.elapsed() > demand.Within {
			limits = append(limits, Limit{step.Began, step.Ended, demand.Within})
		}
	}
	// A starved client that does not wait looks like one that does.
	if gap := LongestGap(o.Scenario); gap > 0 {
		for _, fired := range o.firings("") {
			limits = append(limits, Limit{fired.At, fired.At + float64(gap.Milliseconds()), gap})
		}
	}
	return limits
}

// ShortestTime is the shortest deadline or interval that a scenario gives the client.
func ShortestTime(scenario *scenarios.Scenario) time.Duration {
	times := slices.Concat(
		[]time.Duration{longestOwnTime, scenario.Client.Keepalive},
		lists.Map(scenario.Steps, func(s scenarios.Step) time.Duration { return s.Timeout }),
		lists.Map(scenario.Expect, func(e scenarios.Expectation) time.Duration { return e.MinGap }),
	)
	return slices.Min(lists.Filter(times, func(t time.Duration) bool { return t > 0 }))
}
