package causes_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/causes"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

func checkedOn(c *causes.Cause, adapter *adapters.Adapter) string {
	return cmp.Or(c.Checked, adapter.Version)
}

func usesCode(edit causes.Edit) bool { return strings.Contains(edit.With, "{code}") }

// withRemedies copies an adapter, and makes the edits of some remedies in the copy.
func withRemedies(t *testing.T, adapter *adapters.Adapter, mended []*causes.Cause) adapters.Set {
	t.Helper()
	dir := t.TempDir()
	check(t, adapter.CopyTo(dir))
	for _, c := range mended {
		for _, edit := range c.Remedy.Edits {
			path := filepath.Join(dir, edit.File)
			source, err := os.ReadFile(path)
			check(t, err)
			if n := strings.Count(string(source), edit.Replace); n != 1 {
				t.Fatalf("%s has %q %d times", edit.File, edit.Replace, n)
			}
			// Each line of the code is indented as its first one is.
			before, _, _ := strings.Cut(edit.With, "{code}")
			line := before[strings.LastIndex(before, "\n")+1:]
			indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
			code := strings.ReplaceAll(strings.TrimSpace(c.Remedy.Code), "\n", "\n"+indent)
			check(t, os.WriteFile(path, []byte(strings.Replace(string(source), edit.Replace, strings.ReplaceAll(edit.With, "{code}", code), 1)), 0o600))
		}
	}
	set, err := adapters.Builtin().With(dir)
	check(t, err)
	return set
}

// run runs the cells that a list names on a real client.
func run(t *testing.T, set adapters.Set, text string, cells []string) (ran []results.Cell) {
	t.Helper()
	spec, err := set.ParseSpec(text, nil)
	check(t, err)
	testenv.Need(t, spec.Adapter.Programs...)
	cache, err := adapters.OpenCache("")
	check(t, err)
	build, err := cache.Build(t.Context(), spec, nil)
	check(t, err)
	worker := runner.Local(build)
	check(t, worker.Run(t.Context(), casesOf(t, cells), runner.Options{}, func(f runner.Finished) { ran = append(ran, f.Cell) }))
	check(t, worker.Close())
	return ran
}

// eachRelease calls test with the causes that are checked on one release of one adapter.
func eachRelease(t *testing.T, all []*causes.Cause, test func(t *testing.T, adapter *adapters.Adapter, spec string, group []*causes.Cause)) {
	for _, group := range lists.GroupBy(all, func(c *causes.Cause) string { return c.Adapter + "@" + c.Checked }) {
		adapter, err := adapters.Builtin().Find(group[0].Adapter)
		check(t, err)
		spec := adapter.Name + "@" + checkedOn(group[0], adapter)
		t.Run(spec, func(t *testing.T) {
			if group[0].Checked != "" || !slices.ContainsFunc(adapters.Builtin().Defaults(), func(a *adapters.Adapter) bool { return a.Name == adapter.Name }) {
				testenv.From(t, testenv.All)
			}
			if adapter.Name == "vercel-ai" {
				testenv.UseNewNode(t)
			} else {
				t.Parallel()
			}
			test(t, adapter, spec, group)
		})
	}
}

// `make test` runs the first cell of each cause, and `make test-all` every one.
func TestEachCauseShowsInThePinnedRelease(t *testing.T) {
	testenv.From(t, testenv.Standard)
	cellsOf := func(c *causes.Cause) []string {
		if testenv.Runs(t, testenv.All) {
			return c.Cells
		}
		return c.Cells[:1]
	}
	eachRelease(t, causes.All(), func(t *testing.T, _ *adapters.Adapter, spec string, group []*causes.Cause) {
		ran := run(t, adapters.Builtin(), spec, slices.Concat(lists.Map(group, cellsOf)...))
		for _, c := range group {
			for _, entry := range cellsOf(c) {
				named := lists.Filter(ran, func(cell results.Cell) bool { return causes.Names([]string{entry}, cell.Key) })
				if slices.ContainsFunc(named, c.ShowsIn) {
					continue
				}
				t.Run(c.ID+" in "+entry, func(t *testing.T) {
					// A client that needs a whole CPU has no verdict beside the other tests.
					if i := slices.IndexFunc(named, func(cell results.Cell) bool { return strings.Contains(cell.Reason, "too busy") }); i >= 0 {
						t.Skip(named[i].Reason)
					}
					t.Errorf("it no longer shows; change or remove it in data/%s.yaml", c.Adapter)
				})
			}
		}
	})
}

// Each remedy is tried alone. Its cells must show the cause without it, and neither that nor a new trouble with it.
func TestEachProvedRemedyMendsItsCells(t *testing.T) {
	proved := lists.Filter(causes.All(), func(c *causes.Cause) bool { return c.Remedy.Proved() })
	if len(proved) < 8 {
		t.Errorf("only %d remedies are proved", len(proved))
	}
	testenv.From(t, testenv.All)
	eachRelease(t, proved, func(t *testing.T, adapter *adapters.Adapter, spec string, group []*causes.Cause) {
		for _, c := range group {
			t.Run(c.ID, func(t *testing.T) {
				cells, set, mended := c.Cells, adapters.Builtin(), adapter.Name+"@"+c.Remedy.Release
				if c.Remedy.Cells != nil {
					cells = c.Remedy.Cells
				}
				if c.Remedy.Release == "" {
					set, mended = withRemedies(t, adapter, []*causes.Cause{c}), spec
				}
				before := lists.Filter(run(t, adapters.Builtin(), spec, cells), c.ShowsIn)
				if len(before) == 0 {
					t.Fatal("the cause does not show without the remedy")
				}
				after := run(t, set, mended, cells)
				for _, was := range before {
					is := after[slices.IndexFunc(after, func(cell results.Cell) bool {
						return runner.VariantOf(cell.Key) == runner.VariantOf(was.Key) && cell.Scenario == was.Scenario
					})]
					worse := slices.ContainsFunc(causes.Troubles(is), func(trouble string) bool { return !slices.Contains(causes.Troubles(was), trouble) })
					if !is.Verdict.Judged() || c.ShowsIn(is) || worse {
						t.Errorf("%s is %s, with %v: %s", is.Key, is.Verdict, causes.Troubles(is), is.Reason)
					}
				}
			})
		}
	})
}
