package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/cmd/mcp-matrix/internal/changes"
	"github.com/mcpmatrix/mcp-matrix/cmd/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/cmd/mcp-matrix/internal/outdir"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

func compareCommand() *cli.Command {
	return &cli.Command{
		Name:        "compare",
		Usage:       "show what changed between two releases, and exit 1 on a regression",
		ArgsUsage:   "OLD NEW [SCENARIO]...",
		Description: "OLD and NEW are each a results file, its folder, or a SPEC such as go@1.9.1, go@latest or go@path:DIR.",
		Flags: append([]cli.Flag{
			formatFlag(),
			&cli.StringFlag{Name: "out", Usage: "write comparison.json, comparison.md and the results of each side that runs to `DIR`", TakesFile: true},
			junitFlag(),
		}, cellFlags()...),
		Action: compare,
	}
}

func compare(ctx context.Context, command *cli.Command) error {
	job, err := comparisonOf(command)
	if err != nil {
		return err
	}
	if err := errors.Join(prepareOutput(command), prepareFile(command, "junit")); err != nil {
		return err
	}
	var c reports.Comparison
	if job.runs() {
		c, err = job.run(ctx, command)
	} else {
		c, err = reports.Compare(job.before.Results, job.after.Results)
	}
	if err != nil {
		// A client that did not build is why there is nothing to compare.
		return cmp.Or(job.unbuilt(), err)
	}
	show(command, c)
	return errors.Join(job.gate(c), job.store(command, c), writeGatedJUnit(command, job.after.Results, rulingsOf(c)))
}

// comparison is what compare was asked to do. A side that has a SPEC gets its results by running.
type comparison struct {
	before, after changes.Side
	cases         []runner.Case
	transcripts   matrix.Transcripts
}

func (job *comparison) sides() []*changes.Side { return []*changes.Side{&job.before, &job.after} }

func (job *comparison) runs() bool { return job.before.Spec != nil || job.after.Spec != nil }

func (job *comparison) run(ctx context.Context, command *cli.Command) (c reports.Comparison, err error) {
	runtime, err := runtimeOf(ctx, command)
	if err != nil {
		return c, err
	}
	request := matrix.Request{Version: version, Cases: job.cases, Options: runner.Options{Jobs: command.Int("jobs")}}
	if command.String("out") != "" {
		job.transcripts = matrix.Transcripts{}
		request.Recorder = job.transcripts
	}
	lab := changes.NewLab(runtime, request)
	defer func() { err = errors.Join(err, stopped(errors.Join(lab.Close(), runtime.Close()))) }()
	if err := lab.Run(ctx, job.sides()...); err != nil {
		return c, stopped(err)
	}
	// Clients that do not pair are bad input, unlike a rerun that stops.
	if _, err := reports.Compare(job.before.Results, job.after.Results); err != nil {
		return c, err
	}
	c, err = lab.Confirm(ctx, job.before, job.after)
	return c, stopped(err)
}

// unbuilt is an error when a client is missing from one side because it did not build.
func (job *comparison) unbuilt() (err error) {
	for i, side := range job.sides() {
		if side.Results == nil {
			continue
		}
		for _, missing := range side.Results.NotRun {
			adapter, _, _ := strings.Cut(missing.Client, "@")
			if side.Spec != nil || hasAdapter(job.sides()[1-i].Results, adapter) {
				why := strings.TrimSuffix(missing.Cause+"; "+missing.Cure, "; ")
				err = errors.Join(err, noResult("%s has no results of %s: %s", []string{"OLD", "NEW"}[i], adapter, why))
			}
		}
	}
	return err
}

func (job *comparison) store(command *cli.Command, c reports.Comparison) error {
	for i, name := range []string{"before", "after"} {
		if side := job.sides()[i]; side.Spec != nil && command.String("out") != "" {
			if err := job.storeSide(filepath.Join(command.String("out"), name), side.Results); err != nil {
				return noResult("--out: %w", err)
			}
		}
	}
	return store(command, "comparison", c)
}

func (job *comparison) storeSide(dir string, r *results.Results) error {
	for _, cell := range r.Cells {
		data, err := job.transcripts.Of(cell.Key).Encode()
		if err == nil && len(data) > 0 {
			// Thousands of atomic writes would each wait for the disk.
			path := filepath.Join(dir, results.TranscriptPath(cell.Key))
			err = errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, data, 0o666))
		}
		if err != nil {
			return err
		}
	}
	_, err := outdir.Render(dir, r, job.transcripts.Of)
	return err
}
