package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/handover"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func reproCommand() *cli.Command {
	return &cli.Command{
		Name:      "repro",
		Usage:     "run one scenario's cells alone, show their timelines, and write a report to hand over",
		ArgsUsage: "ID | FILE",
		Flags: append([]cli.Flag{
			&cli.StringSliceFlag{Name: "sdk", Usage: "run this `SPEC`, as in go or go@1.9.1; repeat it to show how other SDKs behave"},
			&cli.StringFlag{Name: "out", Usage: "write issue.md and the scenario's file to `DIR`", TakesFile: true},
			&cli.BoolFlag{Name: "keep", Usage: "say where the built harness is, and how to start it under a debugger"},
			&cli.StringFlag{Name: "fail-on", Value: string(results.Fail), Usage: "exit 1 on this `VERDICT` or a worse one: fail, warn, differs or never"},
		}, cellFlags()...),
		Action: repro,
	}
}

func repro(ctx context.Context, command *cli.Command) error {
	failOn, errFailOn := oneOf("fail-on", command.String("fail-on"), []results.Verdict{results.Fail, results.Warn, results.Differs, never})
	request, errRequest := reproRequest(command)
	if err := errors.Join(errFailOn, errRequest); err != nil {
		return err
	}
	var folder *handover.Folder
	if command.String("out") != "" {
		var err error
		if folder, err = handover.Prepare(command.String("out"), request.Cases[0].Scenario); err != nil {
			return inFlag("out", err)
		}
	}
	transcripts := matrix.Transcripts{}
	request.Recorder = transcripts
	r, err := runRepro(ctx, command, request, transcripts)
	if err != nil {
		return err
	}
	if folder != nil && len(r.Cells) > 0 {
		written, err := folder.Write(r, transcripts.Of)
		if err != nil {
			return errors.Join(gate(r, failOn, true), noResult("writing the report: %w", err))
		}
		say("Wrote %s to %s.", strings.Join(written, " and "), command.String("out"))
	}
	return gate(r, failOn, true)
}

func reproRequest(command *cli.Command) (matrix.Request, error) {
	request := matrix.Request{Version: version, Options: runner.Options{Jobs: command.Int("jobs"), Isolate: true}}
	if command.Args().Len() != 1 || !command.IsSet("sdk") {
		return request, errors.New("repro takes one scenario and at least one client, as in: mcp-matrix repro bug.yaml --sdk go")
	}
	scenario, errScenario := oneScenario(command.Args().First())
	scope, errScope := scopeOf(command)
	specs, errSpecs := specsOf(command, command.StringSlice("sdk"))
	if err := errors.Join(errScenario, errScope, errSpecs); err != nil {
		return request, err
	}
	if request.Specs, request.Cases = specs, runner.Plan([]*scenarios.Scenario{scenario}, scope); len(request.Cases) == 0 {
		return request, fmt.Errorf("--transport and --revision leave no cell of %s", scenario.ID)
	}
	return request, nil
}

func runRepro(ctx context.Context, command *cli.Command, request matrix.Request, transcripts matrix.Transcripts) (*results.Results, error) {
	// A debugger needs the harness on this machine.
	if choice, _ := runtimeChoice(command); choice == "auto" && command.Bool("keep") {
		if err := command.Set("runtime", "local"); err != nil {
			return nil, err
		}
	}
	runtime, err := runtimeOf(ctx, command)
	if err != nil {
		return nil, err
	}
	kept := &keeper{Runtime: runtime}
	r, err := runMatrix(ctx, kept, request)
	if err := errors.Join(err, stopped(runtime.Close())); err != nil {
		return nil, err
	}
	console.Out.Print(timelines(r, transcripts), reports.Terminal(r, colour()))
	if command.Bool("keep") {
		console.Out.Print(kept.instructions(r, request.Cases[0].Scenario))
	}
	return r, nil
}

// timelines takes the clients in the order in which they were named. A cell that never ran has no timeline.
func timelines(r *results.Results, transcripts matrix.Transcripts) string {
	var out strings.Builder
	for _, client := range r.Clients {
		for _, cell := range cellsOf(r, client.ID) {
			if transcript := transcripts.Of(cell.Key); len(transcript) > 0 {
				fmt.Fprintf(&out, "== %s on %s, %s %s: %s\n%s\n", cell.Scenario, cell.Client, cell.Transport, cell.Revision, cell.Verdict,
					reports.Timeline(transcript, colour()))
			}
		}
	}
	return out.String()
}

func cellsOf(r *results.Results, client string) []results.Cell {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell results.Cell) bool { return cell.Client != client })
}
