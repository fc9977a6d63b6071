package docker

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/moby/moby/client"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// maxLosses is how many containers in a row may end without finishing a cell. It leaves room to halve a whole
// catalogue down to the few cells that bring a container down.
const maxLosses = 24

// worker runs one client's cells in one container, and replaces the container if it is lost.
type worker struct {
	engine      *Engine
	image, file string
	build       adapters.Build
	session     *session
}

// Start returns a worker whose cells run in a container of spec's image. It calls building, if that is not nil, only
// when the image has to be built. Its errors are those of (*adapters.Cache).Build; cache holds only git: sources.
func (e *Engine) Start(ctx context.Context, cache *adapters.Cache, spec adapters.Spec, building func()) (runner.Worker, error) {
	file, err := e.WorkerFile()
	if err != nil {
		return nil, err
	}
	recipe, err := cache.Resolve(ctx, spec, func(ctx context.Context) ([]string, error) { return e.Versions(ctx, spec.Adapter) })
	if err != nil {
		return nil, err
	}
	plan, err := e.planImage(ctx, spec.Adapter, recipe)
	if err != nil {
		return nil, err
	}
	w := &worker{engine: e, file: file}
	w.image, err = e.image(ctx, plan, recipe, building)
	if err != nil {
		return nil, err
	}
	output, err := w.open(ctx)
	if err != nil {
		return nil, err
	}
	w.build, err = recipe.Built(ctx, output, harnessDir)
	if err != nil {
		// The next run should build again, not find the same wrong image.
		_ = w.Close()
		_, _ = e.api.ImageRemove(ctx, plan.name(), client.ImageRemoveOptions{PruneChildren: true})
		return nil, err
	}
	w.build.Client.Runtime, w.build.Client.Image = "docker", w.image
	return w, nil
}

func (w *worker) open(ctx context.Context) (adapters.Output, error) {
	var err error
	w.session, err = w.engine.startSession(ctx, w.image, w.file)
	if err != nil {
		return adapters.Output{}, fmt.Errorf("cannot start a container: %w", err)
	}
	first, err := w.session.receive(ctx)
	if err == nil && first.Hello == nil {
		err = errors.New("it did not introduce itself")
	}
	if err != nil {
		return adapters.Output{}, errors.Join(fmt.Errorf("the worker %s did not start: %w", w.file, err), w.Close())
	}
	return *first.Hello, nil
}

func (w *worker) Client() results.Client { return w.build.Client }

func (w *worker) Close() error {
	if w.session == nil {
		return nil
	}
	last := w.session
	w.session = nil
	return last.close()
}

func (w *worker) Run(ctx context.Context, cases []runner.Case, options runner.Options, emit func(runner.Finished)) error {
	return (&batch{worker: w, options: options, emit: emit}).run(ctx, cases, false)
}

// batch is one call of Run.
type batch struct {
	*worker
	options runner.Options
	emit    func(runner.Finished)
	// losses counts the containers lost since a cell last finished, and lost says what became of the last.
	losses int
	lost   error
}

// run gives cases a second container when the first is lost. If that is lost too, it halves what is left until each
// case has finished, or has lost a container on its own.
func (b *batch) run(ctx context.Context, cases []runner.Case, again bool) error {
	if len(cases) == 0 {
		return nil
	}
	if b.losses >= maxLosses {
		b.giveUp(cases)
		return nil
	}
	left, err := b.attempt(ctx, cases)
	switch {
	case err != nil:
		return err
	case !again:
		return b.run(ctx, left, true)
	case len(cases) == 1:
		b.giveUp(left)
		return nil
	}
	if err := b.run(ctx, left[:len(left)/2], true); err != nil {
		return err
	}
	return b.run(ctx, left[len(left)/2:], true)
}

// attempt returns the cases that a lost container left unfinished.
func (b *batch) attempt(ctx context.Context, cases []runner.Case) ([]runner.Case, error) {
	if b.session == nil {
		if _, err := b.open(ctx); err != nil {
			b.losses, b.lost = b.losses+maxLosses/2, err
			return cases, ctx.Err()
		}
	}
	left := slices.Clone(cases)
	b.session.send(newOrder(b.build, cases, b.options))
	for {
		next, err := b.session.receive(ctx)
		switch {
		case err != nil:
			b.losses, b.lost = b.losses+1, err
			_ = b.Close() // If the engine has gone too, the next attempt says so.
			return left, ctx.Err()
		case next.Error != "":
			return nil, errors.New(next.Error)
		case next.Done:
			return left, nil
		case next.Finished != nil:
			if i := slices.IndexFunc(left, func(c runner.Case) bool { return c.Key(b.Client().ID) == next.Finished.Cell.Key }); i >= 0 {
				left, b.losses = slices.Delete(left, i, i+1), 0
				b.emit(*next.Finished)
			}
		}
	}
}

func (b *batch) giveUp(cases []runner.Case) {
	for _, c := range cases {
		b.emit(runner.Finished{Cell: results.Cell{
			Key: c.Key(b.Client().ID), Verdict: results.Inconclusive, Reason: fmt.Sprint(b.lost),
			Diagnostics: []results.Diagnostic{}, Steps: []results.Step{},
		}})
	}
}
