package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/checkup"
	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// examineAdapters takes the harness of each --adapter through every operation.
func examineAdapters(ctx context.Context, command *cli.Command) (err error) {
	all, err := specsOf(command, []string{"all"})
	if err != nil {
		return err
	}
	runtime, err := runtimeOf(ctx, command)
	if err != nil {
		return err
	}
	for _, spec := range all {
		if spec.Adapter.Dir != "" {
			err = errors.Join(err, examine(ctx, runtime, spec))
		}
	}
	return errors.Join(err, stopped(runtime.Close()))
}

func examine(ctx context.Context, runtime matrix.Runtime, spec adapters.Spec) error {
	checks, err := checkup.Scenarios()
	if err != nil {
		return err
	}
	transcripts := matrix.Transcripts{}
	cases := runner.Plan(checks, protocol.All())
	r, err := runMatrix(ctx, runtime, matrix.Request{Version: version, Specs: []adapters.Spec{spec}, Cases: cases, Recorder: transcripts})
	if err != nil {
		return err
	}
	if len(r.NotRun) > 0 {
		return noResult("%s did not build: %s\n%s", spec, r.NotRun[0].Cause, r.NotRun[0].Cure)
	}
	console.Out.Printf("%s, built with %s\n", r.Clients[0].ID, prose.Visible(r.Clients[0].Toolchain))
	var rows [][]string
	wrong := 0
	for _, check := range checks {
		row := checkup.Examine(check, r.Cells, transcripts.Of)
		if rows = append(rows, []string{row.State, row.Check, row.Detail}); row.State == checkup.Wrong {
			wrong++
		}
	}
	if err := printTable(rows); err != nil || wrong == 0 {
		return err
	}
	return found("%s failed %d of %d checks", r.Clients[0].ID, wrong, len(checks))
}
