package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/cmd/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

func runtimeFlags() []cli.Flag {
	return []cli.Flag{&cli.StringFlag{Name: "runtime", Value: "auto", Usage: "where harnesses are built and run: `auto` or local"}}
}

// runtimeOf opens the runtime that the flags ask for. The caller closes it.
func runtimeOf(_ context.Context, command *cli.Command) (matrix.Runtime, error) {
	if _, err := oneOf("runtime", command.String("runtime"), []string{"auto", "local"}); err != nil {
		return nil, err
	}
	cache, err := adapters.OpenCache("")
	return localRuntime{cache}, err
}

// localRuntime builds on this machine's toolchains.
type localRuntime struct{ cache *adapters.Cache }

func (l localRuntime) Start(ctx context.Context, spec adapters.Spec, building func()) (runner.Worker, error) {
	build, err := l.cache.Build(ctx, spec, building)
	if err != nil {
		return nil, err
	}
	return runner.Local(build), nil
}

func (localRuntime) Versions(ctx context.Context, adapter *adapters.Adapter) ([]string, error) {
	return adapter.Versions(ctx)
}

func (localRuntime) Close() error { return nil }
