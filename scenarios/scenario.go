// Package scenarios loads and validates scenario files, and holds the embedded catalogue and its rules.
//
// A loaded Scenario has every default filled in. docs/scenarios.md is the reference for what the fields mean.
package scenarios

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// Scenario is one file: the faults to inject, the steps that the client takes, and what is expected.
type Scenario struct {
	ID          string
	Family      string
	Title       string
	Description string
	References  []string
	// File is the path that it was loaded from; it is empty for an embedded scenario.
	File string
	// Source is the file's content. Parse gives an equal scenario from it.
	Source []byte

	Scope
	Server   Server
	Client   Client
	Requires []Requirement
	Faults   []Fault
	// Steps leaves out the implied connect and close.
	Steps  []Step
	Expect []Expectation
	// Recovery is nil unless the file overrides the default.
	Recovery *RecoveryExpectation
	// Settle is how long the runner watches for what should not happen.
	Settle time.Duration
}

// Scope limits a scenario, or a part of one, to some transports and revisions. An empty list means all.
type Scope struct {
	Transports []results.Transport
	Revisions  []results.Revision
}

// Covers reports whether the scope includes cells of this transport and revision.
func (s Scope) Covers(transport results.Transport, revision results.Revision) bool {
	return (len(s.Transports) == 0 || slices.Contains(s.Transports, transport)) &&
		(len(s.Revisions) == 0 || slices.Contains(s.Revisions, revision))
}

// Server says how the healthy server differs from the default one.
type Server struct {
	// JSONReplies answers HTTP requests with a JSON body instead of an SSE stream.
	JSONReplies bool
	GetStream   bool
	// Stateless issues no session id in 2025-11-25.
	Stateless bool
	// Tools are further tool definitions, each a JSON object with a name and an inputSchema.
	Tools    []json.RawMessage
	PageSize int
	// FailureLab adds the fault tools of MCP Failure Lab.
	FailureLab bool

	IgnoreStdinEOF bool
	IgnoreSigterm  bool
	Grandchild     bool
}

// Client holds the SDK settings that a scenario asks for. A zero value leaves the SDK's default.
type Client struct {
	Headers    map[string]string
	Keepalive  time.Duration
	MaxRetries *int
	// Stderr is "capture" or "discard".
	Stderr string
	// Elicitation is the answer to give: "accept", "decline" or "cancel".
	Elicitation string
	Sampling    bool
	Roots       bool
	Auto        bool
}

// Requirement is something that a client need not do, but without which the scenario asks nothing.
type Requirement struct {
	// Name completes the sentence "the client does not use …".
	Name string
	// Wire is what shows on the wire when the client does.
	Wire Matcher
}

// RecoveryExpectation lists the recoveries that satisfy Rule.
type RecoveryExpectation struct {
	Scope
	Expect []results.Recovery
	Rule   string
}

// For returns the scenario without the faults, steps and expectations that belong to other cells.
func (s *Scenario) For(transport results.Transport, revision results.Revision) *Scenario {
	narrowed := *s
	narrowed.Faults = covering(s.Faults, transport, revision)
	narrowed.Expect = covering(s.Expect, transport, revision)
	narrowed.Steps = covering(s.Steps, transport, revision)
	for i, step := range narrowed.Steps {
		narrowed.Steps[i].Expect = covering(step.Expect, transport, revision)
	}
	if s.Recovery != nil && !s.Recovery.Covers(transport, revision) {
		narrowed.Recovery = nil
	}
	return &narrowed
}

type scoped interface {
	Covers(results.Transport, results.Revision) bool
}

func covering[T scoped](all []T, transport results.Transport, revision results.Revision) []T {
	return slices.DeleteFunc(slices.Clone(all), func(part T) bool { return !part.Covers(transport, revision) })
}
