package scenarios_test

import (
	"testing"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

func goSDK(t *testing.T) runner.Worker {
	t.Helper()
	testenv.Need(t, "go", "sh")
	spec, err := adapters.Builtin().ParseSpec("go", nil)
	if err != nil {
		t.Fatal(err)
	}
	cache, err := adapters.OpenCache("")
	if err != nil {
		t.Fatal(err)
	}
	build, err := cache.Build(t.Context(), spec, nil)
	if err != nil {
		t.Fatal(err)
	}
	worker := runner.Local(build)
	t.Cleanup(func() {
		if err := worker.Close(); err != nil {
			t.Error(err)
		}
	})
	return worker
}

// An example is what users copy, so it must ask its question and accuse a sound client of nothing.
func TestReferenceExamplesRunOnTheGoSDK(t *testing.T) {
	cases, ran := runner.Plan(examples(t), protocol.All()), 0
	err := goSDK(t).Run(t.Context(), cases, runner.Options{}, func(finished runner.Finished) {
		cell := finished.Cell
		if cell.Scenario != results.Control {
			ran++
		}
		if cell.Verdict != results.Pass && cell.Verdict != results.Differs {
			t.Errorf("%s: %s %s %+v", cell.Key, cell.Verdict, cell.Reason, cell.Findings)
		}
	})
	if err != nil || ran != len(cases) {
		t.Errorf("%d of %d cells ran: %v", ran, len(cases), err)
	}
}
