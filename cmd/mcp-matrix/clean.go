package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/docker"
	"github.com/mcpmatrix/mcp-matrix/internal/console"
)

func cleanCommand() *cli.Command {
	return &cli.Command{
		Name:  "clean",
		Usage: "remove the build cache, and the images and containers that mcp-matrix has made",
		Flags: []cli.Flag{&cli.StringFlag{
			Name: "runtime", Value: "auto", Sources: cli.EnvVars(variableFor("runtime")),
			Usage: "clean this `RUNTIME`: local for the cache alone, docker for the engine alone, or auto for both",
		}},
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
	if choice != "docker" {
		err = cleanCache()
	}
	if choice != "local" && err == nil {
		err = cleanEngine(ctx)
	}
	if _, unanswered := errors.AsType[*docker.NoEngine](err); unanswered && choice == "auto" {
		console.Out.Printf("Removed no image or container: %v.\n", err)
	} else if err != nil {
		return noResult("%w", err)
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
