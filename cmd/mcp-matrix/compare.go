package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/changes"
	"github.com/mcpmatrix/mcp-matrix/internal/gate"
)

func compareCommand() *cli.Command {
	return &cli.Command{
		Name:        "compare",
		Usage:       "show what changed between two releases, and exit 1 on a regression",
		ArgsUsage:   "OLD NEW [SCENARIO]...",
		Description: "OLD and NEW are each a results file, its folder, or a SPEC such as go@1.9.1, go@latest or go@path:DIR.",
		Flags: append([]cli.Flag{
			formatFlag(),
			outFlag("write comparison.json, comparison.md and the results of each side that runs to `DIR`"),
			junitFlag(),
			&cli.StringSliceFlag{Name: "sdk", Usage: "of two results, compare only the clients of this `ADAPTER`"},
		}, cellFlags()...),
		Action: compare,
	}
}

func compare(ctx context.Context, command *cli.Command) error {
	args := command.Args().Slice()
	if len(args) < 2 {
		return errors.New("compare needs OLD and NEW, each a results file or a SPEC, as in: compare go@latest go@path:../go-sdk")
	}
	job := &changes.CompareJob{
		Old: args[0], New: args[1], Filters: args[2:], OnlyAdapters: command.StringSlice("sdk"),
		Selection: selectionOf(command), Request: requestOf(command, nil, nil), Runtime: runtimeOf(ctx, command),
		Out: command.String("out"), JUnit: gate.JUnitFile(command.String("junit")),
	}
	if err := untilInterrupted(ctx, job.Plan); err != nil {
		return err
	}
	if err := errors.Join(checkOutput(ctx, command, "comparison"), job.CheckFiles(ctx)); err != nil {
		return err
	}
	c, err := job.Run(ctx)
	if err != nil {
		return err
	}
	return untilInterrupted(ctx, func() error {
		show(command, c)
		err := job.Store(ctx)
		if err == nil {
			err = store(ctx, command, "comparison", c)
		}
		return errors.Join(job.Gate(c), err, job.WriteJUnit(c))
	})
}
