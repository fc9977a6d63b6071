package runner

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/program"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// compiled builds a Go program, and returns its path.
func compiled(t *testing.T, pkg, name string) string {
	t.Helper()
	testenv.Need(t, "go", "sh")
	path := filepath.Join(t.TempDir(), name)
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", path, pkg).CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	return path
}

func programWorker(t *testing.T, given adapters.Program, limits program.Limits) (Worker, error) {
	t.Helper()
	return newProgramWorker(t.Context(), adapters.Build{Client: results.Client{ID: "command@0.0.0"}, Dir: t.TempDir(), Program: &given}, limits)
}

func TestAProgramIsJudgedByWhatShowsFromOutside(t *testing.T) {
	client := compiled(t, "./testdata/client", "client")
	const (
		refused  = "faults: [{do: {http: {status: 502}}}]\ntransports: [http]\nsteps: [{call: work, timeout: 2s, expect: {outcome: error, rule: http-failure}}]"
		fatal    = "faults: [{do: {reply: {unset: [/result], set: {/error: {code: 1, message: fatal}}}}}]"
		dropped  = "faults: [{do: {close: drop}}]\nsteps: [{call: work, timeout: 2s, expect: {outcome: error}}]"
		silence  = "faults: [{do: {wait: forever}}]\nsteps: [{call: work, timeout: 1s, expect: {outcome: timeout}}]"
		slow     = "faults: [{do: [{wait: 1500ms}, reply]}]\nsteps: [{call: work, expect: {outcome: result}}]"
		held     = "faults: [{do: {wait: forever}}]\nsteps: [{call: work, timeout: 1s, expect: {outcome: error, rule: prompt-failure}}]"
		comment  = "faults: [{do: [{raw: \": hello\\n\\n\"}, reply]}]\ntransports: [http]\nsteps: [{call: work, expect: {outcome: result}}]"
		stray    = "faults: [{do: [{reply: {set: {/id: 99, /result/content/0/text: another's}}}, reply]}]\nsteps: [{call: work, expect: {outcome: result}}]"
		twoCalls = "steps: [{call: work}, {call: work}]"
	)
	for _, c := range []struct {
		name, flags, scenario string
		// want is the verdict, the outcomes and the harms, or part of the reason for a skip.
		want string
	}{
		{"a call that succeeds", "", comment, "pass; work: result; []"},
		{"a silent success", "-silent", comment, "pass; work: result; []"},
		{"a prompt error", "", refused, "pass; work: error; []"},
		{"an error that only the missing output shows", "-swallow", refused, "pass; work: error; []"},
		{"a program that shows nothing", "-swallow -silent", refused, "cannot be told from its exit code and its output"},
		{"a blind retry", "-retry", refused, "differs; work: result; [ran-twice]"},
		{"a crash", "-die", fatal, "fail; work: error; [crash]"},
		{"a call that is still waiting", "", held, "differs; work: timeout; []"},
		{"a deadline of its own", "-deadline 1s", silence, "pass; work: timeout; []"},
		{"no deadline that can be seen", "", silence, "whether it would have given up cannot be seen"},
		{"a deadline that is shorter than the scenario's", "-deadline 1s", slow, "a deadline of its own, which is shorter"},
		{"a lost connection", "", dropped, "whether the client works after that cannot be seen"},
		{"a question about recovery", "", dropped + "\nrecovery: {expect: [intact]}", "whether the client works after the fault cannot be seen"},
		{"a retry beside that question", "-retry", "faults: [{do: {close: drop}}]\nrecovery: {expect: [intact]}", "pass; work: result; [ran-twice]"},
		{"the right one of two results", "", stray, "pass; work: result; []"},
		{"one of two results, unseen", "-silent", stray, "does not show which one it took"},
		{"steps that it does not take", "", twoCalls, "other steps than a program takes"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			given := adapters.Program{Commands: map[string]string{"http": client + " " + c.flags + " {url}"}}
			worker, err := programWorker(t, given, program.Limits{OwnDeadline: 3 * time.Second})
			if err != nil {
				t.Fatal(err)
			}
			cases := Plan([]*scenarios.Scenario{parse(t, "a", c.scenario)}, only(results.HTTP, results.Legacy))
			got := runAll(t, worker, cases, Options{})[0]
			seen := fmt.Sprint(got.Cell.Verdict, "; ", got.Cell.Outcomes(), "; ", got.Cell.Harms)
			if seen != c.want && (got.Cell.Verdict != results.Skip || !strings.Contains(got.Cell.Reason, c.want)) || got.Cell.Recovery != "" {
				t.Errorf("got %q (%s), want %q", seen, got.Cell.Reason, c.want)
				explain(t, got)
			}
		})
	}
}

// The client in go-sdk's README starts "myserver" from PATH, calls its tool greet, and logs the result.
func TestAnSDKsOwnExampleAgreesWithItsAdapter(t *testing.T) {
	testenv.From(t, testenv.All)
	example := compiled(t, "github.com/modelcontextprotocol/go-sdk/internal/readme/client", "example")
	given := adapters.Program{Commands: map[string]string{"stdio": `d=$(dirname {server}); ln -s {server} "$d/myserver"; PATH=$d ` + example}}
	worker, err := programWorker(t, given, program.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	cases := Plan(embedded(t), protocol.With(protocol.Process)&protocol.With(protocol.Default))
	adapter, judged := runAll(t, workerOn(t, built(t, "go")), cases, Options{}), 0
	for i, got := range runAll(t, worker, cases, Options{}) {
		if want := adapter[i].Cell; got.Cell.Verdict.Judged() && want.Verdict.Judged() {
			verdict := want.Verdict
			// Both lose this reply. The adapter also differs, as its client is dead afterwards, which a program cannot show.
			if want.Scenario == "huge-reply" && verdict == results.Differs {
				verdict = results.Pass
			}
			if judged++; got.Cell.Verdict != verdict || (len(got.Cell.Harms) == 0) != (len(want.Harms) == 0) {
				t.Errorf("%s: the example is %s, and the adapter %s", want.Key, summary(got.Cell), summary(want))
			}
		}
	}
	if judged < 60 {
		t.Errorf("only %d cells were judged for both", judged)
	}
}

func TestACommandThatCannotBeTestedGetsOneMessageAndLeavesNoProcess(t *testing.T) {
	client := compiled(t, "./testdata/client", "client")
	for _, c := range []struct{ line, tool, want string }{
		{"./absent {url}", "", "did not start (exit status 127).\nIts stderr:\n  sh: "},
		{"echo no such module >&2; exit 3 # {url}", "", "ended (exit status 3) before it connected to the server.\nIts stderr:\n  no such module"},
		{"sleep 600 # {url}", "", "did not connect to the server within 2s"},
		{client + " -no-call {url}", "", "connected, but never called a tool"},
		{client + " {server}", "other", `never called the tool "other"`},
		{client + " -stay {url}", "", `called the tool "add", but had not ended`},
		{client + " {url}; API_TOKEN=hunter2hunter2; echo $API_TOKEN >&2; false", "", "then failed (exit status 1), although there was no fault"},
	} {
		t.Run(c.want, func(t *testing.T) {
			t.Parallel()
			transport, pidFile := "http", filepath.Join(t.TempDir(), "pid")
			if strings.Contains(c.line, "{server}") {
				transport = "stdio"
			}
			given := adapters.Program{Commands: map[string]string{transport: "sleep 600 & echo $! >'" + pidFile + "'; " + c.line}, Tool: c.tool}
			_, err := programWorker(t, given, program.Limits{Start: 2 * time.Second, End: time.Second})
			if !errors.As(err, new(*adapters.Unusable)) || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "hunter2") {
				t.Fatalf("got %v", err)
			}
			text, _ := os.ReadFile(pidFile)
			pid, _ := strconv.Atoi(strings.TrimSpace(string(text)))
			// The system may take a moment to clear an orphan away.
			for child, _ := os.FindProcess(pid); child.Signal(syscall.Signal(0)) == nil; time.Sleep(10 * time.Millisecond) {
				if t.Context().Err() != nil {
					t.Fatalf("process %d is left", pid)
				}
			}
		})
	}
}
