package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// jsonOf runs the program on local toolchains, demands an exit code, and decodes what it prints.
func jsonOf[T any](t *testing.T, code int, args ...string) (printed T) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "mcp-matrix", append(args, "--format", "json")...)
	command.Env = append(os.Environ(), "MCP_MATRIX_RUNTIME=local", "GITHUB_STEP_SUMMARY=")
	var stderr bytes.Buffer
	command.Stderr = &stderr
	stdout, err := command.Output()
	if command.ProcessState.ExitCode() != code {
		t.Fatalf("%v: %v, want exit %d\n%s%s", args, err, code, stdout, &stderr)
	}
	if err := json.Unmarshal(stdout, &printed); err != nil {
		t.Fatalf("%v: %v\n%s", args, err, stdout)
	}
	return printed
}

// upstreamFix is a change that an SDK's own tracker describes.
type upstreamFix struct {
	name, adapter, broken, fixed string
	scenarios, transports        []string
	// symptom is in the outcomes, recovery or broken rules of each cell of the broken release.
	symptom string
}

func upstreamFixes() []upstreamFix {
	words := strings.Fields
	return []upstreamFix{
		{"go-sdk 768", "go", "1.3.1", "1.4.0", words("priming-event"), words("http"), "work: error"},
		{"go-sdk PR 890 came", "go", "1.3.1", "1.2.0", words("get-stream-charset"), words("http"), "get-stream"},
		{"go-sdk PR 890 went", "go", "1.4.1", "1.6.0", words("get-stream-charset"), words("http"), "get-stream"},
		{"typescript-sdk 579", "typescript", "1.23.1", "1.24.0", words("shutdown-order"), words("stdio"), "stdio-shutdown"},
		{"typescript-sdk PR 1390", "typescript", "1.30.0", "2.0.0", words("resume-after-error-reply"), words("http"), "no-needless-resume"},
		{"python-sdk PR 1091", "python", "1.10.0", "1.11.0", words("shutdown-order"), words("stdio"), "stdio-shutdown"},
		{"python-sdk 1010", "python", "1.29.0", "2.0.0", words("status-500"), words("http"), "new-client"},
		{"python-sdk PR 2005", "python", "1.29.0", "2.0.0", words("text-for-reply bad-json-body"), words("http"), "work: timeout"},
		{"rust-sdk 733", "rust", "1.1.1", "1.2.0", words("session-expired"), words("http"), "new-client"},
		{"rust-sdk 1040", "rust", "3.1.2", "3.1.3", words("probe-invalid-request"), words("stdio http"), "connect: error"},
		{"csharp-sdk 1390", "csharp", "1.0.0", "1.1.0", words("server-ping"), words("stdio"), "answer-ping"},
		{"csharp-sdk 1836", "csharp", "2.2.0", "2.3.0", words("shutdown-order"), words("stdio"), "stdio-shutdown"},
	}
}

func TestCompareSeesWhatUpstreamFixed(t *testing.T) {
	testenv.From(t, testenv.All)
	for _, fix := range upstreamFixes() {
		t.Run(fix.name, func(t *testing.T) {
			t.Parallel()
			adapter, err := adapters.Builtin().Find(fix.adapter)
			if err != nil {
				t.Fatal(err)
			}
			testenv.Need(t, adapter.Programs...)
			out, want := t.TempDir(), len(fix.scenarios)*len(fix.transports)
			args := []string{"compare", fix.adapter + "@" + fix.fixed, fix.adapter + "@" + fix.broken, "--revision", "2025-11-25", "--out", out}
			for _, transport := range fix.transports {
				args = append(args, "--transport", transport)
			}
			worse := jsonOf[reports.Comparison](t, exitFound, append(args, fix.scenarios...)...)
			if worse.Count(reports.Regression) != want {
				t.Fatalf("want %d regressions:\n%s", want, worse.JSON())
			}
			for _, change := range worse.Changes {
				if change.Before.Verdict != results.Pass || !slices.Contains(symptoms(change.After.Cell), fix.symptom) {
					t.Errorf("want a pass, and then %q:\n%s", fix.symptom, worse.JSON())
				}
			}
			better := jsonOf[reports.Comparison](t, 0, "compare", filepath.Join(out, "after"), filepath.Join(out, "before"))
			if better.Count(reports.Fix) != want {
				t.Errorf("want %d fixes:\n%s", want, better.JSON())
			}
		})
	}
}

func symptoms(cell results.Cell) []string {
	all := append(strings.Split(cell.Outcomes(), ", "), string(cell.Recovery))
	for _, finding := range cell.Findings {
		all = append(all, finding.Rule)
	}
	return all
}

func TestRustSDK1040LeftAProbeErrorInAStreamBroken(t *testing.T) {
	testenv.From(t, testenv.All)
	testenv.Need(t, "cargo")
	out := t.TempDir()
	c := jsonOf[reports.Comparison](t, 0, "compare", "rust@3.1.2", "rust@3.1.3", "probe-error-in-stream", "--revision", "2025-11-25", "--out", out)
	after, err := results.Read(filepath.Join(out, "after"))
	if err != nil {
		t.Fatal(err)
	}
	if c.Unchanged != 1 || after.Cells[0].Outcomes() != "connect: error" {
		t.Errorf("want one cell in which neither release connects, got %q:\n%s", after.Cells[0].Outcomes(), c.JSON())
	}
}

func TestHistoryFindsWhereGoSDKPR890CameAndWent(t *testing.T) {
	testenv.From(t, testenv.All)
	testenv.Need(t, "go")
	t.Parallel()
	h := jsonOf[struct {
		Changes []struct{ Scenario, Transport, Revision, Before, After, Kind string }
	}](t, 0, "history", "go@1.2.0..latest", "get-stream-charset")
	var got []string
	for _, c := range h.Changes {
		got = append(got, strings.Join([]string{c.Scenario, c.Transport, c.Revision, c.Kind, c.Before, c.After}, " "))
	}
	// Not every module proxy serves 1.3.0 and 1.5.0.
	want := regexp.MustCompile(`^get-stream-charset http 2025-11-25 regression (go@1\.2\.0 go@1\.3\.[01]|go@1\.3\.0 go@1\.3\.1)
get-stream-charset http 2025-11-25 fix (go@1\.4\.1 go@1\.[56]\.0|go@1\.5\.0 go@1\.6\.0)$`)
	if !want.MatchString(strings.Join(got, "\n")) {
		t.Errorf("changes:\n%s", strings.Join(got, "\n"))
	}
}
