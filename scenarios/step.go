package scenarios

import (
	"encoding/json"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// Verb is what a step does.
type Verb string

// The verbs.
const (
	VerbConnect Verb = "connect"
	VerbCall    Verb = "call"
	VerbList    Verb = "list"
	VerbRead    Verb = "read"
	VerbPrompt  Verb = "prompt"
	VerbListen  Verb = "listen"
	VerbPing    Verb = "ping"
	VerbCancel  Verb = "cancel"
	VerbAwait   Verb = "await"
	VerbWait    Verb = "wait"
	VerbClose   Verb = "close"
)

// What the fault server always offers.
const (
	WorkTool    = "work"
	PingTool    = "ping"
	ResourceURI = "matrix://notes"
	PromptName  = "greeting"
)

// DefaultTimeout is the deadline of a step that names none.
const DefaultTimeout = 15 * time.Second

// Step is one thing that the client does.
type Step struct {
	Scope
	// Name is unique in its scenario, unless two steps with one "as" have scopes that never meet.
	Name string
	Verb Verb
	// Target is the tool, the kind of list, the URI, the prompt, or the step to cancel or await.
	Target string
	// Args is a JSON object, or nil.
	Args       json.RawMessage
	Timeout    time.Duration
	Progress   bool
	Background bool
	AllPages   bool
	Wait       *Wait
	// Expect on an await step is about the step that it awaits.
	Expect []StepExpectation
}

// StepExpectation says how a step should end. All of its fields that are set must hold.
type StepExpectation struct {
	Scope
	// Rule is empty for the author's own demand.
	Rule     string
	Outcomes []results.Outcome
	Code     *int64
	// Status is an HTTP status that the error must show, in a field or in its message.
	Status int
	// Within bounds how long the step takes.
	Within time.Duration
	// Message tests the error's message.
	Message *Value
	Result  []Field
	// Items and Progress are compared whole; nil is no test, and empty means none.
	Items    []string
	Progress []float64
}

// Expectation is about the whole cell. Exactly one of Wire, Notifications and Diagnostics is set.
type Expectation struct {
	Scope
	Rule string
	Wire *Matcher
	// Notifications counts those that reached the application and match. Its Method, Step (a listen step) and
	// JSON apply.
	Notifications *Matcher
	// Diagnostics counts those on any of these channels.
	Diagnostics []results.Channel
	Count       Count

	// After and Before keep only the wire events on that side of the anchor's first occurrence.
	After, Before *Anchor
	// MinGap is the least time from After to the first match; without After, between neighbouring matches.
	MinGap   time.Duration
	Each     *Matcher
	Distinct string
}

// Unbounded is Count.Max when there is no upper limit.
const Unbounded = -1

// Count is an inclusive range.
type Count struct {
	Min, Max int
}

// Anchor is a moment in a cell: a fault's firing, or the event that a matcher picks.
type Anchor struct {
	Fault   string
	Matcher *Matcher
}
