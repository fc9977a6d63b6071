package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/internal/outdir"
	"github.com/mcpmatrix/mcp-matrix/internal/publish"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func reportCommand() *cli.Command {
	return &cli.Command{
		Name:      "report",
		Usage:     "merge results and render them; runs nothing",
		ArgsUsage: "RESULTS...",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "out", Usage: "write the merged results, their reports and transcripts to `DIR`", TakesFile: true},
			&cli.StringFlag{Name: "publish", Usage: "write the versioned report to `DIR`/VERSION, and the index of versions", TakesFile: true},
			junitFlag(),
			&cli.StringFlag{Name: "fail-on", Value: string(results.Fail), DefaultText: "exit 0",
				Usage: "exit as run does, with 1 on this `VERDICT` or a worse one: fail, warn, differs or never"},
		},
		Action: interruptible(report),
	}
}

func report(ctx context.Context, command *cli.Command) error {
	failOn, err := oneOf("fail-on", command.String("fail-on"), []results.Verdict{results.Fail, results.Warn, results.Differs, never})
	if err != nil {
		return err
	}
	r, origins, err := mergeStored(command.Args().Slice())
	if err != nil {
		return err
	}
	if err := checkReports(ctx, command, r); err != nil {
		return err
	}
	console.Out.Print(reports.Terminal(r, colour()))
	addToStepSummary(reports.Summary(r))
	errStore := storeReports(ctx, command, r, origins, failOn)
	if !command.IsSet("fail-on") {
		return errStore
	}
	err = gate(r, failOn, false)
	if err == nil && r.Partial {
		err = noResult("the results are partial")
	}
	return errors.Join(err, errStore)
}

// cellOrigins gives the transcripts of the results that each cell was read from.
type cellOrigins map[results.Key]outdir.Transcripts

func (o cellOrigins) transcript(key results.Key) (files.Content, bool) { return o[key](key) }

func mergeStored(paths []string) (*results.Results, cellOrigins, error) {
	if len(paths) == 0 {
		return nil, nil, errors.New("report needs a results file, or a folder that holds one")
	}
	var all []*results.Results
	origins := cellOrigins{}
	for _, path := range paths {
		r, transcripts, err := outdir.Read(path)
		if err != nil {
			return nil, nil, err
		}
		all = append(all, r)
		for _, cell := range r.Cells {
			origins[cell.Key] = transcripts
		}
	}
	merged, err := results.Merge(all...)
	return merged, origins, err
}

// checkReports looks at every output before any is written.
func checkReports(ctx context.Context, command *cli.Command, r *results.Results) error {
	err := checkJUnit(command)
	if dir := command.String("publish"); dir != "" {
		err = errors.Join(err, inFlag("publish", publish.Check(ctx, dir, r, version)))
	}
	if dir := command.String("out"); dir != "" {
		var clients []string
		for _, client := range r.Clients {
			clients = append(clients, client.ID)
		}
		err = errors.Join(err, inFlag("out", outdir.Check(ctx, dir, clients...)))
	}
	return errors.Join(err, ctx.Err())
}

func storeReports(ctx context.Context, command *cli.Command, r *results.Results, origins cellOrigins, failOn results.Verdict) error {
	if dir := command.String("publish"); dir != "" {
		folder, err := publish.Report(ctx, dir, r, version)
		if err != nil {
			return noResult("--publish: %w", err)
		}
		say("Published the report in %s.", folder)
	}
	if dir := command.String("out"); dir != "" {
		if err := outdir.Write(ctx, dir, r, origins.transcript); err != nil {
			return noResult("--out: %w", err)
		}
		say("Wrote results.json, report.md and report.html to %s.", dir)
	}
	return writeJUnit(command, r, failOn)
}
