package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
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
			&cli.BoolFlag{Name: "rules", Usage: "list the rules and their levels in 2025-11-25 and 2026-07-28"},
			adapterFlag(),
		},
		Action: interruptible(list),
	}
}

func list(_ context.Context, command *cli.Command) error {
	rows, err := rowsToList(command)
	if err != nil {
		return err
	}
	return printTable(rows)
}

func rowsToList(command *cli.Command) (rows [][]string, err error) {
	switch {
	case command.Args().Present() && (command.Bool("adapters") || command.Bool("rules")):
		return nil, errors.New("--adapters and --rules take no filter")
	case command.Bool("adapters"):
		set, err := adaptersOf(command)
		if err != nil {
			return nil, err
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
		var selected []*scenarios.Scenario
		selected, err = scenarios.Select(command.Args().Slice())
		for _, scenario := range selected {
			rows = append(rows, []string{scenario.ID, scenario.Family, scenario.Describe().Title})
		}
	}
	return rows, err
}

// printTable aligns rows on stdout. Control characters in a value are spelled out, so that it stays text.
func printTable(rows [][]string) error {
	var aligned strings.Builder
	table := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for i, value := range row {
			row[i] = prose.Visible(value)
		}
		if _, err := fmt.Fprintln(table, strings.Join(row, "\t")); err != nil {
			return err
		}
	}
	err := table.Flush()
	console.Out.Print(aligned.String())
	return err
}
