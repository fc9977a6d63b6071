package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/changes"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func (job *comparison) gate(c reports.Comparison) error {
	compared := c.Unchanged + c.Count(reports.Fix) + c.Count(reports.Changed)
	incomplete := func(r *results.Results) bool { return r.Partial || (r.Shard != nil && r.Shard.Count > 1) }
	switch {
	case c.Count(reports.Regression) > 0:
		return found("%s regressed", prose.Plural(c.Count(reports.Regression), "cell"))
	case c.Count(reports.Unknown) > 0:
		return noResult("%s inconclusive, and so not compared", prose.Plural(c.Count(reports.Unknown), "cell"))
	case incomplete(job.before.Results) || incomplete(job.after.Results):
		return noResult("the results are partial")
	case len(c.Unchecked()) > 0:
		return cmp.Or(job.unbuilt(), job.unchecked(c))
	case compared == 0:
		return noResult("no cell could be compared")
	}
	return job.unbuilt()
}

// unchecked names the cells that may hide a regression, and the commands that settle them.
func (job *comparison) unchecked(c reports.Comparison) error {
	const mostNamed = 8
	all := c.Unchecked()
	lines := []string{prose.Plural(len(all), "cell") + " could not be checked:"}
	for _, change := range all[:min(len(all), mostNamed)] {
		why := "is worse, but its scenario changed too"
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
		var ids []string
		for _, change := range all {
			if change.Before.Client == pair.Before {
				ids = append(ids, change.Scenario)
			}
		}
		if adapter, _, _ := strings.Cut(pair.Before, "@"); ids != nil {
			before, after := resultset.Client(job.before.Results, pair.Before), resultset.Client(job.after.Results, cmp.Or(pair.After, adapter+"@latest"))
			lines = append(lines, "  "+changes.Command(before, after, job.before.Results, ids))
		}
	}
	for i, line := range lines {
		lines[i] = prose.Visible(line)
	}
	return noResult("%s", strings.Join(lines, "\n"))
}

func rulingsOf(c reports.Comparison) map[results.Key]ruling {
	rulings := map[results.Key]ruling{}
	for _, change := range c.Changes {
		switch before, after := change.Before, change.After; {
		case change.Kind == reports.Regression:
			rulings[after.Key] = ruling{results.Fail, fmt.Sprintf("regression since %s: was %s, is %s", before.Client, standing(before), standing(after))}
		case change.Unchecked:
			rulings[after.Key] = ruling{results.Inconclusive, fmt.Sprintf("worse than %s, but the scenario changed too", before.Client)}
		case change.Kind == reports.Unknown && after.Verdict != results.Inconclusive:
			rulings[after.Key] = ruling{results.Inconclusive, fmt.Sprintf("inconclusive on %s: %s", before.Client, before.Reason)}
		}
	}
	return rulings
}

func standing(side *reports.Side) string {
	if side.Recovery == "" {
		return string(side.Verdict)
	}
	return fmt.Sprintf("%s with recovery %s", side.Verdict, side.Recovery)
}
