package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// findingLimit leaves room for a finding's sentences, but not for a stack trace in them.
const findingLimit = 4 * messageLimit

const policyMeaning = "a demand of this tool (no crash, no wrong answer) or of the scenario's author"

// breaksMust reports whether the specification itself fails a cell, whatever else does.
func (m *matrix) breaksMust(c results.Cell) bool {
	return slices.ContainsFunc(c.Findings, func(f results.Finding) bool { return m.specifiedAs(f, results.Must) })
}

// findingWords falls back on the two halves that are all that results of 0.1.0 have.
func findingWords(f results.Finding) string {
	if f.Text != "" {
		return f.Text
	}
	return fmt.Sprintf("Expected: %s. Seen: %s", f.Expected, f.Seen)
}

// findingText is a finding on one line.
func (m *matrix) findingText(f results.Finding) string {
	return join(" ", f.Rule, "("+m.authority(f)+")") + ". " + findingWords(f)
}

// isPolicy reports whether a rule is this tool's own, with no text of the specification behind it.
func isPolicy(rule results.Rule) bool { return rule.ID != "" && len(rule.Links) == 0 }

// specifiedAs reports whether the specification itself demands what a finding missed, at one of these levels.
func (m *matrix) specifiedAs(f results.Finding, levels ...results.Level) bool {
	return f.Rule != "" && !isPolicy(m.rules[f.Rule]) && slices.Contains(levels, f.Level)
}

// authority says who demands what a finding missed, so that our own policy never passes for the specification's.
func (m *matrix) authority(f results.Finding) string {
	if f.Rule == "" {
		return "the scenario's own demand"
	}
	return levelWords(m.rules[f.Rule], f.Level)
}

func levelWords(rule results.Rule, level results.Level) string {
	switch level {
	case results.Must, results.Should, results.May:
		if isPolicy(rule) {
			return "this tool's policy"
		}
		return strings.ToUpper(string(level))
	case results.Application:
		return "may be the application's duty"
	default:
		return "not specified"
	}
}
