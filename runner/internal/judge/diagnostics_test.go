package judge

import (
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func TestWhichDiagnosticsAnExpectationCounts(t *testing.T) {
	said := func(channel results.Channel, level, text string, aside, verbose bool) recording.Entry {
		var e recording.Entry
		e.Type, e.Channel, e.Level, e.Text, e.Aside, e.Verbose = results.EventDiagnostic, channel, level, text, aside, verbose
		return e
	}
	entries := []recording.Entry{
		said(results.Log, "debug", "read", true, true),
		said(results.Log, "info", "parsed", true, true),
		said(results.Log, "", "unlabelled", false, false),
		said(results.Log, "warning", "slow", false, false),
		said(results.Log, "error", "unparsable", false, false),
		said(results.Callback, "", "sparse", false, false),
		said(results.Log, "error", "after-close", true, false),
	}
	for expect, want := range map[string]string{
		"{diagnostics: log}":                                         "unlabelled slow unparsable",
		"{diagnostics: log, level: debug}":                           "read parsed unlabelled slow unparsable",
		"{diagnostics: log, level: info}":                            "parsed unlabelled slow unparsable",
		"{diagnostics: log, level: warning}":                         "unlabelled slow unparsable",
		"{diagnostics: any, level: error}":                           "unparsable sparse",
		"{diagnostics: any, message: {contains: pars}}":              "unparsable sparse",
		"{diagnostics: log, message: {contains: pars}, level: info}": "parsed unparsable",
		"{diagnostics: any, message: slow}":                          "slow",
		"{diagnostics: any, message: slo}":                           "",
	} {
		scenario, err := scenarios.Parse("s", []byte("title: t\nexpect: "+expect))
		if err != nil {
			t.Fatal(err)
		}
		o := withEntries(scenario, &Observation{Recording: &recording.Recording{Entries: entries}}, entries)
		counted := lists.Map(o.matches(scenario.Expect[0]), func(e recording.Entry) string { return e.Text })
		if got := strings.Join(counted, " "); got != want {
			t.Errorf("%s counts %q, want %q", expect, got, want)
		}
	}
}
