// Package gate decides whether results pass, and tells CI.
package gate

import (
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/exit"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Never is the threshold that no cell reaches.
const Never results.Verdict = "never"

// Gate is what results must meet.
type Gate struct {
	// FailOn is the mildest verdict that fails. FailOnGiven is false when it is the default.
	FailOn      results.Verdict
	FailOnGiven bool
	// ClientsNamed is whether the user chose the clients, so that each must have been built.
	ClientsNamed bool
	JUnit        JUnitFile
}

// Reaches reports whether a cell is at the threshold or beyond it.
func (g Gate) Reaches(cell results.Cell) bool {
	return cell.Verdict == g.FailOn || cell.Verdict.WorseThan(g.FailOn)
}

// Check is an error when results do not pass.
func (g Gate) Check(r *results.Results) error {
	if reached := len(lists.Filter(r.Cells, g.Reaches)); reached > 0 {
		return exit.Found("%s reached --fail-on %s", prose.Plural(reached, "cell"), g.FailOn)
	}
	return Complete(r, g.ClientsNamed)
}

// Complete is an error when a result that was asked for could not be had.
func Complete(r *results.Results, clientsNamed bool) error {
	inconclusive := lists.Filter(r.Cells, func(cell results.Cell) bool { return cell.Verdict == results.Inconclusive })
	switch {
	case len(inconclusive) > 0:
		return exit.NoResult("%s inconclusive", prose.Plural(len(inconclusive), "cell"))
	case clientsNamed && len(r.NotRun) > 0:
		return exit.NoResult("%s did not build", r.NotRun[0].Client)
	// One shard of many may by chance hold nothing that its clients can run.
	case !anyJudged(r) && (r.Shard == nil || len(r.Clients) == 0):
		return exit.NoResult("no cell ran")
	case r.Partial:
		return exit.NoResult("the results are partial")
	}
	return nil
}

// CompleteHistory passes over a release that did not build, unless it is an end, which the user named.
func CompleteHistory(h reports.History) error {
	for _, end := range []reports.Release{h.Releases[0], h.Releases[len(h.Releases)-1]} {
		if end.Cause != "" {
			return exit.NoResult("%s did not build, so the history does not cover the whole range", end.Client)
		}
	}
	if unknown := len(h.Inconclusive()); unknown > 0 {
		return exit.NoResult("%s inconclusive", prose.Plural(unknown, "cell"))
	}
	if !slices.ContainsFunc(h.Releases, func(r reports.Release) bool { return r.Results != nil && anyJudged(r.Results) }) {
		return exit.NoResult("no cell ran")
	}
	return nil
}

func anyJudged(r *results.Results) bool {
	return slices.ContainsFunc(r.Cells, func(cell results.Cell) bool { return cell.Verdict.Judged() })
}
