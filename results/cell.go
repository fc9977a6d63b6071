package results

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
)

// Control is the id and the family of the scenario with no fault that every client runs first.
const Control = "control"

// Key names a cell.
type Key struct {
	Scenario  string    `json:"scenario"`
	Client    string    `json:"client"`
	Transport Transport `json:"transport"`
	Revision  Revision  `json:"revision"`
}

func (k Key) String() string {
	return fmt.Sprintf("%s on %s, %s, %s", k.Scenario, k.Client, k.Transport, k.Revision)
}

// Compare orders keys by scenario, client, transport and revision.
func (k Key) Compare(other Key) int {
	return cmp.Or(
		cmp.Compare(k.Scenario, other.Scenario),
		cmp.Compare(k.Client, other.Client),
		cmp.Compare(slices.Index(Transports(), k.Transport), slices.Index(Transports(), other.Transport)),
		cmp.Compare(k.Revision, other.Revision),
	)
}

// Cell is what one client did in one scenario, on one transport, in one revision.
type Cell struct {
	Key
	Negotiated Revision `json:"negotiated,omitempty"`
	Verdict    Verdict  `json:"verdict"`
	// Reason explains a skip or an inconclusive verdict.
	Reason   string   `json:"reason,omitempty"`
	Recovery Recovery `json:"recovery,omitempty"`
	// Harms is what the fault cost the application, worst first, and HarmDetails has a sentence for each. Harms is nil
	// in results of 0.1.0, which did not look for any.
	Harms       []Harm          `json:"harms,omitzero"`
	HarmDetails map[Harm]string `json:"harmDetails,omitempty"`
	// ObservedOnly marks a pass in which the scenario would have accepted anything. It is a record, and no test.
	ObservedOnly bool `json:"observedOnly,omitempty"`
	// JudgedSince is the oldest version of the judging that gives this verdict, or 0 if every version does.
	JudgedSince int `json:"judgedSince,omitempty"`
	// NoClient marks a cell whose connect failed, or whose steps closed the client: only a new one could be probed.
	NoClient bool `json:"noClient,omitempty"`
	// Diagnostics holds the first few distinct messages of each channel. Empty means none observed.
	Diagnostics []Diagnostic `json:"diagnostics"`
	// Steps leaves out the implied connect and close when they were uneventful, and steps that were never reached.
	Steps []Step `json:"steps"`
	// Probe holds the recovery probe's tries, unless the first one worked.
	Probe    []Step    `json:"probe,omitempty"`
	Findings []Finding `json:"findings,omitempty"`
	// OAuth is set where the server demanded a token.
	OAuth *OAuth `json:"oauth,omitempty"`
	// Notes are facts that a reader needs to weigh the cell, such as a reply that could not be delivered.
	Notes []string `json:"notes,omitempty"`
	// Behaviours is set when repeats disagreed.
	Behaviours []Behaviour `json:"behaviours,omitempty"`
}

// OAuth counts what a cell's clients asked of the authorization server.
type OAuth struct {
	Logins    int `json:"logins"`
	Refreshes int `json:"refreshes"`
	// Replays counts the refreshes with a token that the server had already replaced.
	Replays int `json:"replays"`
}

// Step is how one step ended.
type Step struct {
	Name    string  `json:"name"`
	Outcome Outcome `json:"outcome"`
	// Message, Code, Status and Challenge come from the SDK's error.
	Message   string `json:"message,omitempty"`
	Code      *int64 `json:"code,omitempty"`
	Status    int    `json:"status,omitempty"`
	Challenge string `json:"challenge,omitempty"`
}

// Diagnostic is something that the application could see apart from a call's return.
type Diagnostic struct {
	Channel Channel `json:"channel"`
	Message string  `json:"message"`
}

// Finding is an expectation that did not hold.
type Finding struct {
	// Rule is empty when the expectation is the scenario author's own demand.
	Rule  string `json:"rule,omitempty"`
	Level Level  `json:"level"`
	// Step is the step that the expectation is about, if it is about one.
	Step     string `json:"step,omitempty"`
	Expected string `json:"expected"`
	Seen     string `json:"seen"`
	// Standing marks the finding of a standing check, which is not about the scenario's own question.
	Standing bool `json:"standing,omitempty"`
	// Text says in plain sentences what the server did, what the client did, and what it should have done.
	Text string `json:"text,omitempty"`
}

// Behaviour is one of the ways in which repeats of a cell went.
type Behaviour struct {
	Count    int      `json:"count"`
	Verdict  Verdict  `json:"verdict"`
	Outcomes string   `json:"outcomes"`
	Recovery Recovery `json:"recovery,omitempty"`
	// Harms names the harms, worst first and joined by commas.
	Harms string `json:"harms,omitempty"`
}

// Outcomes names each step's outcome, as in "work: error, ping: result".
func (c Cell) Outcomes() string {
	return strings.Join(lists.Map(c.Steps, func(step Step) string { return step.Name + ": " + string(step.Outcome) }), ", ")
}

// Channels lists the channels that spoke. Unlike the messages, it is stable between runs.
func (c Cell) Channels() []Channel {
	return slices.DeleteFunc(Channels(), func(channel Channel) bool {
		return !slices.ContainsFunc(c.Diagnostics, func(d Diagnostic) bool { return d.Channel == channel })
	})
}
