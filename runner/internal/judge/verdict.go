package judge

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Cell judges an observation. The caller gives the result its key.
func Cell(scenario *scenarios.Scenario, observation *Observation) results.Cell {
	o := newEvidence(scenario, observation)
	cell := results.Cell{
		Negotiated:  o.negotiated(),
		Recovery:    o.Recovery,
		Diagnostics: diagnosticsIn(o.Entries),
		Steps:       reported(o.Steps),
		Notes:       append(slices.Clone(o.Notes), o.undelivered()...),
	}
	if len(o.Probe) > 0 && o.Probe[0].Outcome != results.Result {
		cell.Probe = reported(o.Probe)
	}
	cell.Verdict, cell.Reason = o.unjudgeable()
	if cell.Verdict != "" {
		// A recovery from a fault that may not have happened must not look like one.
		cell.Recovery = ""
		return cell
	}
	cell.Verdict, cell.NoClient = results.Pass, !o.Connected && o.Crash == ""
	for _, finding := range o.findings() {
		finding.Level = scenarios.LevelOf(finding.Rule, cmp.Or(string(cell.Negotiated), o.Variant.Revision))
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
func (o *evidence) unjudgeable() (results.Verdict, string) {
	faulted := len(o.firings("")) > 0
	switch {
	case o.Unsupported != "":
		return results.Skip, o.Unsupported
	case o.Broke != "":
		return results.Inconclusive, o.Broke
	case o.Recording.Overflowed:
		return results.Inconclusive, fmt.Sprintf("the transcript outgrew %d events or %d MiB", recording.MaxEntries, recording.MaxBytes>>20)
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

func (o *evidence) unmetRequirement() string {
	for _, requirement := range o.Scenario.Requires {
		if !slices.ContainsFunc(o.Entries, func(e recording.Entry) bool { return e.Matches(&requirement.Wire, o.Recording.Lookup) }) {
			return requirement.Name
		}
	}
	return ""
}

// unfiredFault describes the first fault that had to fire and did not.
func (o *evidence) unfiredFault() string {
	for _, fault := range o.Scenario.Faults {
		if !fault.Optional && len(o.firings(fault.Name)) == 0 {
			return fault.When.String()
		}
	}
	return ""
}

func neverFired(matcher string) string { return "the fault never fired: it waits for " + matcher }

// negotiated is the version that the client was last offered, as long as that is a real one.
func (o *evidence) negotiated() results.Revision {
	if !o.Variant.Has(protocol.Handshake) {
		return results.Revision(o.Variant.Revision)
	}
	var version results.Revision
	for _, entry := range o.Entries {
		for _, sent := range entry.Sent {
			if slices.Contains(o.Variant.Versions(), sent.Version) {
				version = results.Revision(sent.Version)
			}
		}
	}
	return version
}

func (o *evidence) undelivered() []string {
	if slices.ContainsFunc(o.Entries, func(e recording.Entry) bool { return e.Undelivered && e.Fault != "" }) {
		return []string{"The client closed its stream first, so the fault's last message was never delivered."}
	}
	return nil
}

func (o *evidence) findings() []results.Finding {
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
