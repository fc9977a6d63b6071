package main

import (
	"context"
	"os"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/docker"
	"github.com/mcpmatrix/mcp-matrix/internal/exit"
)

func workerCommand() *cli.Command {
	return &cli.Command{
		Name:   "worker",
		Usage:  "run cells inside a container, on the orders of the mcp-matrix outside it",
		Hidden: true,
		Action: func(ctx context.Context, _ *cli.Command) error {
			return exit.Stopped(docker.Serve(ctx, os.Stdin, os.Stdout))
		},
	}
}
