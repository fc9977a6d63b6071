package baseline

import (
	"slices"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/results"
)

func format1(t *testing.T) *Baseline {
	t.Helper()
	b, err := Read("testdata/format-1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// outcome names what a gate makes of a run's one cell.
func outcome(b *Baseline, r *results.Results) string {
	switch check := b.Check(r, everything); {
	case len(check.Regressions) > 0:
		return "regression"
	case len(check.Unchecked) > 0:
		return "ours"
	}
	return "passes"
}

func TestAfterAnUpgradeOnlyWhatTheOldTestWouldHaveFoundIsBlamed(t *testing.T) {
	released := strings.Fields(firstDigests)[0]
	for _, c := range []struct {
		cell, digest, file string
		since              int
		want               string
	}{
		{cell: "cut go@2 2025-11-25 differs new-client dead-client", digest: "0123abcd", want: "passes"},
		{cell: "cut go@2 2025-11-25 fail new-client", digest: "0123abcd", want: "regression"},
		{cell: "cut go@2 2025-11-25 differs none", digest: "0123abcd", want: "regression"},
		{cell: "cut go@2 2025-11-25 fail new-client", digest: "0123abcd", since: 2, want: "ours"},
		{cell: "cut go@2 2025-11-25 fail new-client", digest: "changed", want: "ours"},
		{cell: "old go@2 2025-11-25 pass intact stall", digest: released, want: "passes"},
		{cell: "old go@2 2025-11-25 warn intact", digest: released, want: "regression"},
		{cell: "old rust@2 2025-11-25 warn intact", digest: released, want: "regression"},
		{cell: "old go@2 2025-11-25 skip", digest: released, since: 2, want: "ours"},
		{cell: "new go@2 2025-11-25 warn intact", digest: "added", want: "ours"},
		{cell: "new go@2 2025-11-25 pass intact", digest: "added", want: "passes"},
		{cell: "own go@2 2025-11-25 warn intact", digest: "added", file: "own.yaml", want: "regression"},
		{cell: "own go@2 2025-11-25 warn intact", digest: "added", file: "own.yaml", since: 2, want: "ours"},
	} {
		r := runOf(c.cell)
		r.Scenarios[0].Digest, r.Scenarios[0].File, r.Cells[0].JudgedSince = c.digest, c.file, c.since
		if got := outcome(format1(t), r); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestAPartialUpdateMovesOnlyItsOwnCellsToTheNewTest(t *testing.T) {
	run := func(cell string) *results.Results {
		r := runOf(cell)
		r.Scenarios[0].Digest = strings.Fields(firstDigests)[0]
		return r
	}
	b := format1(t)
	b.Update(run("old go@2 2025-11-25 pass intact"), everything)
	b = decoded(t, encoded(t, b))
	for cell, want := range map[string]string{
		"old go@2 2025-11-25 pass intact leak":     "regression",
		"old go@2 2026-07-28 pass intact leak":     "passes",
		"old python@2 2025-11-25 pass intact leak": "passes",
	} {
		if got := outcome(b, run(cell)); got != want {
			t.Errorf("%s: %s, want %s", cell, got, want)
		}
	}
}

func TestTheNextUpgradeIsToldFromARegressionToo(t *testing.T) {
	b := New()
	b.Update(runOf("a go@2 2025-11-25 pass intact"), everything)
	b = decoded(t, encoded(t, b))
	added, rejudged := runOf("b go@2 2025-11-25 fail intact"), runOf("a go@2 2025-11-25 pass intact leak")
	added.Scenarios[0].Digest, rejudged.Runner.Judging = "added", 3
	if got := []string{outcome(b, added), outcome(b, rejudged), outcome(b, runOf("a go@2 2026-07-28 fail intact"))}; !slices.Equal(got, []string{"ours", "ours", "regression"}) {
		t.Errorf("got %v", got)
	}
}
