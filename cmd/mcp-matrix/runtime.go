package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/docker"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// runtimeOf opens the runtime that the flags ask for. The caller closes it.
func runtimeOf(ctx context.Context, command *cli.Command) (matrix.Runtime, error) {
	choice, errChoice := runtimeChoice(command)
	cache, errCache := adapters.OpenCache("")
	if err := errors.Join(errChoice, errCache); err != nil || choice == "local" {
		return localRuntime{cache}, err
	}
	options, err := containerOptions(command)
	if err != nil {
		return nil, err
	}
	engine, err := readyEngine(ctx, options)
	_, unanswered := errors.AsType[*docker.NoEngine](err)
	switch {
	case err == nil:
		say("Running in containers, on %s.", engine)
		return containerRuntime{engine, cache}, nil
	case ctx.Err() != nil, options.Worker != "" && !unanswered:
		return nil, err
	case choice == "docker":
		return nil, noResult("%w; use --runtime local to run on this machine's toolchains", err)
	}
	say("Running on local toolchains: %v.", err)
	return localRuntime{cache}, nil
}

// readyEngine returns an engine that answers, and for which there is a worker.
func readyEngine(ctx context.Context, options docker.Options) (*docker.Engine, error) {
	engine, err := docker.Connect(ctx, options)
	if err != nil {
		return nil, err
	}
	if _, err := engine.WorkerFile(); err != nil {
		return nil, errors.Join(err, engine.Close())
	}
	return engine, nil
}

// engineRow is the line that doctor prints about containers.
func engineRow(ctx context.Context, command *cli.Command) []string {
	const name = "containers"
	if command.String("runtime") == "local" {
		return []string{name, "off", "the runtime is set to local"}
	}
	engine, err := readyEngine(ctx, docker.Options{Worker: command.String("worker")})
	if _, unanswered := errors.AsType[*docker.NoEngine](err); unanswered {
		return []string{name, "missing", err.Error() + "; start Docker or Podman, or use --runtime local"}
	} else if err != nil {
		return []string{name, "broken", err.Error()}
	}
	defer func() { _ = engine.Close() }()
	return []string{name, "ok", engine.String()}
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

// containerRuntime builds images, and runs each client in a container.
type containerRuntime struct {
	*docker.Engine
	cache *adapters.Cache
}

func (c containerRuntime) Start(ctx context.Context, spec adapters.Spec, building func()) (runner.Worker, error) {
	return c.Engine.Start(ctx, c.cache, spec, building)
}
