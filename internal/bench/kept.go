//go:build linux

package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	usageFile = "bench.json"
	// exitNoResult is how a run ends that has an inconclusive cell.
	exitNoResult = 3
)

// keptRun is a run of the catalogue. Its exported fields are stored beside its results.
type keptRun struct {
	Usage  usage
	Filter []string
	// Program is a digest of the binary.
	Program string

	dir     string
	results *results.Results
}

// variant is a way to run the catalogue; its name is that of its folder.
type variant struct {
	name, runtime   string
	isolate, memory bool
}

// prepare builds the clients that flags select, so that no figure includes a build.
func (b *bench) prepare(ctx context.Context, flags ...string) error {
	u, err := measure(ctx, job{Args: slices.Concat([]string{b.program, "run", results.Control, "--transport", "http"}, flags)})
	if err == nil && u.Exit != 0 {
		err = u.failure("mcp-matrix")
	}
	return err
}

func (b *bench) sdkFlags() []string {
	if i := slices.Index(b.filter, "--sdk"); i >= 0 {
		return b.filter[i:]
	}
	return nil
}

func (b *bench) runCatalogue(ctx context.Context, v variant) (*keptRun, error) {
	run := &keptRun{Filter: b.filter, Program: b.programDigest(), dir: filepath.Join(b.out, v.name)}
	flags := []string{"--runtime", v.runtime}
	if err := b.prepare(ctx, slices.Concat(flags, b.sdkFlags())...); err != nil {
		return nil, err
	}
	if v.isolate {
		flags = append(flags, "--isolate")
	}
	err := os.RemoveAll(run.dir)
	if err != nil {
		return nil, err
	}
	args := slices.Concat([]string{b.program, "run", "--out", run.dir, "--fail-on", "never"}, flags, b.filter)
	if run.Usage, err = measure(ctx, job{Args: args, Memory: v.memory}); err != nil {
		return nil, err
	}
	if run.results, err = readWhole(run.dir); err != nil || (run.Usage.Exit != 0 && run.Usage.Exit != exitNoResult) {
		return nil, errors.Join(err, run.Usage.failure("mcp-matrix"))
	}
	log.Printf("  %s: %d cells in %s", run.dir, len(run.results.Cells), span(run.Usage.Wall))
	data, err := json.Marshal(run)
	if err != nil {
		return nil, err
	}
	return run, os.WriteFile(filepath.Join(run.dir, usageFile), data, 0o666)
}

// readWhole refuses a run that did less than it was asked to, as that would be faster and steadier than a real one.
func readWhole(path string) (*results.Results, error) {
	r, err := results.Read(path)
	switch {
	case err != nil:
		return nil, err
	case r.Partial || len(r.Cells) == 0:
		return nil, fmt.Errorf("%s: the run did not finish", path)
	case len(r.NotRun) > 0:
		return nil, fmt.Errorf("%s: %s did not run: %s", path, r.NotRun[0].Client, r.NotRun[0].Cause)
	}
	return r, nil
}

// kept returns an earlier run of the same cells, or nil.
func (b *bench) kept(name string) *keptRun {
	run := &keptRun{dir: filepath.Join(b.out, name)}
	data, err := os.ReadFile(filepath.Join(run.dir, usageFile))
	if err != nil || json.Unmarshal(data, run) != nil || !slices.Equal(run.Filter, b.filter) {
		return nil
	}
	if run.results, err = readWhole(run.dir); err != nil {
		return nil
	}
	return run
}

// staleness is a row that warns of a comparison with a run that another build made, or nothing.
func (b *bench) staleness(run *keptRun) []row {
	if run.Program == b.programDigest() {
		return nil
	}
	return []row{{figure: "The kept " + filepath.Base(run.dir) + " run", measured: "made by another build of the program"}}
}

func (b *bench) programDigest() string {
	data, _ := os.ReadFile(b.program) // Running it is what reports a missing program.
	return fmt.Sprintf("%x", sha256.Sum256(data))
}
