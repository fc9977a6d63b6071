package bugs

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/outdir"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Program is the path of a build of mcp-matrix. It is run as a user's CI runs it.
type Program string

// Regressions runs compare, and returns the scenarios for which it exits 1.
func (p Program) Regressions(ctx context.Context, args ...string) ([]string, error) {
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, string(p), append([]string{"compare", "--format", "json"}, args...)...)
	command.Stderr = &stderr
	out, err := command.Output()
	var comparison reports.Comparison
	if json.Unmarshal(out, &comparison) != nil {
		return nil, fmt.Errorf("compare %s: %w\n%s", strings.Join(args, " "), err, stderr.Bytes())
	}
	if command.ProcessState.ExitCode() != 1 {
		return nil, nil
	}
	regressions := lists.Filter(comparison.Changes, func(change reports.Change) bool { return change.Kind == reports.Regression })
	return lists.Distinct(lists.Map(regressions, func(change reports.Change) string { return change.Scenario })), nil
}

// RunOnce runs the catalogue on a SPEC into a folder, unless that has its results already.
func (p Program) RunOnce(ctx context.Context, spec, out string, flags ...string) error {
	file := filepath.Join(out, "results.json")
	if _, err := os.Stat(file); err == nil {
		return nil
	}
	args := append([]string{"run", "--sdk", spec, "--out", out, "--fail-on", "never"}, flags...)
	// It exits 3 if one cell is inconclusive, so only missing results are an error.
	said, err := exec.CommandContext(ctx, string(p), args...).CombinedOutput()
	if _, missing := os.Stat(file); missing != nil {
		return fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), cmp.Or(err, missing), said)
	}
	return nil
}

// Uncaught compares the releases of bugs that share a pair, and returns the bugs whose scenario shows no regression.
func (p Program) Uncaught(ctx context.Context, pair []Bug) ([]Bug, error) {
	first := pair[0]
	ids := lists.Distinct(lists.Map(pair, func(b Bug) string { return b.Scenario }))
	found, err := p.Regressions(ctx, slices.Concat([]string{first.Adapter + "@" + first.Sound, first.Adapter + "@" + first.Faulty}, ids, first.Narrowing())...)
	return lists.Filter(pair, func(b Bug) bool { return !slices.Contains(found, b.Scenario) }), err
}

// Survey lists every scenario of the catalogue that regresses between a bug's releases. The faulty release runs once,
// into a folder under dir. The sound one runs only where the faulty one is not flawless.
func (p Program) Survey(ctx context.Context, b Bug, dir string) ([]string, error) {
	out := filepath.Join(dir, strings.Join(lists.Distinct([]string{b.Adapter, b.Faulty, b.Transport, b.Revision}), "-"))
	if err := p.RunOnce(ctx, b.Adapter+"@"+b.Faulty, out, b.Narrowing()...); err != nil {
		return nil, err
	}
	r, _, err := outdir.Read(out)
	if err != nil {
		return nil, err
	}
	flawed := lists.Filter(r.Cells, func(c results.Cell) bool {
		return c.Verdict != results.Inconclusive && (c.Verdict != results.Pass || len(c.Harms) > 0 || !c.Recovery.Recovered())
	})
	ids := lists.Distinct(lists.Map(flawed, func(c results.Cell) string { return c.Scenario }))
	return p.Regressions(ctx, slices.Concat([]string{b.Adapter + "@" + b.Sound, out, results.Control}, ids, b.Narrowing(), []string{"--out", out + "-from-" + b.Sound})...)
}
