package judge

import (
	"maps"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// This file judges a program that is seen only from outside. Where what was not seen could change a verdict, there is none.

// reactionTime is how long a program must have lived after a fault before it is blamed for a message that it did not send.
const reactionTime = 900 * time.Millisecond

// Outside is what is known of a program that takes no orders. The observation's steps are then the likeliest reading.
type Outside struct {
	// Readings are the other ways in which the steps may have gone.
	Readings [][]Step `json:"readings,omitempty"`
	// Ended is when it exited or was stopped, on the recording's clock.
	Ended     float64 `json:"ended"`
	Stopped   bool    `json:"stopped,omitempty"`
	Succeeded bool    `json:"succeeded,omitempty"`
	// Repeats is whether it makes the same call again even without a fault.
	Repeats bool `json:"repeats,omitempty"`
	// FatalToOthers is whether some client is known to stop working after this fault.
	FatalToOthers bool `json:"fatalToOthers,omitempty"`
}

func judgeOutside(scenario *scenarios.Scenario, observation *Observation) results.Cell {
	cell := newEvidence(scenario, observation).cell()
	if observation.Broke != "" || observation.Crash != "" {
		return cell
	}
	reason := newEvidence(scenario, observation).unseen(cell)
	for _, steps := range observation.Outside.Readings {
		other := *observation
		other.Steps = steps
		o := newEvidence(scenario, &other)
		if second := o.cell(); reason == "" && (second.Verdict != cell.Verdict || o.unseen(second) != "") {
			reason = "whether the program's call succeeded, or which of its steps failed, cannot be told from its exit code and its output"
		} else {
			cell.Harms = lists.Filter(cell.Harms, func(harm results.Harm) bool { return slices.Contains(second.Harms, harm) })
		}
	}
	if reason != "" {
		return results.Cell{Negotiated: cell.Negotiated, Verdict: results.Skip, Reason: reason, Steps: cell.Steps, Diagnostics: cell.Diagnostics, Harms: []results.Harm{}}
	}
	maps.DeleteFunc(cell.HarmDetails, func(harm results.Harm, _ string) bool { return !slices.Contains(cell.Harms, harm) })
	cell.Harms, cell.NoClient = append([]results.Harm{}, cell.Harms...), false
	if newEvidence(scenario, observation).callFailed() {
		cell.Notes = append(cell.Notes, "Whether the client would work after this failure was not tested, as the program ends after its call.")
	}
	return cell
}

// unseen says what a cell's verdict rests on that was not seen. It is empty if there is nothing.
func (o *evidence) unseen(cell results.Cell) string {
	if cell.Verdict == results.Skip {
		return cell.Reason
	}
	// A call that ran twice is worth reporting, whatever became of the client.
	ranTwice := slices.Contains(cell.Harms, results.HarmRanTwice)
	if o.Scenario.Recovery != nil && !ranTwice {
		return "whether the client works after the fault cannot be seen from outside the program"
	}
	if silent := o.unfiredFault(); silent != "" && !cell.Verdict.Judged() {
		return "the program never sent what the fault waits for: " + silent
	}
	for _, check := range []func() string{o.faultMetOtherRequest, o.connectedAnew, o.unseenValue, o.unseenDeadline, o.unseenAbsence} {
		if reason := check(); reason != "" {
			return reason
		}
	}
	if ranTwice || slices.ContainsFunc(cell.Findings, func(f results.Finding) bool { return !f.Standing }) {
		return ""
	}
	switch {
	case o.Outside.Stopped:
		return "the program was still waiting when it was stopped, so whether it would have given up cannot be seen"
	case o.Unfinished || slices.ContainsFunc(o.Entries, func(e recording.Entry) bool { return e.Undelivered && e.Fault != "" }):
		return "the program ended before the fault had done all that it does"
	case o.Scenario.WatchesLonger():
		return "the scenario watches a client that stays connected, and the program ends after its call"
	case o.callFailed() && o.tookConnectionAway():
		return "the fault takes the connection or the session away, and whether the client works after that cannot be seen from outside the program"
	case o.callFailed() && o.Outside.FatalToOthers && len(cell.Harms) == 0:
		return "the call failed on a fault after which some SDKs stop working, and whether this client does cannot be seen from outside the program"
	case cell.ObservedOnly:
		return "the scenario asks only whether the client works after the fault, which cannot be seen from outside the program"
	}
	return ""
}

func (o *evidence) callFailed() bool {
	return slices.ContainsFunc(o.Steps, func(s Step) bool { return s.Verb == scenarios.VerbCall && s.Outcome != results.Result })
}

// tookConnectionAway reports whether a fault ended a process or a session, or broke a connection. An event stream that
// breaks is an ordinary part of the protocol.
func (o *evidence) tookConnectionAway() bool {
	return o.serverProcessEnded() || slices.ContainsFunc(o.Entries, func(e recording.Entry) bool {
		broke := e.Closing != "" && e.Closing != wire.CloseClean && !o.streams()[keyOf(e)].isEventStream()
		return broke || e.Action == "restart" || e.Action == "expire-session"
	})
}

// faultMetOtherRequest finds a fault that took a request which the program makes, and the scenario's steps do not.
func (o *evidence) faultMetOtherRequest() string {
	for _, request := range o.faultedRequests() {
		if request.Kind == wire.KindRequest && request.Step == "" && request.Method != rpc.Initialize && request.Method != rpc.Discover {
			return "the fault met the program's own " + request.Method + ", for which the scenario has no step"
		}
		if step, _ := o.step(request.Step); step.Implied && step.Verb == scenarios.VerbCall {
			return "the fault met the program's call, for which the scenario has no step"
		}
	}
	return ""
}

func (o *evidence) unseenValue() string {
	if slices.ContainsFunc(o.allMessages(), func(m message) bool {
		isError, _ := jsondoc.Get(m.doc, "/result/isError")
		return isError == true
	}) {
		return "whether the program tells a tool's error from a result cannot be seen from outside"
	}
	for _, step := range o.Steps {
		if step.Verb == scenarios.VerbCall && step.Outcome == results.Result && step.Result.Value == nil && o.sentForeignResult(step) {
			return "the server sent a result that was not the call's, and the program's output does not show which one it took"
		}
	}
	countsCalls := slices.ContainsFunc(o.Scenario.Expect, func(e scenarios.Expectation) bool {
		return slices.ContainsFunc(o.matches(e), func(m recording.Entry) bool { return m.Method == rpc.CallTool }) && (e.Count.Max != scenarios.Unbounded || e.Count.Min > 1 || e.After != nil)
	})
	if o.Outside.Repeats && countsCalls {
		return "the program makes the same call more than once, so a retry cannot be told from its own calls"
	}
	return ""
}

// sentForeignResult reports whether a fault sent a tool's result that would be a wrong answer to a call.
func (o *evidence) sentForeignResult(step Step) bool {
	return slices.ContainsFunc(o.allMessages(), func(m message) bool {
		step.Result.Value, _ = jsondoc.Get(m.doc, "/result")
		return m.write.Fault != "" && rpc.Fingerprint(step.Result.Value) != "" && o.wrongAnswer(step) != ""
	})
}

// unseenDeadline finds a step whose outcome depends on a deadline that the program could not be given.
func (o *evidence) unseenDeadline() string {
	for _, written := range o.Scenario.Steps {
		step, reached := o.step(written.Name)
		for _, e := range written.Expect {
			if !reached || e.Outcomes == nil {
				continue
			}
			stopped := o.Outside.Stopped && step.Outcome == results.Timeout
			switch accepted := slices.Contains(e.Outcomes, results.Timeout); {
			case stopped && accepted:
				return "the program was still waiting when it was stopped, so whether it would have given up cannot be seen"
			case !step.Late && step.elapsed() > written.Timeout && accepted:
				return "the scenario needs a call with a deadline of " + written.Timeout.String() + ", and the program's own is longer"
			case step.Late && !stopped && step.elapsed() < written.Timeout && slices.Contains(e.Outcomes, results.Result):
				return "the program gave up at a deadline of its own, which is shorter than the scenario's " + written.Timeout.String()
			}
		}
	}
	return ""
}

// unseenAbsence finds a message that the scenario expects, and that the program may not have lived to send.
func (o *evidence) unseenAbsence() string {
	lastFault := 0.0
	for _, fired := range o.firings("") {
		lastFault = fired.At
	}
	for _, e := range o.Scenario.Expect {
		hadTime := milliseconds(o.Outside.Ended-lastFault) >= reactionTime+e.MinGap && lastFault != 0
		if comesWithClose(e.Wire) {
			hadTime = o.Outside.Succeeded
		}
		// Where the call itself broke a rule at least as strong, the verdict is the same with or without this.
		level := scenarios.LevelOf(e.Rule, o.Variant.Revision).WhenBroken()
		settled := slices.ContainsFunc(o.stepFindings(), func(f finding) bool {
			return !level.WorseThan(scenarios.LevelOf(f.rule, o.Variant.Revision).WhenBroken())
		})
		if len(o.matches(e)) < e.Count.Min && !hadTime && !settled {
			return "the program ended before it had to send " + withArticle(e.Wire.String())
		}
	}
	return ""
}
