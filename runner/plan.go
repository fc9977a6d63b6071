// Package runner plans the cells of a matrix, drives a client through them and judges what it did.
package runner

import (
	"cmp"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Case is a cell that has yet to be given a client.
type Case struct {
	Scenario  *scenarios.Scenario
	Transport results.Transport
	Revision  results.Revision
}

// Key names the cell that a client makes of the case.
func (c Case) Key(client string) results.Key {
	return results.Key{Scenario: c.Scenario.ID, Client: client, Transport: c.Transport, Revision: c.Revision}
}

// Plan lists the cases of some scenarios that lie within a scope.
func Plan(all []*scenarios.Scenario, within scenarios.Scope) []Case {
	var cases []Case
	for _, scenario := range all {
		for _, transport := range results.Transports() {
			for _, revision := range results.Revisions() {
				if scenario.Covers(transport, revision) && within.Covers(transport, revision) {
					cases = append(cases, Case{scenario, transport, revision})
				}
			}
		}
	}
	return cases
}

// longestFirst orders cases so that those which mostly wait do so while the others work.
func longestFirst(cases []Case) []Case {
	return slices.SortedStableFunc(slices.Values(cases), func(a, b Case) int {
		return cmp.Compare(likelyWait(b.Scenario), likelyWait(a.Scenario))
	})
}

// likelyWait guesses from a scenario's own times. A deadline is shortened only where some client waits it out.
func likelyWait(scenario *scenarios.Scenario) time.Duration {
	var total time.Duration
	for _, step := range scenario.Steps {
		switch {
		case step.Wait != nil:
			total += step.Wait.Duration + step.Wait.Max/2
		case step.Verb == scenarios.VerbClose:
			total += 5 * time.Second
		case step.Timeout != scenarios.DefaultTimeout:
			total += step.Timeout
		}
	}
	for _, fault := range scenario.Faults {
		for _, action := range fault.Do {
			if action.Wait != nil {
				total += action.Wait.Duration + time.Second
			} else if action.Repeat != nil {
				total += action.Repeat.Every * time.Duration(action.Repeat.Times)
			}
		}
	}
	return total + scenario.Settle + time.Duration(len(scenario.Expect))*time.Second
}

// writesToStderr reports whether a case will make process-wide output, and so has to run alone.
func (c Case) writesToStderr() bool {
	return c.Transport == results.Stdio && slices.ContainsFunc(c.Scenario.Faults, func(f scenarios.Fault) bool { return anyStderr(f.Do) })
}

func anyStderr(actions []scenarios.Action) bool {
	return slices.ContainsFunc(actions, func(a scenarios.Action) bool {
		return (a.Raw != nil && a.Raw.Stderr) || (a.Repeat != nil && anyStderr(a.Repeat.Do))
	})
}
