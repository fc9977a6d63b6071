package main

import (
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// never is the --fail-on that no cell reaches.
const never results.Verdict = "never"

// gate gives a finished run its exit code. named is whether the user chose the clients.
func gate(r *results.Results, failOn results.Verdict, named bool) error {
	if reached := countCells(r, func(v results.Verdict) bool { return reaches(v, failOn) }); reached > 0 {
		return found("%s reached --fail-on %s", prose.Plural(reached, "cell"), failOn)
	}
	return completeness(r, named)
}

func reaches(v, failOn results.Verdict) bool { return v == failOn || v.WorseThan(failOn) }

// completeness is an error when a result that was asked for could not be had.
func completeness(r *results.Results, named bool) error {
	switch inconclusive := countCells(r, func(v results.Verdict) bool { return v == results.Inconclusive }); {
	case inconclusive > 0:
		return noResult("%s inconclusive", prose.Plural(inconclusive, "cell"))
	case named && len(r.NotRun) > 0:
		return noResult("%s did not build", r.NotRun[0].Client)
	// One shard of many may by chance hold nothing that its clients can run.
	case countCells(r, results.Verdict.Judged) == 0 && (r.Shard == nil || len(r.Clients) == 0):
		return noResult("no cell ran")
	}
	return nil
}

func countCells(r *results.Results, counts func(results.Verdict) bool) int {
	count := 0
	for _, cell := range r.Cells {
		if counts(cell.Verdict) {
			count++
		}
	}
	return count
}
