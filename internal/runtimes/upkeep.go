package runtimes

import (
	"context"
	"errors"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/docker"
	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/exit"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
)

// Status has a row for each built-in adapter's toolchain, and one for containers: a name, a state and a detail.
func Status(ctx context.Context, choice Choice, options docker.Options) [][]string {
	rows := lists.Map(adapters.Builtin().All(), func(adapter *adapters.Adapter) []string {
		toolchain, err := adapter.Toolchain(ctx)
		if missing, ok := errors.AsType[*adapters.MissingToolchain](err); ok {
			return []string{adapter.Name, "missing", missing.Error()}
		} else if err != nil {
			return []string{adapter.Name, "broken", err.Error()}
		}
		return []string{adapter.Name, "ok", toolchain}
	})
	state, detail := engineStatus(ctx, choice, options)
	return append(rows, []string{"containers", state, detail})
}

func engineStatus(ctx context.Context, choice Choice, options docker.Options) (state, detail string) {
	if choice == Local {
		return "off", "the runtime is set to local"
	}
	engine, err := readyEngine(ctx, options)
	if noEngine(err) {
		return "missing", err.Error() + "; start Docker or Podman, or use --runtime local"
	} else if err != nil {
		return "broken", err.Error()
	}
	defer func() { _ = engine.Close() }()
	return "ok", engine.String()
}

// Clean removes what a runtime has built. Auto means both.
func Clean(ctx context.Context, choice Choice) (err error) {
	if choice != Docker {
		err = cleanCache()
	}
	if choice != Local && err == nil {
		err = cleanEngine(ctx)
	}
	if noEngine(err) && choice == Auto {
		console.Out.Printf("Removed no image or container: %v.\n", err)
	} else if err != nil {
		return exit.NoResult("%w", err)
	}
	return nil
}

func cleanCache() error {
	cache, err := adapters.OpenCache("")
	if err != nil {
		return err
	}
	if err := cache.Clean(); err != nil {
		return err
	}
	console.Out.Printf("Removed the build cache, %s.\n", cache.Dir())
	return nil
}

func cleanEngine(ctx context.Context) error {
	engine, err := docker.Connect(ctx, docker.Options{})
	if err != nil {
		return err
	}
	removed, err := engine.Clean(ctx)
	console.Out.Printf("Removed from %s: images %d, containers %d.\n", engine, removed.Images, removed.Containers)
	return errors.Join(err, engine.Close())
}
