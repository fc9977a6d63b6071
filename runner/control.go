package runner

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/internal/harness"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// lane is a transport and a revision: what one control vouches for.
type lane struct {
	transport results.Transport
	revision  results.Revision
}

// runControls runs the healthy cell of each lane that the cases need, unless it has run before. Where it does not
// pass, its verdict and reason stand for the whole lane.
func (b *batch) runControls(ctx context.Context, cases []Case) {
	scenario := scenarios.Control()
	greeting := sync.OnceValues(func() (harness.Hello, error) { return b.pool.greeting(ctx) })
	fresh := map[lane]*Finished{}
	var running sync.WaitGroup
	for _, c := range cases {
		if l := (lane{c.Transport, c.Revision}); b.controls[l] == nil && fresh[l] == nil {
			result := &Finished{}
			fresh[l] = result
			running.Go(func() { *result = b.runControl(ctx, Case{scenario, l.transport, l.revision}, greeting) })
		}
	}
	running.Wait()
	if ctx.Err() == nil {
		maps.Copy(b.controls, fresh)
	}
}

func (b *batch) runControl(ctx context.Context, c Case, greeting func() (harness.Hello, error)) Finished {
	hello, err := greeting()
	switch {
	case err != nil:
		return b.unjudged(c, results.Inconclusive, b.scrubber.paths(err.Error()))
	case !slices.Contains(hello.Revisions, c.Revision):
		return b.unjudged(c, results.Skip, fmt.Sprintf("the client does not speak %s", c.Revision))
	case !slices.Contains(hello.Transports, c.Transport):
		return b.unjudged(c, results.Skip, fmt.Sprintf("the client has no %s transport", c.Transport))
	case !b.slots.take(ctx):
		return Finished{}
	}
	finished := b.runConfirmed(ctx, c)
	if cell := &finished.Cell; cell.Verdict != results.Pass {
		// With no fault in play, our harness is as likely to be wrong as the SDK.
		cell.Verdict, cell.Reason = results.Inconclusive, "the control failed: "+whyNotPassed(*cell)
		cell.Findings, cell.Recovery = nil, ""
	}
	return finished
}

func whyNotPassed(cell results.Cell) string {
	if len(cell.Findings) == 0 {
		return cell.Reason
	}
	why := fmt.Sprintf("expected that %s; saw: %s", cell.Findings[0].Expected, cell.Findings[0].Seen)
	if i := slices.IndexFunc(cell.Steps, func(s results.Step) bool { return s.Message != "" }); i >= 0 {
		why += " (" + cell.Steps[i].Message + ")"
	}
	return why
}

// withoutRunning gives the result of a case that the control or the hello has already settled.
func (w *localWorker) withoutRunning(c Case, options Options) (Finished, bool) {
	control := w.controls[lane{c.Transport, c.Revision}]
	if control == nil {
		return Finished{}, false
	}
	passed := control.Cell.Verdict == results.Pass
	if c.Scenario.ID == results.Control && c.Scenario.Family == results.Control && (!passed || options.Repeat <= 1) {
		return *control, true
	}
	if !passed {
		return w.unjudged(c, control.Cell.Verdict, control.Cell.Reason), true
	}
	for _, option := range slices.Sorted(maps.Keys(harness.OptionsFor(c.Scenario.Client, c.Transport))) {
		if !slices.Contains(w.pool.hello.Options, option) {
			return w.unjudged(c, results.Skip, fmt.Sprintf("the client has no setting for %s", option)), true
		}
	}
	return Finished{}, false
}
