package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/implied"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func (o *evidence) policyFindings() []results.Finding {
	var findings []results.Finding
	if o.Crash != "" {
		findings = append(findings, results.Finding{Rule: implied.NoCrash, Expected: "the process lives on", Seen: o.Crash})
	}
	for _, step := range slices.Concat(o.Steps, o.Probe) {
		if step.Outcome == results.Hang {
			findings = append(findings, hangFinding(step))
		}
		if id, foreign := o.foreignID(step); foreign {
			findings = append(findings, results.Finding{
				Rule:     implied.OwnReply,
				Step:     step.Name,
				Expected: step.Name + " gets only a reply sent under its own id",
				Seen:     "it got the result sent under id " + string(jsondoc.Encode(id)),
			})
		}
	}
	return findings
}

func hangFinding(step Step) results.Finding {
	finding := results.Finding{Rule: implied.RequestTimeout, Step: step.Name, Expected: step.Name + " ends by its deadline", Seen: "it was still pending long after"}
	// The specification bounds requests, and says nothing of how long closing may take.
	if step.Verb == scenarios.VerbClose {
		finding.Rule = implied.Recovery
	}
	return finding
}

// foreignID finds the id under which a step's result was sent, when none of the step's own requests had it.
// A null id names no other request, and "1" is taken for 1, so neither counts.
func (o *evidence) foreignID(step Step) (id any, foreign bool) {
	fingerprint := rpc.Fingerprint(step.Result.Value)
	if fingerprint == "" {
		return nil, false
	}
	own := o.Recording.Requests(step.Name)
	for _, entry := range o.Entries {
		for _, sent := range entry.Sent {
			if sent.Fingerprint != fingerprint {
				continue
			}
			if sent.ID == nil || slices.ContainsFunc(own, func(r *wire.Request) bool { return sameID(r.ID, sent.ID) }) {
				return nil, false
			}
			id, foreign = sent.ID, true
		}
	}
	return id, foreign
}

func sameID(a, b any) bool { return jsondoc.Equal(a, b) || jsondoc.Text(a) == jsondoc.Text(b) }

func (o *evidence) recoveryFindings() []results.Finding {
	expectation := o.Scenario.Recovery
	if expectation == nil {
		if !o.Connected {
			return nil
		}
		expectation = &scenarios.RecoveryExpectation{Expect: []results.Recovery{results.Intact, results.Reconnected}, Rule: implied.Recovery}
	}
	if slices.Contains(expectation.Expect, o.Recovery) {
		return nil
	}
	return []results.Finding{{Rule: expectation.Rule, Expected: "recovery is " + either(expectation.Expect), Seen: string(o.Recovery)}}
}

func either[T any](choices []T) string {
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = fmt.Sprint(choice)
	}
	return strings.Join(words, " or ")
}
