package reports_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func compare(t *testing.T, before, after *results.Results) reports.Comparison {
	t.Helper()
	c, err := reports.Compare(before, after)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// oneCell reads a cell from "VERDICT [RECOVERY [OUTCOME [CHANNEL]]]".
func oneCell(words string) *results.Results {
	r, word := run("wire-cut"), append(strings.Fields(words), "", "", "")
	r.Cells = r.Cells[:1]
	r.Cells[0].Verdict, r.Cells[0].Recovery, r.Cells[0].Steps[0].Outcome = results.Verdict(word[0]), results.Recovery(word[1]), results.Outcome(word[2])
	r.Cells[0].Diagnostics = []results.Diagnostic{{Channel: results.Channel(word[3]), Message: words}}
	return r
}

func TestTheRegressionRule(t *testing.T) {
	const same = reports.ChangeKind("")
	for _, c := range []struct {
		before, after  string
		forth, reverse reports.ChangeKind
	}{
		{"pass", "differs", reports.Regression, reports.Fix},
		{"differs", "warn", reports.Regression, reports.Fix},
		{"warn", "fail", reports.Regression, reports.Fix},
		{"pass", "skip", reports.Regression, reports.Fix},
		{"fail", "skip", reports.Regression, reports.Changed},
		{"differs reconnected", "differs new-client", reports.Regression, reports.Fix},
		{"differs new-client", "differs none", reports.Regression, reports.Fix},
		{"fail intact", "differs none", reports.Regression, reports.Regression},
		{"pass intact", "pass reconnected", reports.Changed, reports.Changed},
		{"pass intact error", "pass intact timeout", reports.Changed, reports.Changed},
		{"pass intact error", "pass intact error log", reports.Changed, reports.Changed},
		{"pass intact error log", "pass intact error log reworded", same, same},
		{"skip", "skip", same, same},
		{"pass", "inconclusive", reports.Unknown, reports.Unknown},
		{"inconclusive", "inconclusive", reports.Unknown, reports.Unknown},
	} {
		kind := func(before, after string) reports.ChangeKind {
			return append(compare(t, oneCell(before), oneCell(after)).Changes, reports.Change{})[0].Kind
		}
		if forth, reverse := kind(c.before, c.after), kind(c.after, c.before); forth != c.forth || reverse != c.reverse {
			t.Errorf("%s to %s is %q, and back is %q", c.before, c.after, forth, reverse)
		}
	}
}

func TestAChangedTestIsNotBlamedOnTheSDK(t *testing.T) {
	after := oneCell("fail")
	after.Clients[1].Harness = "other"
	if c := compare(t, oneCell("pass"), after); c.Count(reports.Regression) != 1 {
		t.Errorf("got %+v", c)
	} else {
		holds(t, c.Terminal(false), "The alpha harness changed", "The harness changed, so")
	}
	after.Scenarios[0].Digest = "other"
	if c := compare(t, oneCell("pass"), after); c.Count(reports.Regression) != 0 || !c.Changes[0].ScenarioChanged || len(c.Unchecked()) != 1 {
		t.Errorf("got %+v", c)
	} else {
		holds(t, c.Markdown(), "The scenario changed, so", "1 cell could not be checked")
	}
}

func TestCellsThatWereNotComparedAreNotCalledEqual(t *testing.T) {
	c := compare(t, run("wire-old"), run("wire-new"))
	if c.Unchanged != 0 || c.Count(reports.Added) != 8 || c.Count(reports.Removed) != 8 {
		t.Errorf("got %+v", c)
	}
	holds(t, c.Terminal(false), "No cell could be compared")
}

func TestClientsPairByAdapter(t *testing.T) {
	clients := func(ids string) *results.Results {
		r := &results.Results{}
		for id := range strings.FieldsSeq(ids) {
			adapter, version, _ := strings.Cut(id, "@")
			r.Clients = append(r.Clients, results.Client{ID: id, Adapter: adapter, Version: version})
		}
		return r
	}
	for _, c := range []struct{ before, after, want string }{
		{"a@1.0 b@1.0", "b@2.0 a@1.1", "[{b@1.0 b@2.0} {a@1.0 a@1.1}]"},
		{"a@1.0 a@2.0", "a@2.1 a@1.1", "[{a@2.0 a@2.1} {a@1.0 a@1.1}]"},
		{"a@1.0 a@1.1", "a@1.1 a@1.2", "[{a@1.1 a@1.1} {a@1.0 a@1.2}]"},
		{"a@1.0 b@1.0", "a@1.0 c@1.0", "[{a@1.0 a@1.0} { c@1.0} {b@1.0 }]"},
		{"a@1.0", "a@1.1 a@1.2", "cannot tell which clients to compare: a@1.0 before, a@1.1, a@1.2 after"},
		{"a@1.0", "b@1.0", "no adapter in common"},
	} {
		got, err := reports.Compare(clients(c.before), clients(c.after))
		holds(t, fmt.Sprint(got.Pairs, err), c.want)
	}
}

func TestComparisonRenders(t *testing.T) {
	before := run("control", "wire-cut", "wire-twice", "wire-flaky", "wire-gone", "server-junk")
	edit(before, "server-junk beta", breaking("no-crash", results.Must, results.Crash))
	before.Clients[0].ID = "beta@1.9.0"
	edit(before, beta, func(c *results.Cell) { c.Client = "beta@1.9.0" })
	c := compare(t, before, mixed())
	golden(t, "comparison.txt", []byte(c.Terminal(false)))
	holds(t, c.Markdown(), "**8 regressions.", "## Fixes", "`mcp-matrix repro wire-cut --sdk beta@2.0.0 --transport http`")
	var read struct {
		Format, Regressions int
		reports.Comparison
	}
	if err := json.Unmarshal(c.JSON(), &read); err != nil || read.Format != 1 || read.Regressions != 8 {
		t.Fatalf("%v in %s", err, c.JSON())
	}
	holds(t, read.Terminal(false), "8 regressions.", "before: pass, work: result")
}
