package scenarios

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/subject"
)

// stepKinds lists every step. Each has a file with its syntax and its behaviour.
func stepKinds() []stepKind {
	return []stepKind{
		callStep(), connectStep(), listStep(), readStep(), promptStep(), listenStep(), pingStep(), cancelStep(), awaitStep(),
		waitStep(), closeStep(), taskStep(), completeStep(), addRootStep(), delayAnswersStep(), pageStep(),
	}
}

// stepKind is what a verb means.
type stepKind struct {
	verb Verb
	// bare is whether it may be written with no value. read then gets nil for the value.
	bare bool
	// keys are those of optionalStepKeys that it takes.
	keys []string
	// schema is the JSON Schema of the value.
	schema string
	// read gets the step's node and its value.
	read func(r stepReader, step *Step, n, value *node)

	// take is nil for a request of the connected client, which Driver.Request makes.
	take func(Driver, Step)
	// internal marks a step that the driver takes without an order to the subject.
	internal bool
	// order, if it is set, adds the step's own fields to its order.
	order func(Step, *subject.Order)
	// methods, if it is set, lists the methods by which the server knows the step's messages.
	methods func(Step) []string
}

func sends(methods ...string) func(Step) []string { return func(Step) []string { return methods } }

// Verb is what a step does. It is also the op of the step's order.
type Verb string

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

// Driver takes steps for one cell.
type Driver interface {
	// Connect makes a new client, which later steps use.
	Connect(Step)
	// Request, Close, Cancel and Await do nothing after a connect that failed.
	Request(Step)
	Close(Step)
	Cancel(Step)
	Await(step string)
	// Context ends with the cell.
	Context() context.Context
	Log() *recording.Log
}

func kindOf(verb Verb) stepKind {
	kinds := stepKinds()
	return kinds[slices.IndexFunc(kinds, func(kind stepKind) bool { return kind.verb == verb })]
}

// Take does the step.
func (s Step) Take(driver Driver) {
	if take := kindOf(s.Verb).take; take != nil {
		take(driver, s)
	} else {
		driver.Request(s)
	}
}

// NeedsOrder reports whether the subject has a part in the step.
func (s Step) NeedsOrder() bool { return !kindOf(s.Verb).internal }

// Order words the step as an order, as far as the step alone says: without an id, a client, a server or a target.
func (s Step) Order() subject.Order {
	order := subject.Order{Op: string(s.Verb), TimeoutMs: max(s.Timeout.Milliseconds(), 1), Progress: s.Progress}
	if fill := kindOf(s.Verb).order; fill != nil {
		fill(s, &order)
	}
	return order
}

// Methods lists the methods by which the server knows the step's messages.
func (s Step) Methods() []string {
	if methods := kindOf(s.Verb).methods; methods != nil {
		return methods(s)
	}
	return nil
}

func orderWithArgs(step Step, order *subject.Order) {
	order.Name, order.Args = step.Target, step.Args
	if step.Args == nil {
		order.Args = []byte("{}")
	}
}
