package generate

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// The steps of the conversation. Fixed markers make the replies the same in every run, and short deadlines keep a
// reply that a client drops from costing more than a second.
var (
	connectStep  = Step{"connect", "connect: true", "5s"}
	listStep     = Step{"list", "list: tools", "1s"}
	workStep     = Step{"work", "call: work, args: {marker: work}", "1s"}
	heldStep     = Step{"held", "call: work, as: held, args: {marker: held}, background: true", "3s"}
	overlapStep  = Step{"overlap", "call: work, as: overlap, args: {marker: overlap}", "1s"}
	progressStep = Step{"tracked", "call: work, as: tracked, args: {marker: tracked}, progress: true", "1s"}
	closeStep    = Step{"close", "close: true", "10s"}

	holdFault = Fault{When: "{step: held}", Do: []string{"wait: {for: {ended: overlap}}", "reply"}, Setup: true}
)

const progressMessage = `{"jsonrpc":"2.0","method":"notifications/progress","params":{"progressToken":${progressToken},"progress":1,"total":2}}`

func allSteps() []Step {
	return []Step{connectStep, listStep, workStep, heldStep, overlapStep, progressStep, closeStep}
}

// Conversation is the healthy scenario to record. It has no short deadline: one that passed on a busy machine would
// add a cancellation to the recording, and so change the cases.
func Conversation(variant protocol.Variant) Draft {
	steps := allSteps()
	for i, step := range steps {
		steps[i] = Step{Name: step.Name, Keys: step.Keys + ", expect: {outcome: result}"}
	}
	steps = slices.Insert(steps, len(steps)-1, Step{Name: "await", Keys: "await: " + heldStep.Name})
	return Draft{Variant: variant, Faults: []Fault{holdFault}, Steps: steps}
}

// point is one message of the conversation, at which a fault can be injected.
type point struct {
	protocol.Variant
	name, when, words string
	method, verb      string
	// steps lead to the message.
	steps []Step
	// reply is the healthy reply with ${id} for its id, or nil.
	reply any
	// tracked is whether the request has a progress token.
	tracked bool
}

// Messages gathers the messages that any client sends in the conversation.
type Messages struct{ points map[string]point }

// Add takes in one client's transcript of the conversation, and returns the names of the messages that it sent.
func (m *Messages) Add(variant protocol.Variant, transcript results.Transcript) (sent []string) {
	if m.points == nil {
		m.points = map[string]point{}
	}
	for i, event := range transcript {
		if event.Type == results.EventProbe {
			break
		}
		if p, ok := pointOf(variant, event); ok && !slices.Contains(sent, p.name) {
			p.reply = replyTo(event, transcript[i:])
			// Clients differ in what they ask, so which one's reply is kept must not depend on who came first.
			if known, seen := m.points[p.name]; !seen || jsondoc.Text(p.reply) > jsondoc.Text(known.reply) {
				m.points[p.name] = p
			}
			sent = append(sent, p.name)
		}
	}
	return sent
}

func pointOf(variant protocol.Variant, event results.Event) (point, bool) {
	p := point{Variant: variant, method: event.Method, verb: event.Verb, steps: []Step{connectStep, workStep}}
	switch {
	case event.Type != results.EventReceive || event.Step == heldStep.Name:
		return p, false
	case event.Verb == http.MethodGet:
		p.when, p.words = "{verb: GET, resume: false}", "the standalone GET"
	case event.Verb == http.MethodDelete:
		p.when, p.words, p.steps = "{verb: DELETE}", "the DELETE", []Step{closeStep}
	case event.Method == "tools/call":
		p.describeCall(event)
	case event.Method != "" && event.Step != "":
		p.when, p.words = fmt.Sprintf("{method: %s}", event.Method), event.Method
		if event.Method == "tools/list" {
			p.steps = []Step{listStep, workStep}
		}
	default:
		return p, false
	}
	p.name = fmt.Sprint(variant, p.when, p.tracked)
	return p, true
}

func (p *point) describeCall(call results.Event) {
	p.when = fmt.Sprintf("{step: %s, method: tools/call}", call.Step)
	switch call.Step {
	case overlapStep.Name:
		p.words, p.steps = "a call that overlaps another", []Step{heldStep, overlapStep}
	case progressStep.Name:
		p.words, p.steps = "a call with progress", []Step{progressStep}
		request, _ := jsondoc.Parse([]byte(call.Text))
		_, p.tracked = jsondoc.Get(request, "/params/_meta/progressToken")
	default:
		p.words, p.steps = "a call", []Step{workStep}
	}
}

func replyTo(request results.Event, later results.Transcript) any {
	asked, _ := jsondoc.Parse([]byte(request.Text))
	id, isRequest := jsondoc.Get(asked, "/id")
	for _, event := range later {
		if event.Type != results.EventSend || event.Conn != request.Conn || event.Exchange != request.Exchange || !isRequest {
			continue
		}
		reply, _ := jsondoc.Parse([]byte(strings.TrimPrefix(event.Text, "event: message\ndata: ")))
		if answered, _ := jsondoc.Get(reply, "/id"); jsondoc.Equal(answered, id) {
			reply, _ = jsondoc.Set(reply, "/id", verbatim("${id}"))
			return reply
		}
	}
	return nil
}

// verbatim is text that goes into JSON as it is.
func verbatim(text string) any { return json.Number(text) }

func (m *Messages) sorted() []point {
	return slices.SortedFunc(maps.Values(m.points), func(a, b point) int { return cmp.Compare(a.name, b.name) })
}

// inject is a draft in which the point's message gets these actions, with only the steps that lead to it.
func (p point) inject(what string, do ...string) Draft {
	d := Draft{Variant: p.Variant, Steps: p.steps, Needs: []string{p.name}, class: p.method + what}
	d.Faults = []Fault{{At: p.words, What: what, When: p.when, Do: do}}
	if slices.Contains(p.steps, heldStep) {
		d.Faults = append(d.Faults, holdFault)
	}
	return d
}

func send(text string) string { return "send: " + Quote(text) }

func raw(text string) string { return "raw: " + Quote(text) }
