package main

import (
	"fmt"

	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func (job *comparison) gate(c reports.Comparison) error {
	compared := c.Unchanged + c.Count(reports.Fix) + c.Count(reports.Changed)
	incomplete := func(r *results.Results) bool { return r.Partial || (r.Shard != nil && r.Shard.Count > 1) }
	switch {
	case c.Count(reports.Regression) > 0:
		return found("%s regressed", cells(c.Count(reports.Regression)))
	case c.Count(reports.Unknown) > 0:
		return noResult("%s inconclusive, and so not compared", cells(c.Count(reports.Unknown)))
	case incomplete(job.before.Results) || incomplete(job.after.Results):
		return noResult("the results are partial")
	case compared == 0:
		return noResult("no cell could be compared")
	}
	return job.unbuilt()
}

func rulingsOf(c reports.Comparison) map[results.Key]ruling {
	rulings := map[results.Key]ruling{}
	for _, change := range c.Changes {
		switch before, after := change.Before, change.After; {
		case change.Kind == reports.Regression:
			rulings[after.Key] = ruling{results.Fail, fmt.Sprintf("regression since %s: was %s, is %s", before.Client, standing(before), standing(after))}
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
