package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func junitFlag() cli.Flag {
	return &cli.StringFlag{Name: "junit", Usage: "write JUnit XML to `FILE`", TakesFile: true}
}

// prepareFile refuses a flag's file before a run rather than after it, if it has no place.
func prepareFile(command *cli.Command, flag string) error {
	path := command.String(flag)
	if path == "" {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("--%s: %s is a folder; name a file", flag, path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return fmt.Errorf("--%s: %w", flag, err)
	}
	return nil
}

func writeJUnit(command *cli.Command, r *results.Results, failOn results.Verdict) error {
	if path := command.String("junit"); path != "" {
		if err := files.Replace(path, reports.JUnit(r, failOn)); err != nil {
			return noResult("--junit: %w", err)
		}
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
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err == nil {
		_, err = file.Write(append(bytes.Join(pages, []byte("\n")), '\n'))
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		say("The step summary was not written: %v.", err)
	}
}
