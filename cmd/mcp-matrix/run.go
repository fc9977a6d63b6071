package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/internal/outdir"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

func runCommand() *cli.Command {
	return &cli.Command{
		Name:      "run",
		Usage:     "run scenarios on clients and report what each did",
		ArgsUsage: "[ID | FAMILY | GLOB | FILE | DIR]...",
		Flags: append([]cli.Flag{
			sdkFlag(),
			&cli.StringFlag{Name: "out", Usage: "write results, reports and transcripts to `DIR`", TakesFile: true},
			&cli.BoolFlag{Name: "resume", Usage: "run only what an unfinished run in --out has left"},
			&cli.IntFlag{Name: "repeat", Value: 1, Usage: "run each cell `N` times, and show any disagreement", Validator: atLeastOne},
			&cli.BoolFlag{Name: "isolate", Usage: "give each cell a new harness process"},
			shardFlag(),
			&cli.StringFlag{Name: "fail-on", Value: string(results.Fail), Usage: "exit 1 on this `VERDICT` or a worse one: fail, warn, differs or never"},
			&cli.StringFlag{Name: "baseline", Usage: "exit 1 only on a cell that is worse than `FILE` says", TakesFile: true},
			&cli.BoolFlag{Name: "update-baseline", Usage: "write this run's cells to the --baseline file"},
			junitFlag(),
		}, cellFlags()...),
		Action: run,
	}
}

func run(ctx context.Context, command *cli.Command) error {
	failOn, err := oneOf("fail-on", command.String("fail-on"), []results.Verdict{results.Fail, results.Warn, results.Differs, never})
	if err != nil {
		return err
	}
	request, err := requestOf(command)
	if err != nil {
		return err
	}
	if err := errors.Join(checkBaselineFlags(command, request.Specs), checkJUnit(command)); err != nil {
		return err
	}
	runtime, err := runtimeOf(ctx, command)
	if err != nil {
		return err
	}
	r, err := runInto(ctx, command, runtime, request)
	err = errors.Join(err, stopped(runtime.Close()))
	// A failure to store a whole run, or to clear up after it, does not hide what the gate has to say.
	switch {
	case r == nil:
		return err
	case !r.Partial && command.String("baseline") != "":
		return errors.Join(gateOnBaseline(command, r, failOn), err)
	case !r.Partial:
		err = errors.Join(gate(r, failOn, namesClients(command)), err)
	}
	addToStepSummary(reports.Summary(r))
	return errors.Join(err, writeJUnit(command, r, failOn))
}

func namesClients(command *cli.Command) bool { return command.IsSet("sdk") || command.IsSet("adapter") }

func requestOf(command *cli.Command) (matrix.Request, error) {
	cases, errCases := casesOf(command, command.Args().Slice())
	specs, errSpecs := specsOf(command, command.StringSlice("sdk"))
	shard, errShard := shardOf(command)
	options := runner.Options{Jobs: command.Int("jobs"), Repeat: command.Int("repeat"), Isolate: command.Bool("isolate")}
	request := matrix.Request{Version: version, Specs: specs, Cases: cases, Options: options, Shard: shard}
	if command.Bool("resume") && command.String("out") == "" {
		return request, errors.New("--resume needs the --out of the run that it is to finish")
	}
	return request, errors.Join(errCases, errSpecs, errShard)
}

// runInto runs the matrix, shows it, and stores it where --out says.
func runInto(ctx context.Context, command *cli.Command, runtime matrix.Runtime, request matrix.Request) (*results.Results, error) {
	if command.String("out") == "" {
		return runAndShow(ctx, runtime, request)
	}
	journal, err := outdir.Open(ctx, command.String("out"), adapterNames(request.Specs), command.Bool("resume"))
	if err != nil {
		return nil, inFlag("out", err)
	}
	if command.Bool("resume") && !journal.Resumes() {
		say("There is no unfinished run in %s, so every cell will run.", command.String("out"))
	}
	request.Recorder = journal
	r, err := runAndShow(ctx, runtime, request)
	dir, errFinish := journal.Finish(r)
	switch {
	case errFinish != nil:
		say("What finished is in %s; --resume runs the rest.", dir)
		err = errors.Join(err, noResult("writing the report: %w", errFinish))
	case r.Partial:
		say("The partial report is in %s; --resume runs the rest.", dir)
	default:
		say("Wrote results.json, report.md, report.html and the transcripts to %s.", dir)
	}
	return r, errors.Join(err, stopped(journal.Close()))
}

func runAndShow(ctx context.Context, runtime matrix.Runtime, request matrix.Request) (*results.Results, error) {
	r, err := runMatrix(ctx, runtime, request)
	if err == nil || len(r.Cells) > 0 {
		console.Out.Print(reports.Terminal(r, colour()))
	}
	return r, err
}

func runMatrix(ctx context.Context, runtime matrix.Runtime, request matrix.Request) (*results.Results, error) {
	r, err := matrix.Run(ctx, runtime, request)
	return r, stopped(err)
}

// stopped gives a run's error its exit code: only a version that does not exist is the user's mistake.
func stopped(err error) error {
	var unpublished *adapters.NoSuchVersion
	if err != nil && !errors.As(err, &unpublished) {
		return noResult("the run stopped: %w", err)
	}
	return err
}
