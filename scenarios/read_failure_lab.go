package scenarios

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/match"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/yamldoc"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// The defaults of Failure Lab's format.
const (
	failureLabTimeout  = 30 * time.Second
	failureLabRevision = "2026-07-28"
)

func labTools() []string {
	return []string{"ping", "delay", "hang", "disconnect", "malformed_message", "duplicate_response",
		"response_after_cancellation", "session_loss", "protocol_ping_liveness", "invalid_progress",
		"oversized_response", "truncated_response"}
}

// isFailureLab tells a scenario file of MCP Failure Lab from one of ours, which has a title and no call at its top.
func isFailureLab(n *node) bool { return n.Get("title") == nil && n.Get("call") != nil }

func (r reader) failureLab(n *node) {
	n.Allow("name", "call", "timeoutMs", "protocolVersion", "expect", "observe")
	s := r.scenario
	s.Title = readTitle(n.Require("name"))
	s.Server.FailureLab = true
	s.Revisions = []string{failureLabRevision}
	if version := n.Get("protocolVersion"); version != nil {
		s.Revisions[0] = readRevision(version)
	}
	s.excluded = protocol.All() &^ protocol.Select(protocol.With(protocol.Default).Transports(), s.Revisions)
	s.Steps = []Step{readLabCall(n, false)}
	if observe := n.Get("observe"); observe != nil {
		observe.Allow("call", "timeoutMs", "expect")
		step := readLabCall(observe, true)
		if step.Name == s.Steps[0].Name {
			step.Name += "-2"
		}
		s.Steps = append(s.Steps, step)
	}
}

func readLabCall(n *node, observes bool) Step {
	call := n.Require("call")
	call.Allow("tool", "args")
	tool := call.Require("tool").Name()
	step := Step{Name: tool, Verb: VerbCall, Target: tool, Args: readLabArguments(call.Get("args")), Timeout: failureLabTimeout}
	if timeout := n.Get("timeoutMs"); timeout != nil {
		step.Timeout = time.Duration(timeout.Int(1, int(yamldoc.MaxDuration.Milliseconds()))) * time.Millisecond
	}
	// A file may call a missing tool to see the error. Otherwise every client would fail for the typo.
	if !slices.Contains(labTools(), tool) && !n.Get("expect").Get("outcome").Is("error") {
		call.Get("tool").Unknown("tool", tool, labTools())
	}
	// These two tools send progress, and need a token for it.
	step.Progress = tool == "invalid_progress" || tool == "response_after_cancellation"
	step.Expect = readLabExpectation(n.Require("expect"), observes)
	return step
}

func readLabArguments(n *node) json.RawMessage {
	if len(n.Pairs()) == 0 {
		return nil
	}
	return json.RawMessage(unexpanded(jsondoc.Text(n.JSON(nil))))
}

// unexpanded keeps text as it is: Failure Lab has no expansions.
func unexpanded(text string) string { return strings.ReplaceAll(text, "${", "$${") }

func readLabExpectation(n *node, observes bool) []StepExpectation {
	n.Allow("outcome", "maxDurationMs", "result")
	var ending StepExpectation
	switch word(n.Require("outcome"), "outcome", "success", "error", "timeout") {
	case "success":
		ending.Outcomes = []results.Outcome{results.Result}
	case "error":
		ending.Outcomes = []results.Outcome{results.ToolError, results.Error}
	case "timeout":
		ending.Outcomes = []results.Outcome{results.Timeout}
	}
	if most := n.Get("maxDurationMs"); most != nil {
		if most.Float() < 0 {
			most.Expected("a number of milliseconds")
		}
		bounded := math.Min(most.Float()*float64(time.Millisecond), float64(2*yamldoc.MaxDuration))
		// Zero would mean no bound.
		ending.Within = max(time.Duration(bounded), time.Nanosecond)
	}
	// Failure Lab fails an observer that gets no result, whatever it expects.
	if n.Get("result") == nil && (!observes || n.Get("outcome").Is("success")) {
		return []StepExpectation{ending}
	}
	result := readLabResult(n.Get("result"))
	both := slices.DeleteFunc(slices.Clone(ending.Outcomes), func(outcome results.Outcome) bool {
		return !slices.Contains(result.Outcomes, outcome)
	})
	if len(both) == 0 {
		// The file contradicts itself, and fails in Failure Lab too.
		return []StepExpectation{ending, result}
	}
	ending.Outcomes, ending.Result = both, result.Result
	return []StepExpectation{ending}
}

func readLabResult(n *node) StepExpectation {
	n.Allow("isError", "textContains")
	expect := StepExpectation{Outcomes: []results.Outcome{results.Result, results.ToolError}}
	if isError := n.Get("isError"); isError.Bool() {
		expect.Outcomes = []results.Outcome{results.ToolError}
	} else if isError != nil {
		expect.Outcomes = []results.Outcome{results.Result}
	}
	if text := n.Get("textContains"); text != nil {
		// Each of the tools answers with one text.
		expect.Result = []match.Field{{Name: "/content/0/text", Value: match.Value{Contains: new(unexpanded(text.Text()))}}}
	}
	return expect
}
