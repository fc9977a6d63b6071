package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/offline"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

const (
	conformancePackage = "@modelcontextprotocol/conformance@0.2.0-alpha.12"
	// isolatedVariable tells a copy of this test that it runs in a network namespace of its own.
	isolatedVariable = "MCP_MATRIX_TEST_ISOLATED"
)

// notApplicable gives the reason for the suite's scenarios, or single checks, that cannot judge this server. A key is
// the start of a name. They never count as passed, even where the suite is content with the error for an unknown tool.
var notApplicable = map[string]string{
	"completion-complete":                             "needs completions, which this server does not declare",
	"tools-call-":                                     "needs one of the suite's own tools",
	"elicitation-":                                    "needs one of the suite's own tools",
	"json-schema-2020-12":                             "needs the suite's tool json_schema_2020_12_tool",
	"server-sse-polling":                              "needs the suite's tool test_reconnection",
	"input-required-result-":                          "needs the suite's own tools and prompt that ask for input",
	"prompts-get-":                                    "needs one of the suite's own prompts",
	"resources-read-":                                 "needs one of the suite's own resources",
	"resources-templates-read":                        "needs the suite's resource template",
	"resources-subscribe":                             "needs the suite's watched resource",
	"resources-unsubscribe":                           "needs the suite's watched resource",
	"sep-2575-server-rejects-undeclared-capability":   "needs the suite's tool test_missing_capability",
	"sep-2575-missing-capability-http-400":            "needs the suite's tool test_missing_capability",
	"sep-2575-http-server-no-independent-requests-on": "needs the suite's tool test_streaming_elicitation",
	"sep-2575-server-no-log-without-loglevel":         "needs the suite's tool test_logging_tool",
	"sep-2575-server-sends-tools-list-changed":        "needs the suite's tool that changes the list of tools",
	"sep-2575-server-sends-prompts-list-changed":      "needs the suite's tool that changes the list of prompts",
}

// cellLikeScenario has no fault. Its tool lets the suite check the headers that mirror arguments.
const cellLikeScenario = `title: No fault
server:
  tools:
    - {name: locate, description: Returns its arguments., inputSchema: {type: object, properties: {zone: {type: string, x-mcp-header: Zone}}}}
`

// conformanceTally counts scenarios. partly is for those that pass apart from checks that are not applicable.
type conformanceTally struct{ passed, partly, notApplicable int }

func TestTheHealthyServerPassesTheOfficialSuite(t *testing.T) {
	testenv.From(t, testenv.All)
	suite := nodeProgram(t, conformancePackage, "dist/index.js", "22.0.0")
	if os.Getenv(isolatedVariable) == "" {
		runIsolated(t)
		return
	}
	if err := offline.Enter(); err != nil {
		t.Fatal(err)
	}
	scenario := filepath.Join(t.TempDir(), "no-fault.yaml")
	if err := os.WriteFile(scenario, []byte(cellLikeScenario), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		name, revision string
		asInACell      bool
		want           conformanceTally
	}{
		{"by itself", "2025-11-25", false, conformanceTally{9, 0, 24}},
		{"by itself", "2026-07-28", false, conformanceTally{8, 1, 31}},
		{"as in a cell", "2025-11-25", true, conformanceTally{9, 0, 24}},
		{"as in a cell", "2026-07-28", true, conformanceTally{9, 1, 30}},
	} {
		t.Run(test.name+" "+test.revision, func(t *testing.T) {
			var arguments []string
			if test.asInACell {
				arguments = []string{"--scenario", scenario, "--revision", test.revision}
			}
			checks := runConformanceSuite(t, suite, startServe(t, arguments...).url, test.revision)
			var got conformanceTally
			for name, own := range checks {
				reason := whyNotApplicable(name)
				if name == "http-custom-header-server-validation" && !test.asInACell {
					reason = "needs a tool with x-mcp-header, which only a scenario adds"
				}
				got.add(t, name, reason, own)
			}
			if t.Logf("%+v", got); got != test.want {
				t.Errorf("want %+v; docs/scenarios.md has these figures too", test.want)
			}
		})
	}
}

// runIsolated runs the calling test again, where the suite can reach nothing but the loopback.
func runIsolated(t *testing.T) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "/proc/self/exe", "-test.v", "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), isolatedVariable+"=true")
	offline.Isolate(command)
	out, err := command.CombinedOutput()
	if command.ProcessState == nil {
		testenv.Missing(t, "no network namespace can be made: "+err.Error())
	}
	if t.Logf("\n%s", out); err != nil || !strings.Contains(string(out), "--- PASS: "+t.Name()+" ") {
		t.Errorf("the test did not pass in its network namespace: %v", err)
	}
}

type conformanceCheck struct{ ID, Status, ErrorMessage string }

// runConformanceSuite returns the checks of each scenario of a revision.
func runConformanceSuite(t *testing.T, suite []string, url, revision string) map[string][]conformanceCheck {
	t.Helper()
	dir := t.TempDir()
	// The exit code says nothing, as the scenarios that are not applicable fail.
	out, exit := exec.CommandContext(t.Context(), suite[0], suite[1], "server", "--url", url, "--suite", "all", "--spec-version", revision, "--output-dir", dir).CombinedOutput()
	files, _ := filepath.Glob(filepath.Join(dir, "*", "checks.json"))
	if len(files) == 0 {
		t.Fatalf("the suite wrote no results: %v\n%s", exit, out)
	}
	prefixAndTime := regexp.MustCompile(`^server-|-\d{4}-\d\d-\d\dT.*`)
	all := map[string][]conformanceCheck{}
	for _, file := range files {
		var checks []conformanceCheck
		data, err := os.ReadFile(file)
		if err == nil {
			err = json.Unmarshal(data, &checks)
		}
		if err != nil {
			t.Fatal(err)
		}
		all[prefixAndTime.ReplaceAllString(filepath.Base(filepath.Dir(file)), "")] = checks
	}
	return all
}

func whyNotApplicable(name string) string {
	for start, reason := range notApplicable {
		if strings.HasPrefix(name, start) {
			return reason
		}
	}
	return ""
}

// add counts one scenario, and fails the test for each check that applies and did not succeed. A warning is such a check.
func (tally *conformanceTally) add(t *testing.T, scenario, reason string, checks []conformanceCheck) {
	t.Helper()
	count := &tally.passed
	if reason != "" {
		t.Logf("%s is not applicable: it %s", scenario, reason)
		count = &tally.notApplicable
		// Even the error for an unknown tool has to fit the schema.
		checks = slices.DeleteFunc(checks, func(c conformanceCheck) bool { return c.ID != "wire-schema-valid" })
	} else if !slices.ContainsFunc(checks, func(c conformanceCheck) bool { return c.Status == "SUCCESS" }) {
		t.Errorf("no check of %s succeeded", scenario)
	}
	for _, check := range checks {
		if why := whyNotApplicable(check.ID); why != "" {
			t.Logf("%s of %s is not applicable: it %s", check.ID, scenario, why)
			count = &tally.partly
		} else if check.Status != "SUCCESS" && check.Status != "INFO" {
			t.Errorf("%s of %s: %s: %s", check.ID, scenario, check.Status, check.ErrorMessage)
			count = new(int)
		}
	}
	*count++
}
