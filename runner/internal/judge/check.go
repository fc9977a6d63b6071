package judge

import (
	"slices"

	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// standingChecks gives each standing rule the function that tests it. A function returns the first breach, with its
// did and should, or the zero finding.
func standingChecks() map[string]func(*evidence) finding {
	return map[string]func(*evidence) finding{
		"nothing-left": (*evidence).checkNothingLeft,
	}
}

// checkFindings are those of the standing checks, apart from rules that the scenario's own expectations found broken.
func (o *evidence) checkFindings(own []finding) []finding {
	var findings []finding
	checks := standingChecks()
	for _, rule := range scenarios.StandingRules() {
		if !o.Scenario.Checks.Has(rule) || slices.ContainsFunc(own, func(f finding) bool { return f.rule == rule }) {
			continue
		}
		if f := checks[rule](o); f.did != "" {
			f.rule, f.standing, f.since = rule, true, 2
			findings = append(findings, f)
		}
	}
	return findings
}

func (o *evidence) checkNothingLeft() finding {
	return finding{did: o.leak(), should: "ended with the client"}
}
