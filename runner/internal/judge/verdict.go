package judge

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Cell judges an observation. The caller gives the result its key.
func Cell(o *Observation) results.Cell {
	cell := results.Cell{
		Negotiated:  o.negotiated(),
		Recovery:    o.Recovery,
		Diagnostics: o.Diagnostics,
		Steps:       reported(o.Steps),
		Notes:       append(slices.Clone(o.Notes), o.undelivered()...),
	}
	if len(o.Probe) > 0 && o.Probe[0].Outcome != results.Result {
		cell.Probe = reported(o.Probe)
	}
	if cell.Verdict, cell.Reason = o.unjudgeable(); cell.Verdict != "" {
		// A recovery from a fault that may not have happened must not look like one.
		cell.Recovery = ""
		return cell
	}
	cell.Verdict, cell.NoClient = results.Pass, !o.Connected && o.Crash == ""
	for _, finding := range o.findings() {
		finding.Level = scenarios.LevelOf(finding.Rule, cmp.Or(cell.Negotiated, o.Revision))
		if verdict := finding.Level.WhenBroken(); verdict.WorseThan(cell.Verdict) {
			cell.Verdict = verdict
		}
		cell.Findings = append(cell.Findings, finding)
	}
	if silent := o.unfiredFault(); silent != "" && cell.Verdict == results.Pass {
		cell.Verdict, cell.Reason, cell.Recovery = results.Inconclusive, neverFired(silent), ""
	}
	return cell
}

func reported(steps []Step) []results.Step {
	kept := []results.Step{}
	for _, step := range steps {
		// Whether closing a connection that is already dead counts as an error is a race in most SDKs, and no finding.
		routine := step.Outcome == results.Result || (step.Verb == scenarios.VerbClose && step.Outcome == results.Error)
		if !step.Implied || !routine {
			kept = append(kept, step.Step)
		}
	}
	return kept
}

// unjudgeable gives the verdict of a cell in which the scenario's question was never put to the client.
func (o *Observation) unjudgeable() (results.Verdict, string) {
	faulted := len(o.firings("")) > 0
	switch {
	case o.Unsupported != "":
		return results.Skip, o.Unsupported
	case o.Broke != "":
		return results.Inconclusive, o.Broke
	case o.Log.Overflowed():
		return results.Inconclusive, fmt.Sprintf("the transcript outgrew %d events or %d MiB", trace.MaxEntries, trace.MaxBytes>>20)
	case o.Crash != "" && !faulted && len(o.Scenario.Faults) > 0:
		return results.Inconclusive, "the harness died before any fault: " + o.Crash
	case !faulted && len(o.Steps) > 0 && o.Steps[0].Implied && o.Steps[0].Outcome != results.Result:
		return results.Inconclusive, fmt.Sprintf("connecting failed before any fault (%s): %s", o.Steps[0].Outcome, o.Steps[0].Message)
	}
	if lacking := o.unmetRequirement(); lacking != "" && o.Crash == "" {
		return results.Skip, "the client does not use " + lacking
	}
	if o.asksBeyondContent() && o.Crash == "" {
		return results.Skip, "the framework gives its model only the content of a tool's result"
	}
	// Expectations were written for a fault; with none at all, breaking them says nothing.
	if silent := o.unfiredFault(); silent != "" && !faulted {
		return results.Inconclusive, neverFired(silent)
	}
	return "", ""
}

func (o *Observation) unmetRequirement() string {
	for _, requirement := range o.Scenario.Requires {
		if !slices.ContainsFunc(o.Entries, func(e trace.Entry) bool { return o.Log.Matches(&requirement.Wire, e) }) {
			return requirement.Name
		}
	}
	return ""
}

// unfiredFault describes the first fault that had to fire and did not.
func (o *Observation) unfiredFault() string {
	for _, fault := range o.Scenario.Faults {
		if !fault.Optional && len(o.firings(fault.Name)) == 0 {
			return fault.When.String()
		}
	}
	return ""
}

func neverFired(matcher string) string { return "the fault never fired: it waits for " + matcher }

// negotiated is the version that the client was last offered, as long as that is a real one.
func (o *Observation) negotiated() results.Revision {
	if o.Revision == results.Modern {
		return results.Modern
	}
	var version results.Revision
	for _, entry := range o.Entries {
		for _, sent := range entry.Sent {
			if slices.Contains(trace.LegacyVersions(), sent.Version) {
				version = results.Revision(sent.Version)
			}
		}
	}
	return version
}

func (o *Observation) undelivered() []string {
	if slices.ContainsFunc(o.Entries, func(e trace.Entry) bool { return e.Undelivered && e.Fault != "" }) {
		return []string{"The client closed its stream first, so the fault's last message was never delivered."}
	}
	return nil
}

func (o *Observation) findings() []results.Finding {
	findings := o.policyFindings()
	// Whatever else a dead process failed to do is the crash's doing, not a second offence.
	if o.Crash != "" {
		return findings
	}
	findings = append(findings, o.stepFindings()...)
	for _, expectation := range o.Scenario.Expect {
		findings = append(findings, o.cellFindings(expectation)...)
	}
	return append(findings, o.recoveryFindings()...)
}
