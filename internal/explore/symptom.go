package explore

import (
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/implied"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// The kinds of finding.
const (
	crash        = "crash"
	hang         = "hang"
	wrongCaller  = "wrong-caller"
	ranTwice     = "ran-twice"
	retryStorm   = "retry-storm"
	leak         = "leaked-process"
	legalFraming = "legal-framing"
	lostSession  = "lost-session"
	difference   = "difference"
)

// stormSize is above what bounded clients come to: .NET follows 50 redirects, and the Go SDK 10 on each of 6 tries.
const stormSize = 75

// symptom is something wrong with one client in one case.
type symptom struct {
	kind   string
	client int
	// other is the release that a difference is from.
	other int
	// step is the step that shows it, if one does; matcher picks the requests that do.
	step, matcher string
}

// seen is what each client did in one case. A client that did not take part has nil.
type seen []*runner.Finished

func (s seen) judged(client int) bool { return s[client] != nil && s[client].Cell.Verdict.Judged() }

// symptoms lists what is wrong in a case. legalBy is the rule under which its faults must change nothing, if any.
func (e *explorer) symptoms(all seen, legalBy string) []symptom {
	var found []symptom
	for client, finished := range all {
		if !all.judged(client) {
			continue
		}
		own := ownSymptoms(finished, legalBy)
		// A client that has crashed or choked has lost its session too, and that is no second finding.
		if len(own) == 0 && losesSessionAlone(all, client) {
			own = append(own, symptom{kind: lostSession})
		}
		if older := e.otherRelease(client); older >= 0 && all.judged(older) && actedDifferently(all[older].Cell, finished.Cell) {
			own = append(own, symptom{kind: difference, other: older})
		}
		for _, s := range own {
			s.client = client
			found = append(found, s)
		}
	}
	return found
}

// otherRelease is the client before this one that has the same adapter, or -1.
func (e *explorer) otherRelease(client int) int {
	for other := client - 1; other >= 0; other-- {
		if e.Workers[other].Client().Adapter == e.Workers[client].Client().Adapter {
			return other
		}
	}
	return -1
}

// actedDifferently leaves out how the cells were judged: a broken rule is a symptom of its own.
func actedDifferently(a, b results.Cell) bool {
	b.Verdict, b.Findings = a.Verdict, a.Findings
	return len(cellcmp.Differences(a, b)) > 0
}

func ownSymptoms(finished *runner.Finished, legalBy string) []symptom {
	cell := finished.Cell
	broke := func(rule string) int {
		return slices.IndexFunc(cell.Findings, func(f results.Finding) bool { return f.Rule == rule })
	}
	if broke(implied.NoCrash) >= 0 {
		return []symptom{{kind: crash, step: stepWith(cell, results.Crash)}}
	}
	found := wireSymptoms(finished)
	if step := stepWith(cell, results.Hang); step != "" {
		found = append(found, symptom{kind: hang, step: step})
	}
	if i := broke(implied.OwnReply); i >= 0 {
		found = append(found, symptom{kind: wrongCaller, step: cell.Findings[i].Step})
	}
	if failed := firstFailure(cell); legalBy != "" && failed.Name != "" && !merelySlow(failed, finished) {
		found = append(found, symptom{kind: legalFraming, step: failed.Name})
	}
	return found
}

// merelySlow reports whether a step that no fault touched ran out of time on a client that went on to work.
func merelySlow(step results.Step, finished *runner.Finished) bool {
	return step.Outcome == results.Timeout && finished.Cell.Recovery.Recovered() &&
		!slices.ContainsFunc(finished.Transcript, func(e results.Event) bool { return e.Type == results.EventFault && e.Step == step.Name })
}

func stepWith(cell results.Cell, outcome results.Outcome) string {
	for _, step := range slices.Concat(cell.Steps, cell.Probe) {
		if step.Outcome == outcome {
			return step.Name
		}
	}
	return ""
}

func firstFailure(cell results.Cell) results.Step {
	for _, step := range slices.Concat(cell.Steps, cell.Probe) {
		if step.Outcome != results.Result {
			return step
		}
	}
	return results.Step{}
}

func wireSymptoms(finished *runner.Finished) []symptom {
	var found []symptom
	requests, runs := map[string]int{}, map[string]int{}
	mayResend := runner.VariantOf(finished.Cell.Key).Has(protocol.Resends)
	refused := refusedExchanges(finished.Transcript)
	for _, event := range finished.Transcript {
		if event.Type == results.EventProcess && event.Text == recording.Survivor {
			found = append(found, symptom{kind: leak})
		}
		if event.Type != results.EventReceive || implied.IsProbe(event.Step) {
			continue
		}
		matcher := "{method: " + event.Method + "}"
		if event.Method == "" {
			matcher = "{verb: " + event.Verb + "}"
		}
		requests[matcher]++
		if requests[matcher] == stormSize+1 && event.Method+event.Verb != "" {
			found = append(found, symptom{kind: retryStorm, matcher: matcher})
		}
		if event.Method == "tools/call" && !refused[event.Exchange] && !mayResend {
			runs[event.Step]++
			if runs[event.Step] == 2 {
				found = append(found, symptom{kind: ranTwice, matcher: "{step: " + event.Step + ", method: tools/call}"})
			}
		}
	}
	return found
}

// refusedExchanges marks the requests whose status told the client that nothing was done.
func refusedExchanges(transcript results.Transcript) map[int]bool {
	refused := map[int]bool{}
	for _, event := range transcript {
		if event.Type == results.EventHead && event.Status >= 300 && event.Status < 500 {
			refused[event.Exchange] = true
		}
	}
	return refused
}

// losesSessionAlone reports whether every other client that met the fault kept its session. With no other to go
// by, a loss counts unless the server itself ended the session.
func losesSessionAlone(all seen, client int) bool {
	cell := all[client].Cell
	if cell.NoClient || cell.Recovery.Recovered() {
		return false
	}
	others := 0
	for other := range all {
		if other != client && all.judged(other) {
			others++
			if !all[other].Cell.Recovery.Recovered() {
				return false
			}
		}
	}
	return others > 0 || (len(all) == 1 && !serverEndedSession(all[client].Transcript))
}

func serverEndedSession(transcript results.Transcript) bool {
	return slices.ContainsFunc(transcript, func(e results.Event) bool {
		endsProcess := e.Action == "close" && e.Exchange == 0
		return endsProcess || e.Action == "expire-session" || e.Action == "restart" || (e.Type == results.EventHead && e.Status == 404)
	})
}
