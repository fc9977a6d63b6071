package runner

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/subject"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// runControls runs the healthy cell of each variant that the cases need, unless it has run before.
func (b *batch) runControls(ctx context.Context, cases []Case) {
	scenario := scenarios.Control()
	features := sync.OnceValues(func() (subject.Features, error) { return b.pool.checkedFeatures(ctx) })
	fresh := map[protocol.Variant]*Finished{}
	var running sync.WaitGroup
	for _, c := range cases {
		if b.controls[c.Variant] == nil && fresh[c.Variant] == nil {
			result := &Finished{}
			fresh[c.Variant] = result
			running.Go(func() { *result = b.runControl(ctx, Case{scenario, c.Variant}, features) })
		}
	}
	running.Wait()
	if ctx.Err() == nil {
		maps.Copy(b.controls, fresh)
	}
}

func (b *batch) runControl(ctx context.Context, c Case, features func() (subject.Features, error)) Finished {
	declared, err := features()
	switch {
	case err != nil:
		return b.unjudged(c, results.Inconclusive, b.scrubber.paths(err.Error()))
	case !slices.Contains(declared.Revisions, c.Revision):
		return b.unjudged(c, results.Skip, fmt.Sprintf("the client does not speak %s", c.Revision))
	case !slices.Contains(declared.Transports, c.Transport):
		return b.unjudged(c, results.Skip, fmt.Sprintf("the client has no %s transport", c.Transport))
	case !b.slots.take(ctx):
		return Finished{}
	}
	return b.runConfirmed(ctx, c).Finished
}

// controlFindings is empty until the variant's control has run.
func (w *localWorker) controlFindings(variant protocol.Variant) []results.Finding {
	if control := w.controls[variant]; control != nil {
		return control.Cell.Findings
	}
	return nil
}

// controlFailure words why a variant's cells get no verdict.
func controlFailure(control results.Cell) string {
	if len(control.Findings) == 0 {
		return "the control failed: " + control.Reason
	}
	why := "the control failed: " + control.Findings[0].Seen
	if i := slices.IndexFunc(control.Steps, func(s results.Step) bool { return s.Message != "" }); i >= 0 {
		why += " (" + control.Steps[i].Message + ")"
	}
	return why
}

// asksAboutTheFailure reports whether a case is about connecting, where that is what failed the control. The failure
// may be the very bug that it looks for; every other case would only show it again.
func asksAboutTheFailure(c Case, control results.Cell) bool {
	failedToConnect := control.Verdict.Judged() && control.NoClient
	return failedToConnect && slices.ContainsFunc(c.Scenario.For(c.Variant).Steps, func(s scenarios.Step) bool { return s.Verb == scenarios.VerbConnect })
}

// withoutRunning gives the result of a case that the control or the features have already settled.
func (w *localWorker) withoutRunning(c Case, options Options) (Finished, bool) {
	control := w.controls[c.Variant]
	if control == nil {
		return Finished{}, false
	}
	// A client that only breaks a standing check still works.
	passed := control.Cell.Verdict.Judged() && !slices.ContainsFunc(control.Cell.Findings, func(f results.Finding) bool { return !f.Standing })
	if c.Scenario.ID == results.Control && c.Scenario.Family == results.Control && (!passed || options.Repeat <= 1) {
		return *control, true
	}
	switch {
	case passed || asksAboutTheFailure(c, control.Cell):
	case control.Cell.Verdict == results.Skip:
		return w.unjudged(c, results.Skip, control.Cell.Reason), true
	default:
		return w.unjudged(c, results.Inconclusive, controlFailure(control.Cell)), true
	}
	if lacking := lacks(*w.pool.features, c); lacking != "" {
		return w.unjudged(c, results.Skip, lacking), true
	}
	return Finished{}, false
}

// lacks says what a case needs that a subject does not declare. It is empty if there is nothing.
func lacks(features subject.Features, c Case) string {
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
	return ""
}
