package explore

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/exit"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/internal/progress"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Explore builds some clients, explores them into the folder, and prints the findings. A client that does not build
// is an error only if it was named. request.Jobs counts the cells of all clients together.
func (dir Folder) Explore(ctx context.Context, runtime matrix.Runtime, request Request, specs []adapters.Spec, named bool) (err error) {
	workers := &matrix.WorkerCache{Runtime: runtime}
	defer func() { err = errors.Join(err, exit.Stopped(workers.Close())) }()
	// A matrix with no cases only builds.
	built, err := matrix.Run(ctx, workers, matrix.Request{Specs: specs})
	if err != nil {
		return err
	}
	for _, missing := range built.NotRun {
		if named {
			return exit.NoResult("%s did not build: %s", missing.Client, resultset.WhyNotRun(missing))
		}
		console.Say("%s is not run: %s", missing.Client, resultset.WhyNotRun(missing))
	}
	request.Workers = lists.Distinct(lists.Map(specs, workers.Of))
	if len(request.Workers) == 0 {
		return exit.NoResult("no client could be built")
	}
	if request.Jobs > 0 {
		request.Jobs = max(request.Jobs/len(request.Workers), 1)
	}
	return dir.runAndShow(ctx, request)
}

func (dir Folder) runAndShow(ctx context.Context, request Request) error {
	total := request.Cases
	if total == math.MaxInt {
		total = progress.Unknown
	} else if request.Shard != nil {
		total = (total + request.Shard.Count - request.Shard.Index) / request.Shard.Count
	}
	meter, kept := progress.Start(total, "cases, 0 findings"), map[string]bool{}
	request.Tried = func() { meter.Add(1) }
	request.Keep = func(f *Finding) error {
		kept[f.ID] = true
		if f.Cases == 0 {
			delete(kept, f.ID)
		}
		meter.Describe(fmt.Sprintf("cases, %d findings", len(kept)))
		return dir.Keep(f)
	}
	summary, err := Run(ctx, request)
	meter.Stop()
	dir.printFindings(summary)
	if err != nil {
		return exit.NoResult("exploring stopped: %w", err)
	}
	return nil
}

func (dir Folder) printFindings(summary Summary) {
	known := 0
	for _, f := range summary.Findings {
		mark := "new"
		if len(f.KnownAs) > 0 {
			known, mark = known+1, "known from "+f.KnownAs[0]
		}
		cell := f.Cell()
		cell.Scenario = f.ID
		context := &results.Results{Clients: []results.Client{f.Client}, Scenarios: []results.Scenario{{ID: f.ID, File: dir.Path(f)}}}
		console.Out.Printf("%s (%s; cases: %d, actions: %d)\n  %s\n  %s: %s\n  %s\n\n", f.ID, mark, f.Cases, f.Actions(),
			prose.Visible(f.Title()), f.Client.ID, prose.Visible(f.Words()), reports.ReproCommand(context, cell))
	}
	console.Out.Printf("%d cases in %s: %d findings, %d of them known. %d more did not show again alone.\n",
		summary.Tried, summary.Searching.Round(time.Second/10), len(summary.Findings), known, summary.Unconfirmed)
}
