package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/cmd/mcp-matrix/internal/outdir"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func reportCommand() *cli.Command {
	return &cli.Command{
		Name:      "report",
		Usage:     "merge results and render them; runs nothing",
		ArgsUsage: "RESULTS...",
		Flags:     []cli.Flag{&cli.StringFlag{Name: "out", Usage: "write the merged results and their reports to `DIR`", TakesFile: true}},
		Action:    report,
	}
}

func report(_ context.Context, command *cli.Command) error {
	if !command.Args().Present() {
		return errors.New("report needs a results file, or a folder that holds one")
	}
	var all []*results.Results
	for _, path := range command.Args().Slice() {
		r, err := results.Read(path)
		if err != nil {
			return err
		}
		all = append(all, r)
	}
	merged, err := results.Merge(all...)
	if err != nil {
		return err
	}
	fmt.Print(reports.Terminal(merged, colour()))
	if out := command.String("out"); out != "" {
		_, err = outdir.Render(out, merged, outdir.TranscriptsIn(command.Args().Slice()...))
	}
	return err
}
