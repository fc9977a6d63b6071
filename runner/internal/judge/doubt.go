package judge

import (
	"slices"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Doubtful reports whether a busy machine, or a neighbour in the same process, could have caused what was seen, or
// whether the verdict is an accusation. Such a cell is run again alone.
func Doubtful(o *Observation, cell results.Cell) bool {
	if cell.Verdict == results.Fail || cell.Verdict == results.Warn || cell.Verdict == results.Inconclusive {
		return true
	}
	gaveUp := func(s Step) bool { return s.Late && s.Outcome != results.Result }
	overran := func(d stepDemand) bool {
		step, _ := o.step(d.step)
		return d.Within != 0 && step.elapsed() > d.Within
	}
	return slices.ContainsFunc(o.Steps, func(s Step) bool { return gaveUp(s) && !o.withheld(s) }) ||
		slices.ContainsFunc(stepDemands(o.Scenario), overran) ||
		(!o.Recovery.Recovered() && slices.ContainsFunc(o.Probe, func(s Step) bool { return gaveUp(s) && o.answered(s) }))
}

// withheld reports whether a fault kept a step waiting on purpose, so that no machine is fast enough to end it in time.
func (o *Observation) withheld(step Step) bool {
	waits := slices.ContainsFunc(o.Scenario.Faults, func(fault scenarios.Fault) bool {
		return slices.ContainsFunc(fault.Do, func(a scenarios.Action) bool { return a.Wait != nil }) &&
			slices.ContainsFunc(o.firings(fault.Name), func(e trace.Entry) bool { return e.Step == step.Name })
	})
	cut := slices.ContainsFunc(o.Entries, func(e trace.Entry) bool {
		return e.Type == results.EventServer && e.Step == step.Name && e.At < step.Ended && !e.Undelivered
	})
	return waits && !cut && !o.answered(step)
}

func (o *Observation) answered(step Step) bool {
	own := o.Log.Requests(step.Name)
	return slices.ContainsFunc(o.Log.Entries(), func(e trace.Entry) bool {
		return e.At >= step.Began && e.At < step.Ended && slices.ContainsFunc(e.Sent, func(s trace.Sent) bool {
			return s.Method == "" && len(own) > 0 && sameID(s.ID, own[len(own)-1].ID)
		})
	})
}
