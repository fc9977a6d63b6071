package main

import (
	"context"
	"errors"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func listCommand() *cli.Command {
	return &cli.Command{
		Name:      "list",
		Usage:     "list scenarios, adapters or rules",
		ArgsUsage: "[ID | FAMILY | GLOB | FILE | DIR]...",
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "adapters", Usage: "list the adapters and their pinned releases"},
			&cli.BoolFlag{Name: "rules", Usage: "list the rules and their levels in " + strings.Join(protocol.All().Revisions(), " and ")},
			adapterFlag(),
		},
		Action: interruptible(list),
	}
}

func list(_ context.Context, command *cli.Command) error {
	var rows [][]string
	switch {
	case command.Args().Present() && (command.Bool("adapters") || command.Bool("rules")):
		return errors.New("--adapters and --rules take no filter")
	case command.Bool("adapters"):
		set, err := selectionOf(command).Adapters()
		if err != nil {
			return err
		}
		for _, adapter := range set.All() {
			rows = append(rows, []string{adapter.Name, adapter.Version, adapter.Package})
		}
	case command.Bool("rules"):
		for _, rule := range scenarios.Rules() {
			row := []string{rule.ID}
			for _, revision := range results.Revisions() {
				row = append(row, string(rule.Levels[revision]))
			}
			rows = append(rows, append(row, rule.Text))
		}
	default:
		selected, err := scenarios.Select(command.Args().Slice())
		if err != nil {
			return err
		}
		for _, scenario := range selected {
			rows = append(rows, []string{scenario.ID, scenario.Family, scenario.Describe().Title})
		}
	}
	console.Table(rows)
	return nil
}
