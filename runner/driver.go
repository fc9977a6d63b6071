package runner

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/causes"
	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/drive"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/program"
)

// driver takes one kind of client through cells.
type driver interface {
	// ready is called before a control runs. Its error is why no cell can.
	ready(context.Context) error
	// lacks says what a case needs that the client does not have. It is empty if there is nothing.
	lacks(Case) string
	// run runs a case once. used is whether other cells have been in its process.
	run(ctx context.Context, c Case, isolation isolation, lastUse bool) (run *drive.Run, used bool, err error)
	// secrets knows what must not be shown, apart from what a cell itself gives away.
	secrets() *redact.Redactor
}

// subjectDriver gives orders to a subject, such as a harness.
type subjectDriver struct{ *localWorker }

func (d subjectDriver) ready(ctx context.Context) error { return d.pool.check(ctx) }

func (d subjectDriver) lacks(c Case) string {
	features := d.pool.features
	switch {
	case !slices.Contains(features.Revisions, c.Revision):
		return fmt.Sprintf("the client does not speak %s", c.Revision)
	case !slices.Contains(features.Transports, c.Transport):
		return fmt.Sprintf("the client has no %s transport", c.Transport)
	}
	for _, option := range slices.Sorted(maps.Keys(c.Scenario.Client.Options(c.Variant))) {
		if !slices.Contains(features.Options, option) {
			return "the client has no setting for " + option
		}
	}
	for _, step := range c.Scenario.Steps {
		if step.Covers(c.Variant) && step.NeedsOrder() && !slices.Contains(features.Orders, string(step.Verb)) {
			return "the adapter cannot take the step " + string(step.Verb)
		}
	}
	if features.Application {
		return drive.ApplicationLacks(c.Scenario.For(c.Variant))
	}
	return ""
}

func (d subjectDriver) run(ctx context.Context, c Case, isolation isolation, lastUse bool) (*drive.Run, bool, error) {
	lease, used, err := d.pool.lease(ctx, isolation)
	if err != nil {
		return nil, false, err
	}
	run := drive.Cell(ctx, drive.Setup{
		Scenario:   c.Scenario,
		Variant:    c.Variant,
		Subject:    lease.process,
		Alone:      isolation != inSharedProcess,
		Connecting: d.pool.connecting,
		Underway:   c.markUnderway,
		Timeouts:   d.timeouts,
		Scrub:      d.scrubber.paths,
	})
	// Work, output or open files that are left over would be put down to the next cell.
	leftOver := run.Unsettled || run.Disturbed == drive.OutOfDescriptors || (isolation != inSharedProcess && run.ProcessWideOutput)
	d.pool.giveBack(lease, lastUse || leftOver)
	return run, used, nil
}

func (subjectDriver) secrets() *redact.Redactor { return &redact.Redactor{} }

// programDriver starts a user's program, and watches it.
type programDriver struct{ *program.Program }

func (programDriver) ready(context.Context) error { return nil }

func (d programDriver) lacks(c Case) string { return d.Lacks(c.Scenario, c.Variant) }

func (d programDriver) run(ctx context.Context, c Case, _ isolation, _ bool) (*drive.Run, bool, error) {
	run, err := d.Cell(ctx, c.Scenario, c.Variant)
	if err == nil && run.Outside != nil {
		run.Outside.FatalToOthers = causes.LeavesAClientDead(c.Key(""))
	}
	return run, false, err
}

func (d programDriver) secrets() *redact.Redactor { return d.Secrets() }
