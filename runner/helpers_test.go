package runner

import (
	"slices"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// built returns a real SDK's harness, from the user's own build cache.
func built(t *testing.T, text string, with ...string) adapters.Build {
	t.Helper()
	spec, err := adapters.Builtin().ParseSpec(text, with)
	if err != nil {
		t.Fatal(err)
	}
	testenv.Need(t, spec.Adapter.Programs...)
	cache, err := adapters.OpenCache("")
	if err != nil {
		t.Fatal(err)
	}
	build, err := cache.Build(t.Context(), spec, nil)
	if err != nil {
		t.Fatal(err)
	}
	return build
}

func workerOn(t *testing.T, build adapters.Build) *localWorker {
	t.Helper()
	worker := Local(build).(*localWorker)
	t.Cleanup(func() { _ = worker.Close() })
	return worker
}

func parse(t *testing.T, id, source string) *scenarios.Scenario {
	t.Helper()
	scenario, err := scenarios.Parse(id, []byte("title: A test\n"+source))
	if err != nil {
		t.Fatal(err)
	}
	return scenario
}

func embedded(t *testing.T, ids ...string) []*scenarios.Scenario {
	t.Helper()
	selected, err := scenarios.Select(ids)
	if err != nil {
		t.Fatal(err)
	}
	return selected
}

// only is the variant of one transport and one revision.
func only(transport results.Transport, revision results.Revision) protocol.Set {
	return protocol.Select([]string{string(transport)}, []string{string(revision)})
}

// runAll returns one result for each case, in the order of their keys.
func runAll(t *testing.T, worker Worker, cases []Case, options Options) []Finished {
	t.Helper()
	var all []Finished
	if err := worker.Run(t.Context(), cases, options, func(finished Finished) { all = append(all, finished) }); err != nil {
		t.Fatal(err)
	}
	if len(all) != len(cases) {
		t.Fatalf("%d results for %d cases", len(all), len(cases))
	}
	slices.SortFunc(all, func(a, b Finished) int { return a.Cell.Compare(b.Cell.Key) })
	return all
}

// summary is all that a comparison looks at, as in "pass; work: error; intact".
func summary(cell results.Cell) string {
	return string(cell.Verdict) + "; " + cell.Outcomes() + "; " + string(cell.Recovery)
}

// explain logs what a failing test's reader will want next.
func explain(t *testing.T, finished Finished) {
	t.Helper()
	transcript, _ := finished.Transcript.Encode()
	t.Logf("%+v\n%s", finished.Cell, transcript)
}
