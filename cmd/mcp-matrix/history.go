package main

import (
	"context"
	"errors"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/changes"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

func historyCommand() *cli.Command {
	return &cli.Command{
		Name:      "history",
		Usage:     "find the releases of an SDK in which a cell changed",
		ArgsUsage: "ADAPTER@FROM..TO [SCENARIO]...",
		Flags: append([]cli.Flag{
			&cli.BoolFlag{Name: "bisect", Usage: "run only the releases that it takes to place what differs between FROM and TO"},
			&cli.BoolFlag{Name: "pre", Usage: "take prereleases too"},
			formatFlag(),
			&cli.StringFlag{Name: "out", Usage: "write history.json and history.md to `DIR`", TakesFile: true},
		}, cellFlags()...),
		Action: history,
	}
}

func history(ctx context.Context, command *cli.Command) (err error) {
	if !command.Args().Present() {
		return errors.New("history needs a range of releases, as in: history go@1.2.0..latest")
	}
	span, errSpan := spanOf(command)
	cases, errCases := casesOf(command, command.Args().Tail())
	if err := errors.Join(errSpan, errCases); err != nil {
		return err
	}
	if err := checkOutput(ctx, command, "history"); err != nil {
		return err
	}
	runtime, err := runtimeOf(ctx, command)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stopped(runtime.Close())) }()
	specs, err := releasesOf(ctx, command, runtime, span)
	if err != nil {
		return err
	}
	lab := changes.NewLab(runtime, matrix.Request{Version: version, Cases: cases, Options: runner.Options{Jobs: command.Int("jobs")}})
	h, err := lab.History(ctx, specs, command.Bool("bisect"))
	show(command, h)
	// A partial history does not take the place of an earlier one.
	if err != nil {
		return stopped(err)
	}
	return errors.Join(historyCompleteness(h), store(ctx, command, "history", h))
}

func spanOf(command *cli.Command) (changes.Span, error) {
	set, err := adaptersOf(command)
	if err != nil {
		return changes.Span{}, err
	}
	return changes.ParseSpan(set, command.Args().First())
}

func releasesOf(ctx context.Context, command *cli.Command, runtime matrix.Runtime, span changes.Span) ([]adapters.Spec, error) {
	published, err := runtime.Versions(ctx, span.Adapter)
	if err != nil {
		return nil, noResult("%w", err)
	}
	versions, err := span.Within(published, command.Bool("pre"))
	if err != nil {
		return nil, err
	}
	texts := make([]string, len(versions))
	for i, version := range versions {
		texts[i] = span.Adapter.Name + "@" + version
	}
	return specsOf(command, texts)
}

// historyCompleteness passes over a release that did not build, unless it is an end, which the user named.
func historyCompleteness(h reports.History) error {
	for _, end := range []reports.Release{h.Releases[0], h.Releases[len(h.Releases)-1]} {
		if end.Cause != "" {
			return noResult("%s did not build, so the history does not cover the whole range", end.Client)
		}
	}
	if unknown := len(h.Inconclusive()); unknown > 0 {
		return noResult("%s inconclusive", prose.Plural(unknown, "cell"))
	}
	if !slices.ContainsFunc(h.Releases, func(r reports.Release) bool {
		return r.Results != nil && countCells(r.Results, results.Verdict.Judged) > 0
	}) {
		return noResult("no cell ran")
	}
	return nil
}
