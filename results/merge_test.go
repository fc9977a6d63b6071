package results_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/results"
)

func wholeRun(t *testing.T) *results.Results {
	r := decode(t, sample(t))
	r.Partial, r.Shard, r.Timing = false, nil, results.Timing{}
	return r
}

// shards gives each cell of the sample a shard.
func shards(t *testing.T) []*results.Results {
	var all []*results.Results
	for i := range 3 {
		r := wholeRun(t)
		r.Cells, r.Shard = r.Cells[i:i+1], &results.Shard{Index: i + 1, Count: 3, Plan: "p"}
		all = append(all, r)
	}
	return all
}

func TestShardsInAnyOrderMergeIntoTheWholeRun(t *testing.T) {
	s := shards(t)
	for _, order := range [][]*results.Results{s, {s[2], s[0], s[1]}, {wholeRun(t)}} {
		merged, err := results.Merge(order...)
		if err != nil {
			t.Fatal(err)
		}
		if got := encode(t, merged); got != encode(t, wholeRun(t)) {
			t.Errorf("got:\n%s", got)
		}
	}
}

func TestMergeRefusesWhatIsNotOneResult(t *testing.T) {
	for want, spoil := range map[string]func(s []*results.Results){
		"shard 2/3 is missing":        func(s []*results.Results) { s[1].Shard = nil },
		"shard 1/3 is given twice":    func(s []*results.Results) { s[1] = s[0] },
		"different plans":             func(s []*results.Results) { s[2].Shard.Plan = "q" },
		`two results for cell "contr`: func(s []*results.Results) { s[1].Cells = s[0].Cells },
		`"server-ping" has two dig`:   func(s []*results.Results) { s[1].Scenarios[1].Digest = "other" },
		"two harness digests":         func(s []*results.Results) { s[1].Clients[0].Harness = "other" },
		"two versions of mcp-matrix":  func(s []*results.Results) { s[1].Runner.Version = "0.2.0" },
		"two sets of levels":          func(s []*results.Results) { s[1].Rules[0].Levels[results.Modern] = results.Must },
	} {
		s := shards(t)
		spoil(s)
		if _, err := results.Merge(s...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestMergeKeepsWhatEachMachineSaid(t *testing.T) {
	s := shards(t)
	s[1].Partial, s[1].Runner.Platform, s[1].Runner.Repeat, s[1].Clients[0].Dependencies["anyio"] = true, "darwin/arm64", 1, "4.8.0"
	merged, err := results.Merge(s...)
	if err != nil {
		t.Fatal(err)
	}
	if !merged.Partial || merged.Runner.Platform != "darwin/arm64 | linux/amd64" || merged.Runner.Repeat != 1 ||
		merged.Clients[0].Dependencies["anyio"] != "4.8.0 | 4.9.0" {
		t.Errorf("got:\n%s", encode(t, merged))
	}
	if s[0].Clients[0].Dependencies["anyio"] != "4.9.0" {
		t.Error("Merge changed its input")
	}
}

func TestAClientThatOnePartCouldNotBuild(t *testing.T) {
	for _, sharded := range []bool{true, false} {
		s := shards(t)
		s[0].Clients = s[0].Clients[1:]
		s[0].NotRun = append(s[0].NotRun, results.NotRun{Client: "python@2.2.0", Cause: "no python"})
		if !sharded {
			s[0].Shard, s[1].Shard, s[2].Shard = nil, nil, nil
		}
		merged, err := results.Merge(s...)
		if err != nil {
			t.Fatal(err)
		}
		listed := slices.ContainsFunc(merged.NotRun, func(n results.NotRun) bool { return n.Client == "python@2.2.0" })
		if merged.Partial != sharded || listed != sharded {
			t.Errorf("sharded %v: partial %v, listed as not run %v", sharded, merged.Partial, listed)
		}
	}
}
