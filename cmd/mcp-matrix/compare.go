package main

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"
	"sync"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/changes"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/internal/outdir"
	"github.com/mcpmatrix/mcp-matrix/reports"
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
			&cli.StringSliceFlag{Name: "sdk", Usage: "of two results, compare only the clients of this `ADAPTER`"},
		}, cellFlags()...),
		Action: compare,
	}
}

func compare(ctx context.Context, command *cli.Command) error {
	var job *comparison
	err := untilInterrupted(ctx, func() (err error) {
		job, err = comparisonOf(command)
		return err
	})
	if err != nil {
		return err
	}
	if err := errors.Join(checkOutput(ctx, command, "comparison"), job.checkSides(ctx, command), checkJUnit(command)); err != nil {
		return err
	}
	var c reports.Comparison
	if job.runs() {
		c, err = job.run(ctx, command)
	} else {
		c, err = reports.Compare(job.before.Results, job.after.Results)
	}
	if err == nil {
		c, err = job.settle(ctx, command, c)
	}
	if err != nil {
		// A client that did not build is why there is nothing to compare.
		return cmp.Or(job.unbuilt(), err)
	}
	return untilInterrupted(ctx, func() error {
		show(command, c)
		return errors.Join(job.gate(c), job.store(ctx, command, c), writeGatedJUnit(command, job.after.Results, rulingsOf(c)))
	})
}

// settle runs the cells again that got worse while their scenario changed too.
func (job *comparison) settle(ctx context.Context, command *cli.Command, c reports.Comparison) (reports.Comparison, error) {
	set, err := adaptersOf(command)
	if err != nil {
		return c, err
	}
	var opened matrix.Runtime
	settler := changes.Settler{
		Request:  matrix.Request{Version: version, Cases: job.cases, Options: runner.Options{Jobs: command.Int("jobs")}},
		Adapters: set,
		Runtime: sync.OnceValues(func() (runtime matrix.Runtime, err error) {
			opened, err = runtimeOf(ctx, command)
			return opened, err
		}),
	}
	c, err = settler.Settle(ctx, c, job.before, job.after)
	if opened != nil {
		err = errors.Join(err, opened.Close())
	}
	return c, stopped(err)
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

// sideFolders gives the sides that run, by the folder in --out that takes their results.
func (job *comparison) sideFolders(command *cli.Command) map[string]*changes.Side {
	folders := map[string]*changes.Side{}
	for i, name := range []string{"before", "after"} {
		if side := job.sides()[i]; side.Spec != nil && command.String("out") != "" {
			folders[filepath.Join(command.String("out"), name)] = side
		}
	}
	return folders
}

func (job *comparison) checkSides(ctx context.Context, command *cli.Command) (err error) {
	for dir, side := range job.sideFolders(command) {
		err = errors.Join(err, outdir.Check(ctx, dir, side.Spec.Adapter.Name))
	}
	return inFlag("out", err)
}

func (job *comparison) store(ctx context.Context, command *cli.Command, c reports.Comparison) error {
	for dir, side := range job.sideFolders(command) {
		if err := outdir.Write(ctx, dir, side.Results, outdir.InMemory(job.transcripts)); err != nil {
			return noResult("--out: %w", err)
		}
	}
	return store(ctx, command, "comparison", c)
}
