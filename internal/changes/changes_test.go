package changes

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// scripted is an SDK whose releases behave to order, which no real one does. Release i is go@2.i.0, and its word has
// a letter for each run of its one cell, the last for all further runs: pass, pass with a log, warn, fail, or
// inconclusive (?). The word x does not build.
type scripted struct {
	matrix.Runtime
	mu    sync.Mutex
	words map[string]string
	runs  map[string]int
	open  int
}

type scriptedWorker struct {
	*scripted
	id string
}

func (s *scripted) Start(_ context.Context, spec adapters.Spec, _ func()) (runner.Worker, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.words[spec.String()] == "x" {
		return nil, errors.New("no compiler takes it")
	}
	s.open++
	return scriptedWorker{s, spec.String()}, nil
}

func (w scriptedWorker) Client() results.Client { return results.Client{ID: w.id, Adapter: "go"} }

func (w scriptedWorker) Close() error {
	w.open--
	return nil
}

func (w scriptedWorker) Run(_ context.Context, cases []runner.Case, _ runner.Options, emit func(runner.Finished)) error {
	w.mu.Lock()
	word := w.words[w.id]
	letter := word[min(w.runs[w.id], len(word)-1)]
	w.runs[w.id]++
	w.mu.Unlock()
	verdicts := map[byte]results.Verdict{'p': results.Pass, 'l': results.Pass, 'w': results.Warn, 'f': results.Fail, '?': results.Inconclusive}
	cell := results.Cell{Key: cases[0].Key(w.id), Verdict: verdicts[letter]}
	if letter == 'l' {
		cell.Diagnostics = []results.Diagnostic{{Channel: results.Log}}
	}
	emit(runner.Finished{Cell: cell})
	return nil
}

func comparerOf(t *testing.T, script string) (*Comparer, *scripted, []adapters.Spec) {
	t.Helper()
	sdk := &scripted{words: map[string]string{}, runs: map[string]int{}}
	var specs []adapters.Spec
	for i, word := range strings.Fields(script) {
		spec, err := adapters.Builtin().ParseSpec(fmt.Sprintf("go@2.%d.0", i), nil)
		if err != nil {
			t.Fatal(err)
		}
		specs, sdk.words[spec.String()] = append(specs, spec), word
	}
	comparer := NewComparer(sdk, matrix.Request{Cases: []runner.Case{{Scenario: scenarios.Control(), Variant: protocol.Variant{Transport: "http", Revision: "2025-11-25"}}}})
	t.Cleanup(func() {
		if err := comparer.Close(); err != nil || sdk.open != 0 {
			t.Errorf("%d workers are left: %v", sdk.open, err)
		}
	})
	return comparer, sdk, specs
}

func TestOnlyWhatARerunRepeatsIsAChange(t *testing.T) {
	for script, want := range map[string]struct {
		kind        reports.ChangeKind
		unconfirmed bool
	}{
		"p p":   {},
		"p f":   {kind: reports.Regression},
		"f p":   {kind: reports.Fix},
		"p l":   {kind: reports.Changed},
		"p fw":  {kind: reports.Regression},
		"p fp":  {reports.Unknown, true},
		"pf f":  {reports.Unknown, true},
		"p f?":  {reports.Unknown, true},
		"p lf":  {reports.Unknown, true},
		"p lp":  {unconfirmed: true},
		"lp pl": {unconfirmed: true},
		"? ?":   {kind: reports.Unknown},
	} {
		comparer, _, specs := comparerOf(t, script)
		before, after := Side{Spec: &specs[0]}, Side{Spec: &specs[1]}
		if err := comparer.Run(t.Context(), &before, &after); err != nil {
			t.Fatal(err)
		}
		c, err := comparer.Confirm(t.Context(), before, after)
		right := c.Count(want.kind) == 1 && c.Unchanged == 0
		if want.kind == "" {
			right = len(c.Changes) == 0 && c.Unchanged == 1
		}
		if err != nil || !right || strings.Contains(c.Terminal(false), "Did not hold up") != want.unconfirmed {
			t.Errorf("%s: %v\n%s", script, err, c.Terminal(false))
		}
	}
}

func TestHistory(t *testing.T) {
	for _, c := range []struct {
		script  string
		bisect  bool
		changes string
		ran     int
	}{
		{"p f f p", false, "0>1 2>3", 4},
		{"p x ? f", false, "0>3", 3},
		{"p fp p", false, "", 3},
		{"p f f p", true, "", 2},
		{"p p p p p p f f f", true, "5>6", 5},
		{"p p w w f", true, "1>2 3>4", 5},
		{"p p x f f", true, "1>3", 4},
		{"p p ? f f", true, "1>3", 5},
		{"x p f x", true, "1>2", 2},
		{"x x", true, "", 0},
	} {
		comparer, sdk, specs := comparerOf(t, c.script)
		h, err := comparer.History(t.Context(), specs, c.bisect)
		var changes []string
		for _, release := range h.Releases {
			for _, comparison := range release.Comparisons {
				for _, change := range lists.Filter(comparison.Changes, differs) {
					changes = append(changes, change.Before.Client[5:6]+">"+change.After.Client[5:6])
				}
			}
		}
		if err != nil || strings.Join(changes, " ") != c.changes || len(sdk.runs) != c.ran {
			t.Errorf("%+v: got %v from %v: %v", c, changes, slices.Sorted(maps.Keys(sdk.runs)), err)
		}
		if want := strings.Count(c.script, "?") + strings.Count(c.script, "fp"); len(h.Inconclusive()) != want {
			t.Errorf("%+v: want %d inconclusive:\n%s", c, want, h.Terminal(false))
		}
	}
}

func TestSpans(t *testing.T) {
	published := strings.Fields("0.8.0 1.2.0 1.3.0-pre.1 1.3.0 1.10.0 2.0.0-pre.1")
	for text, want := range map[string]string{
		"go@..":                   "1.2.0 1.3.0 1.10.0",
		"go@v1.3..latest":         "1.3.0 1.10.0",
		"go@1.3.0-pre.1..1.10.0":  "1.3.0-pre.1 1.3.0 1.10.0",
		"go@1.2.0..latest --pre":  "1.2.0 1.3.0-pre.1 1.3.0 1.10.0 2.0.0-pre.1",
		"go@1.2.0..v1.3.0 --pre":  "1.2.0 1.3.0-pre.1 1.3.0",
		"go@1.10.0..2.0.0-pre.1 ": "1.10.0 2.0.0-pre.1",
	} {
		text, flag, _ := strings.Cut(text, " ")
		span, err := ParseSpan(adapters.Builtin(), text)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := span.Within(published, flag == "--pre"); err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s %s: got %v, %v", text, flag, got, err)
		}
	}
}
