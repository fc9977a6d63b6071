package runner

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Each of these files once got another cell than the one that it must get.
func TestCellsThatWereOnceJudgedWrongly(t *testing.T) {
	const rpcError = "{reply: {unset: /result, set: {/error: {code: -32601, message: Method not found}}}}"
	for name, c := range map[string]struct {
		sdk, variant, source string
		verdict              results.Verdict
		// says is part of the cell's outcomes, reason or notes.
		says string
	}{
		"a paced write lets the server see the client go": {"go", "http/2026-07-28", `
faults: [{do: {raw: {text: "data: ${reply}\n\n", split: 1, every: 50ms}}}]
steps: [{call: work, background: true}, {wait: 300ms}, {cancel: work}]
expect: [{wire: {disconnect: true, step: work}, rule: http-cancel}]`, results.Pass, "work: cancelled"},
		"the words not found are no status": {"go", "http/2025-11-25",
			"faults: [{do: " + rpcError + "}]\nsteps: [{call: work, expect: {status: 404}}]", results.Fail, "work: error"},
		"an early error is no timeout": {"go", "stdio/2025-11-25",
			"faults: [{do: " + rpcError + "}]\nsteps: [{call: work, timeout: 20ms, expect: {outcome: timeout}}]", results.Fail, "work: error"},
		"a pointer that no message has": {"go", "stdio/2025-11-25",
			"steps: [{call: work}, {call: work}]\nexpect: [{wire: {tool: work}, distinct: /idd}]", results.Inconclusive, "no message has the pointer /idd"},
		"only an optional fault, which never fires": {"go", "http/2025-11-25", "faults: [{when: {resume: true}, optional: true, do: reply}]", results.Skip, "never sent"},
		"a late write is waited for": {"go", "stdio/2025-11-25",
			"faults: [{do: [reply, {wait: 7s}, {send: garbage}]}]", results.Differs, "new-client"},
		"a fault that never fired is named": {"go", "http/2025-11-25",
			"faults: [{do: " + rpcError + "}, {when: {resume: true}, do: reply}]\nsteps: [{call: work, expect: {outcome: result}}]", results.Fail, "never fired"},
		"a cancelled connect": {"go", "stdio/2025-11-25", `
faults: [{when: {method: initialize}, do: {wait: forever}}]
steps: [{connect: , background: true}, {wait: {for: {method: initialize}}}, {cancel: connect}, {await: connect, expect: {outcome: cancelled}}]`,
			results.Pass, "connect: cancelled"},
		"the control fails by the very bug": {"csharp@2.0.0", "http/2025-11-25", plain404, results.Pass, "connect: error"},
		"and the next release connects":     {"csharp@2.1.0", "http/2025-11-25", plain404, results.Pass, "connect: result"},
	} {
		t.Run(name, func(t *testing.T) {
			if c.sdk != "go" {
				testenv.From(t, testenv.All)
			}
			t.Parallel()
			got := runOne(t, c.sdk, parse(t, "case", onlyOn(c.variant)+c.source), c.variant)
			if text := fmt.Sprint(summary(got.Cell), got.Cell.Reason, got.Cell.Notes); got.Cell.Verdict != c.verdict || !strings.Contains(text, c.says) {
				t.Errorf("got %s; want %s, with %q", text, c.verdict, c.says)
				explain(t, got)
			}
		})
	}
}

func onlyOn(variant string) string {
	transport, revision, _ := strings.Cut(variant, "/")
	return "transports: " + transport + "\nrevisions: " + revision + "\n"
}

const plain404 = `
client: {mode: auto}
faults: [{when: {method: server/discover}, times: always, do: {http: {status: 404, headers: {Content-Length: "0"}}}}]
steps: [connect]`

func TestACellWithNoStepIsNotGreen(t *testing.T) {
	if got := runOne(t, "go", parse(t, "case", "steps: [{call: work, transports: stdio}]"), "http/2025-11-25"); got.Cell.Verdict != results.Skip {
		t.Errorf("got %s", got.Cell.Verdict)
	}
}

func runOne(t *testing.T, sdk string, scenario *scenarios.Scenario, variant string) Finished {
	t.Helper()
	transport, revision, _ := strings.Cut(variant, "/")
	return runAll(t, workerOn(t, built(t, sdk)), []Case{{Scenario: scenario, Variant: protocol.Variant{Transport: transport, Revision: revision}}}, Options{})[0]
}

func TestAResultTypeDoesNotMakeAReplyInvalidInTheOlderRevision(t *testing.T) {
	// The Go SDK does not strip the byte order mark.
	marked := parse(t, "marked", `faults: [{do: {raw: "\uFEFFdata: {\"jsonrpc\":\"2.0\",\"id\":${id},\"result\":{\"resultType\":\"complete\",\"content\":[]}}\n\n"}}]
transports: [http]
steps: [{call: work, timeout: 2s}]`)
	if got := runOne(t, "go", marked, "http/2025-11-25"); cellcmp.HarmsOf(got.Cell.Harms) != "lost-reply" {
		t.Errorf("got the harms %v", got.Cell.Harms)
		explain(t, got)
	}
}

func TestHarmsOfThePinnedSDKs(t *testing.T) {
	for _, c := range []struct {
		sdk, scenario, variant string
		want                   cellcmp.Set
	}{
		{"python", "disconnect-before-reply", "http/2025-11-25", "dead-client"},
		{"python", "large-reply", "http/2025-11-25", "lost-reply"},
		{"python", "stray-reply-first", "http/2025-11-25", "wrong-answer"},
		{"typescript", "stream-ends-without-reply", "http/2025-11-25", "stall"},
		{"rust", "resume-storm", "http/2025-11-25", "storm"},
		{"csharp", "header-follows-redirect", "http/2025-11-25", "secret-sent"},
		{"go", "orphaned-grandchild", "stdio/2025-11-25", "leak"},
		{"go", "call-timeout", "http/2025-11-25", ""},
		{"go", "exit-during-call", "stdio/2025-11-25", ""},
		{"csharp", "open-after-reply", "http/2025-11-25", ""},
	} {
		t.Run(c.sdk+"/"+c.scenario, func(t *testing.T) {
			t.Parallel()
			if got := runOne(t, c.sdk, embedded(t, c.scenario)[0], c.variant); cellcmp.HarmsOf(got.Cell.Harms) != c.want || !got.Cell.Verdict.Judged() {
				t.Errorf("got %s with the harms %v, want %q", got.Cell.Verdict, got.Cell.Harms, c.want)
				explain(t, got)
			}
		})
	}
}
