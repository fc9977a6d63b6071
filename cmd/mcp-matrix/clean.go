package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/runtimes"
)

func cleanCommand() *cli.Command {
	return &cli.Command{
		Name:   "clean",
		Usage:  "remove the build cache, and the images and containers that mcp-matrix has made",
		Flags:  []cli.Flag{runtimeFlag("clean this `RUNTIME`: local for the cache alone, docker for the engine alone, or auto for both")},
		Action: clean,
	}
}

func clean(ctx context.Context, command *cli.Command) error {
	if command.Args().Present() {
		return errors.New("clean takes no argument")
	}
	choice, err := runtimeChoice(command)
	if err != nil {
		return err
	}
	return runtimes.Clean(ctx, choice)
}
