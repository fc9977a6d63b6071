package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/runner"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "validate scenario files; runs nothing",
		ArgsUsage: "FILE | DIR...",
		Flags:     []cli.Flag{&cli.BoolFlag{Name: "schema", Usage: "print the JSON Schema of scenario files, for editors"}},
		Action:    interruptible(check),
	}
}

func check(_ context.Context, command *cli.Command) error {
	if command.Bool("schema") == command.Args().Present() {
		return errors.New("check needs either scenario files or --schema")
	}
	if command.Bool("schema") {
		console.Out.Print(string(scenarios.Schema()))
		return nil
	}
	selected, err := scenarios.Select(command.Args().Slice())
	if err != nil {
		return err
	}
	var rows [][]string
	for _, scenario := range selected {
		planned := runner.Plan([]*scenarios.Scenario{scenario}, protocol.All())
		rows = append(rows, []string{"ok", scenario.ID, prose.Plural(len(planned), "cell") + " a client", "digest " + scenario.Describe().Digest})
	}
	return printTable(rows)
}
