package main

import (
	"bytes"
	"os"
	"regexp"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func junitFlag() cli.Flag {
	return &cli.StringFlag{Name: "junit", Usage: "write JUnit XML to `FILE`", TakesFile: true}
}

// ownJUnit tells the file of an earlier run from another tool's tests, and from what is no test at all.
var ownJUnit = regexp.MustCompile(`(?s)\A<\?xml[^>]*>\s*<testsuites [^>]*name="mcp-matrix".*(</testsuites>|/>)\s*\z`)

// checkJUnit refuses the file before a run rather than after it.
func checkJUnit(command *cli.Command) error {
	path := command.String("junit")
	if path == "" {
		return nil
	}
	err := files.CheckContent(path, ownJUnit.Match)
	if err == nil {
		err = files.CheckPlace(path)
	}
	return inFlag("junit", err)
}

func writeJUnit(command *cli.Command, r *results.Results, failOn results.Verdict) error {
	path := command.String("junit")
	if path == "" {
		return nil
	}
	err := files.Update(path, func() ([]byte, error) { return reports.JUnit(r, failOn), files.CheckContent(path, ownJUnit.Match) })
	if err != nil {
		return noResult("--junit: %w", err)
	}
	return nil
}

// ruling is how a gate took a cell: Fail if it failed on it, Skip if it let it by, Inconclusive if it could not tell.
type ruling struct {
	as     results.Verdict
	reason string
}

// writeGatedJUnit makes the tests agree with a gate. A failed cell that the gate accepts is skipped, as test
// frameworks report an expected failure.
func writeGatedJUnit(command *cli.Command, r *results.Results, rulings map[results.Key]ruling) error {
	gated := *r
	gated.Cells = slices.Clone(r.Cells)
	for i, cell := range gated.Cells {
		if ruled, ok := rulings[cell.Key]; ok {
			cell.Verdict, cell.Reason = ruled.as, ruled.reason
		} else if cell.Verdict == results.Fail {
			cell.Verdict, cell.Reason = results.Skip, "fails, but the gate accepts it"
		}
		gated.Cells[i] = cell
	}
	return writeJUnit(command, &gated, results.Fail)
}

// addToStepSummary appends pages to GitHub's step summary, if there is one. No result depends on it.
func addToStepSummary(pages ...[]byte) {
	path := os.Getenv("GITHUB_STEP_SUMMARY")
	if path == "" {
		return
	}
	if err := files.Append(path, append(bytes.Join(pages, []byte("\n")), '\n')); err != nil {
		say("The step summary was not written: %v.", err)
	}
}
