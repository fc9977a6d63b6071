//go:build linux

package main

import (
	"slices"
	"testing"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
)

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestArithmetic(t *testing.T) {
	equal(t, "odd median", median([]time.Duration{90, 10, 20}), 20)
	equal(t, "even median", median([]time.Duration{90, 10, 40, 20}), 30)
	equal(t, "floor by CPU", floor(100, 2, 30), 50)
	equal(t, "floor by the longest cell", floor(100, 4, 30), 30)
	equal(t, "on the lower bound", atLeast("", 8, 8, "").status, met)
	equal(t, "under the lower bound", atLeast("", 7.999, 8, "").status, notMet)
	equal(t, "on the upper bound", atMost("", 1.5, 1.5, "").status, met)
	equal(t, "over the upper bound", atMost("", 1.501, 1.5, "").status, notMet)
	equal(t, "nothing measured", atMost("", ratio[int64](0, 0), 2, "").status, notMet)
	equal(t, "PSS", sizeField("rollup\nRss: 9 kB\nSwapPss: 1 kB\nPss_Anon: 2 kB\nPss:    3 kB\n", "Pss"), 3072)
}

func TestAConfirmedCellCountsTwice(t *testing.T) {
	plain, noisy := results.Transcript{{At: 500}, {At: 2000}}, results.Transcript{{At: 0}, {At: 1500, Stream: "stderr"}}
	equal(t, "pass", timeOf(results.Cell{Verdict: results.Pass}, plain).total(), 1500*time.Millisecond)
	equal(t, "fail", timeOf(results.Cell{Verdict: results.Fail}, plain).total(), 3*time.Second)
	equal(t, "fail, alone from the start", timeOf(results.Cell{Verdict: results.Fail}, noisy).total(), 1500*time.Millisecond)
}

func TestAgreement(t *testing.T) {
	usual := results.Cell{
		Key:     results.Key{Scenario: "cut", Client: "go@1.9.1", Transport: "http", Revision: "2025-11-25"},
		Verdict: results.Pass, Recovery: results.Intact, Steps: []results.Step{{Name: "work", Outcome: "error"}},
	}
	for _, c := range []struct {
		change func(*results.Cell)
		want   string
	}{
		{func(c *results.Cell) { c.Steps[0].Message, c.Notes = "other words", []string{"a note"} }, ""},
		{func(c *results.Cell) { c.Verdict = results.Fail }, "fail [work: error] intact"},
		{func(c *results.Cell) { c.Steps[0].Outcome = results.Result }, "pass [work: result] intact"},
		{func(c *results.Cell) { c.Recovery = results.NewClient }, "pass [work: error] new-client"},
		{nil, "missing"},
	} {
		var odd []results.Cell
		if c.change != nil {
			odd = []results.Cell{usual}
			odd[0].Steps = slices.Clone(usual.Steps)
			c.change(&odd[0])
		}
		want := row{measured: "0 of 1", target: "none", status: met}
		if c.want != "" {
			want.measured, want.status = "1 of 1", notMet
			want.details = "- cut on go@1.9.1, http, 2025-11-25\n  - 2 × `pass [work: error] intact` in b, c\n  - 1 × `" + c.want + "` in a\n"
		}
		same := []results.Cell{usual}
		equal(t, c.want, agreement("", []answers{newAnswers("a", odd), newAnswers("b", same), newAnswers("c", same)}), want)
	}
}

func TestChoose(t *testing.T) {
	chosen, runs, err := choose([]string{"stability", "4", "full"})
	if err != nil || runs != 4 || len(chosen) != 2 || chosen[0].name != "full" {
		t.Errorf("got %v, %d runs, %v; want full, then stability with 4 runs", chosen, runs, err)
	}
	for _, args := range [][]string{{"ful"}, {"full", "4"}, {"stability", "1"}} {
		if _, _, err := choose(args); err == nil {
			t.Errorf("%q was accepted", args)
		}
	}
}
