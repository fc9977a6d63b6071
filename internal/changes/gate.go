package changes

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/exit"
	"github.com/mcpmatrix/mcp-matrix/internal/gate"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Gate is an error when a cell regressed, or may have.
func (job *CompareJob) Gate(c reports.Comparison) error {
	compared := c.Unchanged + c.Count(reports.Fix) + c.Count(reports.Changed)
	incomplete := func(r *results.Results) bool { return r.Partial || (r.Shard != nil && r.Shard.Count > 1) }
	switch {
	case c.Count(reports.Regression) > 0:
		return exit.Found("%s regressed", prose.Plural(c.Count(reports.Regression), "cell"))
	case c.Count(reports.Unknown) > 0:
		return exit.NoResult("%s inconclusive, and so not compared", prose.Plural(c.Count(reports.Unknown), "cell"))
	case incomplete(job.before.Results) || incomplete(job.after.Results):
		return exit.NoResult("the results are partial")
	case len(c.Unchecked()) > 0:
		return cmp.Or(job.unbuilt(), job.unchecked(c))
	case compared == 0:
		return exit.NoResult("no cell could be compared")
	}
	return job.unbuilt()
}

// unchecked names the cells that may hide a regression, and the commands that settle them.
func (job *CompareJob) unchecked(c reports.Comparison) error {
	const mostNamed = 8
	all := c.Unchecked()
	lines := []string{prose.Plural(len(all), "cell") + " could not be checked:"}
	for _, change := range lists.Head(all, mostNamed) {
		why := "is worse, but " + changedTest(change)
		if change.Kind == reports.Removed {
			why = "is missing from NEW"
		}
		lines = append(lines, fmt.Sprintf("  %s %s", change.Before.Key, why))
	}
	if len(all) > mostNamed {
		lines = append(lines, fmt.Sprintf("  and %d more", len(all)-mostNamed))
	}
	lines = append(lines, "To compare only a part, name its scenarios, --sdk, --transport or --revision. To check these cells, run:")
	for _, pair := range c.Pairs {
		own := lists.Filter(all, func(change reports.Change) bool { return change.Before.Client == pair.Before })
		if len(own) > 0 {
			before := resultset.Client(job.before.Results, pair.Before)
			after := resultset.Client(job.after.Results, cmp.Or(pair.After, resultset.AdapterOf(pair.Before)+"@latest"))
			ids := lists.Map(own, func(change reports.Change) string { return change.Scenario })
			lines = append(lines, "  "+Command(before, after, job.before.Results, ids))
		}
	}
	return exit.NoResult("%s", strings.Join(lists.Map(lines, prose.Visible), "\n"))
}

func changedTest(change reports.Change) string {
	if change.ScenarioChanged {
		return "its scenario changed too"
	}
	return "mcp-matrix's judging changed too"
}

// WriteJUnit writes the newer side as tests that agree with Gate.
func (job *CompareJob) WriteJUnit(c reports.Comparison) error {
	decisions := map[results.Key]gate.Decision{}
	for _, change := range c.Changes {
		switch before, after := change.Before, change.After; {
		case change.Kind == reports.Regression:
			decisions[after.Key] = gate.Decision{As: results.Fail, Reason: fmt.Sprintf("regression since %s: was %s, is %s", before.Client,
				cellcmp.GradeOf(before.Cell), cellcmp.GradeOf(after.Cell))}
		case change.Unchecked:
			decisions[after.Key] = gate.Decision{As: results.Inconclusive, Reason: fmt.Sprintf("worse than %s, but %s", before.Client, changedTest(change))}
		case change.Kind == reports.Unknown && after.Verdict != results.Inconclusive:
			decisions[after.Key] = gate.Decision{As: results.Inconclusive, Reason: fmt.Sprintf("inconclusive on %s: %s", before.Client, before.Reason)}
		}
	}
	return job.JUnit.WriteDecisions(job.after.Results, decisions)
}

// unbuilt is an error when a client is missing from one side because it did not build.
func (job *CompareJob) unbuilt() (err error) {
	for i, side := range job.sides() {
		if side.Results == nil {
			continue
		}
		for _, missing := range side.Results.NotRun {
			adapter := resultset.AdapterOf(missing.Client)
			if side.Spec != nil || hasAdapter(job.sides()[1-i].Results, adapter) {
				err = errors.Join(err, exit.NoResult("%s has no results of %s: %s", []string{"OLD", "NEW"}[i], adapter, resultset.WhyNotRun(missing)))
			}
		}
	}
	return err
}
