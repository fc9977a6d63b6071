package scenarios

import (
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Describe returns what a results file records about the scenario. Its digest covers the parsed scenario and the
// levels of its rules, but no prose, id or path, so it does not depend on how or where the file was saved.
func (s *Scenario) Describe() results.Scenario {
	secrets := &redact.Redactor{}
	secrets.AddClientHeaders(s.Client.Headers)
	return secrets.Scenario(results.Scenario{
		ID:          s.ID,
		Family:      s.Family,
		Title:       s.Title,
		Description: s.Description,
		References:  s.References,
		Rules:       s.rules(),
		Digest:      s.digest(),
		Checks:      s.Checks.On,
		File:        s.File,
		Healthy:     len(s.Faults) == 0 && !s.Server.FailureLab,
	})
}

// rules lists the rules that the scenario names, sorted.
func (s *Scenario) rules() []string {
	var rules []string
	for _, step := range s.Steps {
		for _, expect := range step.Expect {
			rules = append(rules, expect.Rule)
		}
	}
	for _, expect := range s.Expect {
		rules = append(rules, expect.Rule)
	}
	if s.Recovery != nil {
		rules = append(rules, s.Recovery.Rule)
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.DeleteFunc(rules, func(id string) bool { return id == "" }))))
}
