package duties

import (
	_ "embed" // For the page's template.
	"fmt"
	"slices"
	"strings"
	"text/template"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

const specification = "https://modelcontextprotocol.io/specification/"

//go:embed page.md.tmpl
var pageTemplate string

// Page renders docs/coverage.md.
func Page(topics []Topic, catalogue []*scenarios.Scenario) (string, error) {
	families := map[string]string{}
	for _, scenario := range catalogue {
		families[scenario.ID] = scenario.Family
	}
	page, err := template.New("page").Funcs(template.FuncMap{
		"upper":  func(level results.Level) string { return strings.ToUpper(string(level)) },
		"links":  links,
		"tested": func(duty Duty) string { return howTested(duty, families) },
	}).Parse(pageTemplate)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = page.Execute(&text, map[string]any{
		"Topics":  topics,
		"Reasons": Reasons(),
		"Totals":  []totals{totalsOf(topics, results.Must), totalsOf(topics, results.Should)},
	})
	return text.String(), err
}

// totals is a row of the page's first table.
type totals struct {
	Level                                         results.Level
	All, Tested, Missing, Unobservable, NoFeature int
	// Percent is rounded down.
	Percent int
}

func totalsOf(topics []Topic, level results.Level) totals {
	counts := Count(topics, level)
	row := totals{
		Level: level, Tested: counts[Tested], Missing: counts[Missing], Unobservable: counts[Unobservable],
		NoFeature: counts[NoFeature],
	}
	for _, count := range counts {
		row.All += count
	}
	row.Percent = 100 * row.Tested / max(row.Tested+row.Missing, 1)
	return row
}

func links(duty Duty) string {
	revisions := slices.DeleteFunc(results.Revisions(), func(r results.Revision) bool { return duty.Links[r] == "" })
	return strings.Join(lists.Map(revisions, func(revision results.Revision) string {
		address := specification + string(revision)
		if link := duty.Links[revision]; strings.HasPrefix(link, "#") {
			address += link
		} else {
			address += "/" + link
		}
		return fmt.Sprintf("[%s](%s)", revision, address)
	}), " ")
}

func howTested(duty Duty, families map[string]string) string {
	if reason, untested := duty.Reason(); untested {
		return strings.TrimSpace("*" + reason.Label + ".* " + duty.Note)
	}
	text := strings.Join(lists.Map(duty.Tests, func(test Test) string {
		if test.Standing {
			return "`" + test.Rule + "` in every cell"
		}
		return "`" + test.Rule + "` in " + strings.Join(lists.Map(test.Scenarios, func(id string) string {
			return fmt.Sprintf("[%s](../scenarios/%s/%[1]s.yaml)", id, families[id])
		}), ", ")
	}), "; ")
	if duty.GradedLower != "" {
		text += ". *Graded lower.* " + duty.GradedLower
	}
	return text
}
