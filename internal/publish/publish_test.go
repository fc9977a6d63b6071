package publish_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/publish"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func run(version, family string, verdict results.Verdict) *results.Results {
	return &results.Results{
		Runner:    results.Runner{Version: version},
		Scenarios: []results.Scenario{{ID: "cut", Family: family}},
		Cells:     []results.Cell{{Key: results.Key{Scenario: "cut", Client: "a@1.0.0", Transport: results.HTTP, Revision: results.Legacy}, Verdict: verdict}},
	}
}

func read(dir, name string) string {
	data, _ := os.ReadFile(filepath.Join(dir, name))
	return string(data)
}

func TestEachVersionIsComparedWithTheOneBefore(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "compatibility")
	for _, r := range []*results.Results{
		run("0.2.0", "wire", results.Fail), run("0.9.0", "wire", results.Pass), run("0.10.0", "wire", results.Pass), run("0.10.0", "stream", results.Warn),
	} {
		if _, err := publish.Report(t.Context(), dir, r, r.Runner.Version); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{
		"README.md":                 "The newest report is [0.10.0](0.10.0/README.md)",
		"0.2.0/README.md":           "first published version",
		"0.9.0/changes.md":          "## Fixes",
		"0.10.0/README.md":          "What changed since 0.9.0",
		"0.10.0/changes.md":         "## Regressions",
		"0.10.0/results.json":       `"verdict":"warn"`,
		"0.10.0/families/stream.md": "## cut",
	} {
		if got := read(dir, name); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q:\n%s", name, want, got)
		}
	}
	if read(dir, "0.10.0/families/wire.md") != "" {
		t.Error("the page of a family that is gone was left")
	}
}

func TestWhatIsRefusedWritesNothing(t *testing.T) {
	dir := t.TempDir()
	if _, err := publish.Report(t.Context(), dir, run("0.2.0", "wire", results.Pass), "0.2.0"); err != nil {
		t.Fatal(err)
	}
	before := read(dir, "README.md") + read(dir, "0.2.0/results.json")
	partial := run("0.3.0", "wire", results.Fail)
	partial.Partial = true
	for want, r := range map[string]*results.Results{
		"partial":                  partial,
		"empty":                    {Runner: partial.Runner},
		"from the older 0.1.0":     run("0.1.0", "wire", results.Fail),
		"this is mcp-matrix 0.3.0": run("0.2.0", "wire", results.Fail),
		`version is "../0.3.0"`:    run("../0.3.0", "wire", results.Fail),
	} {
		if _, err := publish.Report(t.Context(), dir, r, "0.3.0"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 3 || read(dir, "README.md")+read(dir, "0.2.0/results.json") != before {
		t.Errorf("the folder changed, and holds %v", entries)
	}
}

func TestOverTheBudgetAPassLosesItsMessagesAndNoPageChanges(t *testing.T) {
	var pages []string
	for message, kept := range map[string]bool{"short": true, strings.Repeat("x", publish.Budget): false} {
		dir, r := t.TempDir(), run("0.1.0", "wire", results.Pass)
		r.Cells[0].Steps = []results.Step{{Name: "work", Outcome: results.Error, Message: message}}
		r.Cells[0].Diagnostics = []results.Diagnostic{{Channel: results.Log, Message: message}}
		if _, err := publish.Report(t.Context(), dir, r, "0.1.0"); err != nil {
			t.Fatal(err)
		}
		stored := read(dir, "0.1.0/results.json")
		if strings.Contains(stored, message) != kept || !strings.Contains(stored, `"channel":"log"`) || r.Cells[0].Steps[0].Message != message {
			t.Errorf("stored %.500s", stored)
		}
		pages = append(pages, read(dir, "0.1.0/README.md")+read(dir, "0.1.0/families/wire.md"))
	}
	if pages[0] != pages[1] {
		t.Errorf("the pages differ:\n%.4000s", pages)
	}
}
