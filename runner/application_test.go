package runner

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// agentByManifest adds the agent in testdata with nothing but a manifest. It writes what it sees to surroundings.
func agentByManifest(t *testing.T) (worker Worker, surroundings string) {
	t.Helper()
	dir := filepath.Dir(compiled(t, "./testdata/agent", "agent"))
	surroundings = filepath.Join(dir, "seen")
	manifest := `
format: 1
name: tiny
version: 1.0.0
run: ["{{.Dir}}/agent", "{{.Dir}}/seen"]
env: {API_KEY: "{{.Key}}"}
agent:
  files:
    settings.json: '{"Model": {{json .Model}}, "URL": {{json .URL}}, "Program": {{json .Program}}, "Args": {{json .Args}}, "TimeoutMs": {{.TimeoutMs}}}'
`
	if err := os.WriteFile(filepath.Join(dir, "adapter.yaml"), []byte(manifest), 0o600); err != nil {
		t.Fatal(err)
	}
	set, err := adapters.Builtin().With(dir)
	if err != nil {
		t.Fatal(err)
	}
	specs, err := set.ParseSpecs(nil, nil)
	if err != nil || len(specs) != 1 {
		t.Fatal(specs, err)
	}
	cache, _ := adapters.OpenCache(t.TempDir())
	build, err := cache.Build(t.Context(), specs[0], nil)
	if err != nil || build.Client.Kind != results.KindAgent {
		t.Fatal(build, err)
	}
	return workerOn(t, build), surroundings
}

func TestAnAgentSeesNothingOfThisMachineAndLeavesNothing(t *testing.T) {
	worker, surroundings := agentByManifest(t)
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Setenv("REAL_API_KEY", "the user's")
	for _, got := range runAll(t, worker, Plan([]*scenarios.Scenario{scenarios.Control()}, protocol.With(protocol.Default)), Options{Jobs: 1}) {
		if summary(got.Cell) != "pass; connect: result, list: result, work: result; intact" {
			t.Error(summary(got.Cell))
			explain(t, got)
		}
	}
	seen, _ := os.ReadFile(surroundings)
	for _, want := range []string{"API_KEY=made-up-key\n", "HOME=" + temporary + "/mcp-matrix-agent-", `"https://updates.invalid/": Forbidden`} {
		if !strings.Contains(string(seen), want) || strings.Contains(string(seen), "REAL_API_KEY") {
			t.Errorf("the agent saw this, and should have seen %q and no variable of ours:\n%s", want, seen)
		}
	}
	_ = worker.Close()
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestAnAgentsCellSaysWhatItsModelWasTold(t *testing.T) {
	worker, _ := agentByManifest(t)
	failure := func(message string) string {
		return `faults: [{do: {reply: {unset: [/result], set: {/error: {code: -32603, message: ` + message + `}}}}}]` + "\n"
	}
	for source, want := range map[string]string{
		failure("out of order") + "steps: [{call: work, expect: {outcome: error, message: {contains: out of order}}}]": "pass; work: tool-error; intact; []",
		failure("fatal") + "steps: [{call: work}]":                                                                                                   "fail; work: crash; none; [crash]",
		"faults: [{do: {wait: forever}}]\nsteps: [{call: work, timeout: 1s, expect: {outcome: timeout}}]":                                            "pass; work: tool-error; intact; []",
		"faults: [{do: {wait: forever}}]\nsteps: [{call: work, timeout: 1s, expect: {outcome: error}}]":                                              "fail; work: tool-error; intact; []",
		"faults: [{do: {close: drop}}]\nsteps: [{call: work, expect: {outcome: error}}]":                                                             "differs; work: tool-error; new-client; []",
		"faults: [{do: {reply: {set: {/result/content/0/text: hi}}}}]\nsteps: [{call: work, expect: {result: {/content/0/text: hi}}}]":               "pass; work: result; intact; []",
		"faults: [{when: {method: tools/list}, do: {close: drop}}]\nsteps: [{list: tools, expect: {outcome: error}}]":                                "pass; connect: error; new-client; []",
		"faults: [{when: {method: initialize}, do: {wait: forever}}]\nsteps: [{connect: true, expect: {outcome: error}}, {call: work, timeout: 3s}]": "fail; connect: timeout; new-client; []",
		"faults: [{when: {method: prompts/get}, do: reply}]":                                                                                         "the agent never sent what the fault waits for",
		"expect: [{notifications: notifications/message}]":                                                                                           "does not give its model notifications",
		"steps: [{call: work, background: true}, {call: work}]":                                                                                      "one step at a time",
		"steps: [{call: work, expect: {result: {/content/0/annotations: {absent: false}}}}]":                                                         "not a result's fields",
	} {
		got := runAll(t, worker, Plan([]*scenarios.Scenario{parse(t, "a", source)}, only(results.Stdio, results.Legacy)), Options{Unconfirmed: true})[0]
		seen := fmt.Sprint(summary(got.Cell), "; ", got.Cell.Harms)
		if seen != want && (got.Cell.Verdict != results.Skip || !strings.Contains(got.Cell.Reason, want)) {
			t.Errorf("%s\ngot %q (%s), want %q", source, seen, got.Cell.Reason, want)
		}
	}
}
