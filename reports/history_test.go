package reports_test

import (
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func TestBuildOutputAndReasonsStayText(t *testing.T) {
	const text = "<img src=x> [a](b)\n# heading \x1b[2J"
	history := reports.History{Adapter: "go", Releases: []reports.Release{{Client: "go@1.0.0", Cause: text}}}
	check := reports.BaselineCheck{File: text, Stale: []reports.Departure{{Key: results.Key{Scenario: text}, Text: text}}}
	for _, markdown := range []string{string(history.Markdown()), string(check.Markdown())} {
		if !strings.Contains(markdown, `&lt;img src=x&gt; \[a\](b) &#35; heading`) || strings.Contains(markdown, "<img") {
			t.Errorf("markup got through:\n%s", markdown)
		}
	}
	for _, terminal := range []string{history.Terminal(false), check.Terminal(false)} {
		if !strings.Contains(terminal, `\x1b[2J`) || strings.Contains(terminal, "\x1b") {
			t.Errorf("an escape code got through: %q", terminal)
		}
	}
}
