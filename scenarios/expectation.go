package scenarios

import (
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/match"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// StepExpectation says how a step should end. All of its fields that are set must hold.
type StepExpectation struct {
	Scope
	// Rule is empty for the author's own demand.
	Rule     string
	Outcomes []results.Outcome
	Code     *int64
	// Status is an HTTP status that the error must show, in a field or in its message.
	Status int
	// Challenge is text of a WWW-Authenticate header that the error must show, in a field or in its message.
	Challenge string
	// Within bounds how long the step takes.
	Within time.Duration
	// Message tests the error's message.
	Message *match.Value
	Result  []match.Field
	// Items and Progress are compared whole; nil is no test, and empty means none.
	Items    []string
	Progress []float64
}

// Expectation is about the whole cell. Exactly one of Wire, Notifications and Diagnostics is set.
type Expectation struct {
	Scope
	Rule string
	Wire *match.Matcher
	// Notifications counts those that reached the application and match. Its Method, Step (a listen step) and
	// JSON apply.
	Notifications *match.Matcher
	// Diagnostics counts those on any of these channels.
	Diagnostics []results.Channel
	// Message and Level keep only the diagnostics whose text passes a test, and the log lines of a level or above.
	Message *match.Value
	Level   string
	Count   Count

	// After and Before keep only the wire events on that side of the anchor's first occurrence.
	After, Before *Anchor
	// MinGap is the least time from After to the first match; without After, between neighbouring matches.
	MinGap   time.Duration
	Each     *match.Matcher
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
	Matcher *match.Matcher
}
