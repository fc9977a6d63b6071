package changes

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/exit"
	"github.com/mcpmatrix/mcp-matrix/internal/gate"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/internal/outdir"
	"github.com/mcpmatrix/mcp-matrix/reports"
)

// CompareJob is a comparison to make. Plan comes first, then Run, and then the rest.
type CompareJob struct {
	// Old and New are each a path to results, or a SPEC, which gets its results by running.
	Old, New string
	// Filters select scenarios and, of two results, OnlyAdapters selects clients.
	Filters, OnlyAdapters []string
	Selection             matrix.Selection
	// Request has the version and the options. Plan adds the cases.
	Request matrix.Request
	Runtime matrix.Opener
	// Out, unless it is empty, takes the results of each side that runs.
	Out   string
	JUnit gate.JUnitFile

	adapters      adapters.Set
	before, after Side
	transcripts   matrix.Transcripts
}

func (job *CompareJob) sides() []*Side { return []*Side{&job.before, &job.after} }

func (job *CompareJob) runs() bool { return job.before.Spec != nil || job.after.Spec != nil }

// Run runs what there is to run, and compares the sides.
func (job *CompareJob) Run(ctx context.Context) (c reports.Comparison, err error) {
	if job.runs() {
		err = job.Runtime.With(func(runtime matrix.Runtime) error {
			c, err = job.runSides(ctx, runtime)
			return err
		})
	} else {
		c, err = reports.Compare(job.before.Results, job.after.Results)
	}
	if err == nil {
		err = exit.Stopped(job.recheck(ctx, &c))
	}
	if err != nil {
		// A client that did not build is why there is nothing to compare.
		return c, cmp.Or(job.unbuilt(), err)
	}
	return c, nil
}

func (job *CompareJob) runSides(ctx context.Context, runtime matrix.Runtime) (c reports.Comparison, err error) {
	request := job.Request
	if job.Out != "" {
		job.transcripts = matrix.Transcripts{}
		request.Recorder = job.transcripts
	}
	comparer := NewComparer(runtime, request)
	defer func() { err = errors.Join(err, exit.Stopped(comparer.Close())) }()
	if err := comparer.Run(ctx, job.sides()...); err != nil {
		return c, exit.Stopped(err)
	}
	// Clients that do not pair are bad input, unlike a rerun that stops.
	if _, err := reports.Compare(job.before.Results, job.after.Results); err != nil {
		return c, err
	}
	c, err = comparer.Confirm(ctx, job.before, job.after)
	return c, exit.Stopped(err)
}

// sideFolders gives the sides that run, by the folder in Out that takes their results.
func (job *CompareJob) sideFolders() map[string]*Side {
	folders := map[string]*Side{}
	for i, name := range []string{"before", "after"} {
		if side := job.sides()[i]; side.Spec != nil && job.Out != "" {
			folders[filepath.Join(job.Out, name)] = side
		}
	}
	return folders
}

// CheckFiles refuses, before anything runs, a place that Store or WriteJUnit could not write to.
func (job *CompareJob) CheckFiles(ctx context.Context) (err error) {
	for dir, side := range job.sideFolders() {
		err = errors.Join(err, outdir.Check(ctx, dir, side.Spec.Adapter.Name))
	}
	return errors.Join(exit.InFlag("out", err), job.JUnit.Check())
}

// Store writes the results of the sides that ran.
func (job *CompareJob) Store(ctx context.Context) error {
	for dir, side := range job.sideFolders() {
		if err := outdir.Write(ctx, dir, side.Results, outdir.InMemory(job.transcripts)); err != nil {
			return exit.NoResult("--out: %w", err)
		}
	}
	return nil
}
