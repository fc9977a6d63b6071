package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/adapters"
)

func doctorCommand() *cli.Command {
	return &cli.Command{
		Name:   "doctor",
		Usage:  "say which toolchains are here and how to get the others; check a new adapter",
		Flags:  append([]cli.Flag{adapterFlag()}, runtimeFlags()...),
		Action: doctor,
	}
}

func doctor(ctx context.Context, command *cli.Command) error {
	if command.Args().Present() {
		return errors.New("doctor takes no argument; name an adapter's folder with --adapter")
	}
	if command.IsSet("adapter") {
		return examineAdapters(ctx, command)
	}
	var rows [][]string
	for _, adapter := range adapters.Builtin().All() {
		rows = append(rows, toolchainRow(ctx, adapter))
	}
	rows = append(rows, engineRow(ctx, command))
	return errors.Join(ctx.Err(), printTable(rows))
}

func toolchainRow(ctx context.Context, adapter *adapters.Adapter) []string {
	toolchain, err := adapter.Toolchain(ctx)
	var missing *adapters.MissingToolchain
	switch {
	case errors.As(err, &missing):
		return []string{adapter.Name, "missing", missing.Cause + "; " + missing.Cure}
	case err != nil:
		return []string{adapter.Name, "broken", err.Error()}
	}
	return []string{adapter.Name, "ok", toolchain}
}
