// Package judge turns what was seen in a cell into its verdict. It runs nothing.
package judge

import (
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Observation is all that was seen in one run of a cell.
type Observation struct {
	// Scenario is narrowed to the cell's transport and revision.
	Scenario *scenarios.Scenario
	Revision results.Revision
	Log      *trace.Log
	// Agent is whether the client is an agent framework, as its hello says.
	Agent bool
	// Entries ends where the scenario's clients were done with: what the probe's new client does is not theirs.
	Entries []trace.Entry

	Steps    []Step
	Probe    []Step
	Recovery results.Recovery
	// Connected is whether the probe had a client to try: the last connect worked, and no step closed it.
	Connected   bool
	Diagnostics []results.Diagnostic
	Notes       []string

	// Unsupported says what the client lacks; Broke, why the cell says nothing about it; Crash, how its process died.
	Unsupported, Broke, Crash string
}

// Step is how one step went.
type Step struct {
	results.Step
	Verb    scenarios.Verb
	Implied bool
	// Late is whether the reply came at the deadline or after it.
	Late bool
	// Result is the value that the caller got.
	Result any
	// Began and Ended are on the log's clock.
	Began, Ended float64
}

func (s Step) elapsed() time.Duration { return milliseconds(s.Ended - s.Began) }

func milliseconds(count float64) time.Duration {
	return time.Duration(count * float64(time.Millisecond))
}

func (o *Observation) step(name string) (Step, bool) {
	if i := slices.IndexFunc(o.Steps, func(s Step) bool { return s.Name == name }); i >= 0 {
		return o.Steps[i], true
	}
	return Step{}, false
}

// firings returns the moments at which a fault fired; with an empty name, any fault.
func (o *Observation) firings(fault string) []trace.Entry {
	return filter(o.Entries, func(e trace.Entry) bool {
		return e.Type == results.EventFault && (fault == "" || e.Fault == fault)
	})
}

func filter[T any](all []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range all {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
