package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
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
	console.Table(lists.Map(selected, func(s *scenarios.Scenario) []string {
		return []string{"ok", s.ID, prose.Plural(len(s.Set().Variants()), "cell") + " a client", "digest " + s.Describe().Digest}
	}))
	return nil
}
