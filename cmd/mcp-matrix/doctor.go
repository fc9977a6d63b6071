package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/docker"
	"github.com/mcpmatrix/mcp-matrix/internal/checkup"
	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/internal/runtimes"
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
	if !command.IsSet("adapter") {
		console.Table(runtimes.Status(ctx, runtimes.Choice(command.String("runtime")), docker.Options{Worker: command.String("worker")}))
		return ctx.Err()
	}
	all, err := selectionOf(command).Specs("all")
	if err != nil {
		return err
	}
	return runtimeOf(ctx, command).With(func(runtime matrix.Runtime) (err error) {
		for _, spec := range lists.Filter(all, func(spec adapters.Spec) bool { return spec.Adapter.Dir != "" }) {
			err = errors.Join(err, checkup.Run(ctx, runtime, spec))
		}
		return err
	})
}
