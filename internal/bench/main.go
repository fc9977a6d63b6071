//go:build linux

// Command bench measures the figures in docs/performance.md, and prints them as a Markdown table. It runs from the
// root of the repository, and exits 1 when a target is not met or a figure could not be measured.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/urfave/cli/v3"
)

const defaultRuns = 10

// bench holds the settings that all figures share.
type bench struct {
	program, out string
	// filter narrows the runs of the catalogue, as arguments of mcp-matrix run.
	filter               []string
	samples, cells, runs int
}

type figure struct {
	name    string
	measure func(*bench, context.Context) ([]row, error)
}

// isNamedBy lets cpu name both of its halves.
func (f figure) isNamedBy(arg string) bool {
	return f.name == arg || (arg == "cpu" && strings.HasPrefix(f.name, "cpu-"))
}

func figures() []figure {
	return []figure{
		{"one-cell", (*bench).oneCell},
		{"cpu-typescript", (*bench).cpuTypescript},
		{"cpu-go", (*bench).cpuGo},
		{"full", (*bench).full},
		{"isolate", (*bench).isolate},
		{"scale", (*bench).scale},
		{"containers", (*bench).containers},
		{"stability", (*bench).stability},
	}
}

func main() {
	log.SetFlags(0)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := command().Run(ctx, os.Args)
	stop()
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

func command() *cli.Command {
	return &cli.Command{
		Name:      "bench",
		Usage:     "measure the figures named, or all of them",
		ArgsUsage: "[one-cell] [cpu | cpu-typescript | cpu-go] [full] [isolate] [scale] [containers] [stability [RUNS]]",
		Flags: []cli.Flag{
			&cli.StringSliceFlag{Name: "scenario", Usage: "run only this `ID`, family or glob in place of the catalogue"},
			&cli.StringSliceFlag{Name: "sdk", Usage: "run the catalogue only on this `SPEC`"},
			&cli.IntFlag{Name: "samples", Value: 5, Usage: "take the median of `N` runs in one-cell and cpu", Validator: positive},
			&cli.IntFlag{Name: "cells", Value: 500, Usage: "compare `N` cells with ten times as many in scale", Validator: positive},
			&cli.StringFlag{Name: "program", Value: "bin/mcp-matrix", Usage: "measure this `FILE`"},
			&cli.StringFlag{Name: "out", Value: "out/bench", Usage: "keep results in `DIR`"},
		},
		Action: measureFigures,
		Commands: []*cli.Command{
			{Name: "compare", Usage: "list the cells that differ between results", ArgsUsage: "RESULTS RESULTS...", Action: compareKept},
			{Name: offlineCommand, Hidden: true, Action: func(ctx context.Context, _ *cli.Command) error { return serveOffline(ctx) }},
		},
	}
}

func positive(n int) error {
	if n < 1 {
		return errors.New("it must be 1 or more")
	}
	return nil
}

func measureFigures(ctx context.Context, command *cli.Command) error {
	chosen, runs, err := choose(command.Args().Slice())
	program, errProgram := filepath.Abs(command.String("program"))
	out, errOut := filepath.Abs(command.String("out"))
	if err := errors.Join(err, errProgram, errOut); err != nil {
		return err
	}
	b := &bench{program: program, out: out, filter: command.StringSlice("scenario"), samples: command.Int("samples"), cells: command.Int("cells"), runs: runs}
	for _, spec := range command.StringSlice("sdk") {
		b.filter = append(b.filter, "--sdk", spec)
	}
	fmt.Print(b.conditions())
	var rows []row
	for _, f := range chosen {
		if ctx.Err() != nil {
			break
		}
		log.Printf("measuring %s", f.name)
		measured, err := f.measure(b, ctx)
		if rows = append(rows, measured...); err != nil {
			log.Printf("%s: %v", f.name, err)
			rows = append(rows, row{figure: f.name, status: notMeasured})
		}
	}
	return errors.Join(show(rows), ctx.Err())
}

// choose keeps the order of figures, in which a run is made before those that are compared with it.
func choose(args []string) (chosen []figure, runs int, err error) {
	runs = defaultRuns
	for i, arg := range args {
		if n, err := strconv.Atoi(arg); err == nil && i > 0 && args[i-1] == "stability" {
			runs = n
		} else if !slices.ContainsFunc(figures(), func(f figure) bool { return f.isNamedBy(arg) }) {
			return nil, 0, fmt.Errorf("there is no figure %q; --help lists them", arg)
		}
	}
	if runs < 2 {
		return nil, 0, errors.New("stability needs two runs or more")
	}
	return slices.DeleteFunc(figures(), func(f figure) bool { return len(args) > 0 && !slices.ContainsFunc(args, f.isNamedBy) }), runs, nil
}
