package runner

import (
	"cmp"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// bulkySize is the size of a reply from which a harness grows by many times as much, and stays so.
const bulkySize = 1 << 20

// inRunningOrder starts with the cases that need a new process, while no warm one stands idle beside it. Those that
// mostly wait are next, to do so while the others work. Bulky ones are last, as they end the warm processes.
func inRunningOrder(cases []Case) []Case {
	stage := func(c Case) int {
		switch {
		case c.bulky():
			return 2
		case c.needsNewProcess():
			return 0
		}
		return 1
	}
	return slices.SortedStableFunc(slices.Values(cases), func(a, b Case) int {
		return cmp.Or(cmp.Compare(stage(a), stage(b)), cmp.Compare(likelyWait(b.Scenario), likelyWait(a.Scenario)))
	})
}

// likelyWait guesses from a scenario's own times. A deadline is shortened only where some client waits it out.
func likelyWait(scenario *scenarios.Scenario) time.Duration {
	var total time.Duration
	shortened := false
	for _, step := range scenario.Steps {
		switch {
		case step.Wait != nil:
			total += step.Wait.Duration + step.Wait.Max/2
		case step.Verb == scenarios.VerbClose:
			total += 5 * time.Second
		case step.Timeout != scenarios.DefaultTimeout:
			total, shortened = total+step.Timeout, true
		}
	}
	for _, fault := range scenario.Faults {
		for _, action := range fault.Do {
			switch {
			case action.Wait != nil && action.Wait.Forever && !shortened:
				total += scenarios.DefaultTimeout
			case action.Wait != nil:
				total += action.Wait.Duration + time.Second
			case action.Repeat != nil:
				total += action.Repeat.Every * time.Duration(action.Repeat.Times)
			case action.Close != "":
				// A client that misses the end waits out the deadline, and then the probe's.
				total += time.Second
			}
		}
	}
	return total + scenario.Settle + time.Duration(len(scenario.Expect))*time.Second
}

// needsNewProcess reports whether a case is known to disturb the process that it runs in.
func (c Case) needsNewProcess() bool {
	writesToStderr := func(a scenarios.Action) bool { return a.Raw != nil && a.Raw.Stderr }
	return c.bulky() || (c.Transport == results.Stdio && c.anyAction(writesToStderr))
}

// bulky reports whether a case takes so much memory that it is its client's only one while it runs.
func (c Case) bulky() bool {
	return c.anyAction(func(a scenarios.Action) bool { return a.Reply != nil && a.Reply.Pad >= bulkySize })
}

func (c Case) anyAction(matches func(scenarios.Action) bool) bool {
	var deeply func(scenarios.Action) bool
	deeply = func(a scenarios.Action) bool {
		return matches(a) || (a.Repeat != nil && slices.ContainsFunc(a.Repeat.Do, deeply))
	}
	return slices.ContainsFunc(c.Scenario.Faults, func(f scenarios.Fault) bool { return slices.ContainsFunc(f.Do, deeply) })
}
