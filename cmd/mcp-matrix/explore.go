package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/urfave/cli/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/explore"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/internal/progress"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func exploreCommand() *cli.Command {
	return &cli.Command{
		Name:  "explore",
		Usage: "generate faults, and write each failure that they find as a minimal scenario",
		Flags: append([]cli.Flag{
			sdkFlag(),
			&cli.Uint64Flag{Name: "seed", Value: 1, Usage: "the same `SEED` and count give the same cases"},
			&cli.IntFlag{Name: "cases", Value: 2000, Usage: "try `N` cases; with --budget alone, there is no limit", Validator: atLeastOne},
			&cli.DurationFlag{Name: "budget", Usage: "start no case after this `DURATION`, such as 20m", HideDefault: true},
			&cli.StringFlag{Name: "out", Value: "findings", Usage: "write the findings to `DIR`", TakesFile: true},
			&cli.BoolFlag{Name: "no-catalogue", Usage: "do not run the catalogue at the end to mark the findings that it shows too"},
			shardFlag(),
		}, cellFlags()...),
		Action: exploreAction,
	}
}

func exploreAction(ctx context.Context, command *cli.Command) (err error) {
	request, errRequest := explorationOf(command)
	specs, errSpecs := specsOf(command, command.StringSlice("sdk"))
	if err := errors.Join(errRequest, errSpecs); err != nil {
		return err
	}
	out := explore.Folder(command.String("out"))
	if err := out.Check(ctx, adapterNames(specs)); err != nil {
		return inFlag("out", err)
	}
	runtime, err := runtimeOf(ctx, command)
	if err != nil {
		return err
	}
	request.Workers, err = startWorkers(ctx, runtime, specs, command.IsSet("sdk"))
	if err == nil {
		if request.Jobs > 0 {
			request.Jobs = max(request.Jobs/len(request.Workers), 1)
		}
		err = exploreInto(ctx, out, request)
	}
	for _, worker := range request.Workers {
		err = errors.Join(err, stopped(worker.Close()))
	}
	return errors.Join(err, stopped(runtime.Close()))
}

func explorationOf(command *cli.Command) (explore.Request, error) {
	request := explore.Request{Jobs: command.Int("jobs"), Seed: command.Uint64("seed"), Cases: command.Int("cases"), Budget: command.Duration("budget")}
	switch {
	case command.Args().Present():
		return request, errors.New("explore takes no scenario: it writes its own")
	case command.IsSet("budget") && request.Budget <= 0:
		return request, errors.New("--budget must be more than 0")
	case command.IsSet("budget") && !command.IsSet("cases"):
		request.Cases = math.MaxInt
	}
	var errScope, errShard, errCatalogue error
	request.Scope, errScope = scopeOf(command)
	request.Shard, errShard = shardOf(command)
	if !command.Bool("no-catalogue") {
		request.Catalogue, errCatalogue = scenarios.Catalogue()
	}
	return request, errors.Join(errScope, errShard, errCatalogue)
}

// startWorkers builds clients side by side. One that does not build is an error only if it was named.
func startWorkers(ctx context.Context, runtime matrix.Runtime, specs []adapters.Spec, named bool) ([]runner.Worker, error) {
	started := make([]runner.Worker, len(specs))
	var group errgroup.Group
	for i, spec := range specs {
		group.Go(func() (err error) {
			started[i], err = runtime.Start(ctx, spec, func() { say("building %s", spec) })
			var unpublished *adapters.NoSuchVersion
			switch {
			case err == nil || errors.As(err, &unpublished):
				return err
			case named:
				return noResult("%s did not build: %w", spec, err)
			}
			say("%s is not run: %v", spec, err)
			return nil
		})
	}
	err := group.Wait()
	var workers []runner.Worker
	for _, worker := range started {
		if worker != nil {
			workers = append(workers, worker)
		}
	}
	if err == nil && len(workers) == 0 {
		err = noResult("no client could be built")
	}
	return workers, err
}

func exploreInto(ctx context.Context, out explore.Folder, request explore.Request) error {
	total := request.Cases
	if total == math.MaxInt {
		total = progress.Unknown
	} else if request.Shard != nil {
		total = (total + request.Shard.Count - request.Shard.Index) / request.Shard.Count
	}
	meter, kept := progress.Start(total, "cases, 0 findings"), map[string]bool{}
	request.Tried = func() { meter.Add(1) }
	request.Keep = func(f *explore.Finding) error {
		kept[f.ID] = true
		if f.Cases == 0 {
			delete(kept, f.ID)
		}
		meter.Describe(fmt.Sprintf("cases, %d findings", len(kept)))
		return out.Keep(f)
	}
	summary, err := explore.Run(ctx, request)
	meter.Stop()
	printFindings(out, summary)
	if err != nil {
		return noResult("exploring stopped: %w", err)
	}
	return nil
}

func printFindings(out explore.Folder, summary explore.Summary) {
	known := 0
	for _, f := range summary.Findings {
		mark := "new"
		if len(f.KnownAs) > 0 {
			known, mark = known+1, "known from "+f.KnownAs[0]
		}
		cell := f.Cell()
		cell.Scenario = f.ID
		context := &results.Results{Clients: []results.Client{f.Client}, Scenarios: []results.Scenario{{ID: f.ID, File: out.Path(f)}}}
		console.Out.Printf("%s (%s; cases: %d, actions: %d)\n  %s\n  %s: %s\n  %s\n\n", f.ID, mark, f.Cases, f.Actions(),
			prose.Visible(f.Title()), f.Client.ID, prose.Visible(f.Words()), reports.ReproCommand(context, cell))
	}
	console.Out.Printf("%d cases in %s: %d findings, %d of them known. %d more did not show again alone.\n",
		summary.Tried, summary.Searching.Round(time.Second/10), len(summary.Findings), known, summary.Unconfirmed)
}
