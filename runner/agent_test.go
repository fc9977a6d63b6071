package runner

import (
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func TestWhetherATimeoutReachesTheModelOrEndsTheRun(t *testing.T) {
	const toModel, endsRun = "pass; work: tool-error; intact", "pass; work: timeout; intact"
	silence := parse(t, "silence", onStdio+neverAnswer+"steps: [{call: work, timeout: 3s, expect: {outcome: timeout}}]")
	for _, test := range []struct {
		spec string
		with []string
		want string
	}{
		{"langgraph", nil, toModel},
		// ToolNode raises again whatever the tool raises, and this adapter catches nothing first.
		{"langgraph", []string{"langchain-mcp-adapters@0.3.2"}, endsRun},
		{"openai-agents", nil, toModel},
		{"pydantic-ai", nil, toModel},
		{"python", nil, endsRun},
	} {
		worker := workerOn(t, built(t, test.spec, test.with...))
		finished := runAll(t, worker, Plan([]*scenarios.Scenario{silence}, protocol.All()), Options{})[0]
		if got := summary(finished.Cell); got != test.want {
			t.Errorf("%s %v: %s, want %s", test.spec, test.with, got, test.want)
			explain(t, finished)
		}
	}
}

func TestOnlyAnAgentsToolErrorStandsForAnError(t *testing.T) {
	flagged := parse(t, "flagged", onStdio+"faults: [{do: [{reply: {set: {/result/isError: true}}}]}]\nsteps: [{call: work, expect: {outcome: error}}]")
	for spec, want := range map[string]results.Verdict{"go": results.Fail, "pydantic-ai": results.Pass} {
		if cell := runAll(t, workerOn(t, built(t, spec)), Plan([]*scenarios.Scenario{flagged}, protocol.All()), Options{})[0].Cell; cell.Verdict != want {
			t.Errorf("%s: %s, want %s", spec, summary(cell), want)
		}
	}
}
