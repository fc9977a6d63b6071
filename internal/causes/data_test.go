package causes_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/causes"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// casesOf plans the cells that a list names.
func casesOf(t *testing.T, cells []string) []runner.Case {
	t.Helper()
	selected, err := scenarios.Select(lists.Distinct(causes.Event{Cells: cells}.Scenarios()))
	check(t, err)
	return lists.Filter(runner.Plan(selected, protocol.All()), func(c runner.Case) bool { return causes.Names(cells, c.Key("")) })
}

func checkCells(t *testing.T, cells []string) {
	t.Helper()
	cases := casesOf(t, cells)
	for _, entry := range cells {
		if !slices.ContainsFunc(cases, func(c runner.Case) bool { return causes.Names([]string{entry}, c.Key("")) }) {
			t.Errorf("%q names no cell of the catalogue", entry)
		}
	}
}

func TestEveryCauseIsComplete(t *testing.T) {
	rules := lists.Map(scenarios.Rules(), func(r results.Rule) string { return r.ID })
	seen := map[string]bool{}
	for _, c := range causes.All() {
		t.Run(c.Adapter+"/"+c.ID, func(t *testing.T) {
			adapter, err := adapters.Builtin().Find(c.Adapter)
			check(t, err)
			for problem, found := range map[string]bool{
				"its id is taken":                       seen[t.Name()],
				"it lacks a title, a why or cells":      c.Title == "" || c.Why == "" || len(c.Cells) == 0,
				"it explains no harm and no rule":       len(c.Harms)+len(c.Rules) == 0,
				"its range lacks the release to check":  !causes.Covers(c, checkedOn(c, adapter)),
				"its upstream is no link":               c.Upstream != "" && !strings.HasPrefix(c.Upstream, "https://github.com/"),
				"it names an unknown harm":              slices.ContainsFunc(c.Harms, func(h results.Harm) bool { return !slices.Contains(results.Harms(), h) }),
				"it names an unknown rule":              slices.ContainsFunc(c.Rules, func(r string) bool { return !slices.Contains(rules, r) }),
				"its remedy has no text":                c.Remedy != nil && c.Remedy.Text == "",
				"its remedy's release is in its range":  c.Remedy != nil && c.Remedy.Release != "" && causes.Covers(c, c.Remedy.Release),
				"its remedy's edits leave out its code": c.Remedy != nil && len(c.Remedy.Edits) > 0 && !slices.ContainsFunc(c.Remedy.Edits, usesCode),
			} {
				if found {
					t.Error(problem)
				}
			}
			seen[t.Name()] = true
			checkCells(t, c.Cells)
			if c.Remedy != nil && len(c.Remedy.Edits) > 0 {
				withRemedies(t, adapter, []*causes.Cause{c})
			}
		})
	}
}

func TestEveryEventHasCells(t *testing.T) {
	for _, event := range lists.FlatMap(protocol.All().Protocols(), causes.Events) {
		checkCells(t, event.Cells)
	}
}
