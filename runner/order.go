package runner

import (
	"cmp"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/drive"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// largeReply is the size of a reply from which a harness grows by many times as much, and stays so.
const largeReply = 1 << 20

// inRunningOrder starts with the cases that need a new process, while no warm one stands idle beside it. The others
// that run alone, and then those that mostly wait, are next, to do so while the others work.
func inRunningOrder(cases []Case) []Case {
	type ranked struct {
		Case
		stage int
		wait  time.Duration
	}
	order := lists.Map(cases, func(c Case) ranked { return ranked{c, stageOf(c), likelyWait(c.Scenario)} })
	slices.SortStableFunc(order, func(a, b ranked) int { return cmp.Or(cmp.Compare(a.stage, b.stage), cmp.Compare(b.wait, a.wait)) })
	return lists.Map(order, func(r ranked) Case { return r.Case })
}

func stageOf(c Case) int {
	switch {
	case c.needsNewProcess():
		return 0
	case c.startsAlone():
		return 1
	}
	return 2
}

// likelyWait guesses from a scenario's own times. A deadline is shortened only where some client waits it out.
func likelyWait(scenario *scenarios.Scenario) time.Duration {
	var total time.Duration
	if hindersClose(scenario) {
		total += drive.CloseTime
	}
	shortened := false
	for _, step := range scenario.Steps {
		switch {
		case step.Wait != nil:
			total += step.Wait.Duration + step.Wait.Max/2
		case step.Timeout != scenarios.DefaultTimeout:
			total, shortened = total+step.Timeout, true
		}
		if step.Verb == scenarios.VerbConnect && len(scenario.Faults) > 0 {
			// A connect that fails often leaves its session open.
			total += drive.LingerTime
		}
	}
	for _, expected := range scenario.Expect {
		total += time.Second + expected.MinGap
	}
	for _, f := range scenario.Faults {
		traits := fault.TraitsOf(f.Do)
		total += traits.Duration
		if traits.Forever && !shortened {
			total += scenarios.DefaultTimeout
		}
		if traits.Closes {
			// A client that misses the end waits out the deadline, and then the probe's.
			total += time.Second
		}
	}
	return total + scenario.Settle
}

// needsNewProcess reports whether a case asks for one, or is known to disturb the process that it runs in.
func (c Case) needsNewProcess() bool {
	return c.Isolate || c.hasLargeReply() || (c.Has(protocol.Process) && c.Scenario.Traits().Stderr)
}

// startsAlone reports whether a case skips the shared process. One that hinders a close is often slow and doubtful, and
// would then take as long again to be confirmed.
func (c Case) startsAlone() bool { return c.needsNewProcess() || hindersClose(c.Scenario) }

func hindersClose(scenario *scenarios.Scenario) bool {
	closes := slices.ContainsFunc(scenario.Steps, func(s scenarios.Step) bool { return s.Verb == scenarios.VerbClose })
	server := scenario.Server
	return server.IgnoreStdinEOF || server.IgnoreSigterm || server.Grandchild || (closes && scenario.Traits().Forever)
}

// hasLargeReply reports whether a case takes so much memory that only a few such may run at once.
func (c Case) hasLargeReply() bool { return c.Scenario.Traits().Size >= largeReply }
