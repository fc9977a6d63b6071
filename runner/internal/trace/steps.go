package trace

import (
	"fmt"
	"net/http"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// MarkerArgument is the tool argument that makes a call unique.
const MarkerArgument = "marker"

// Signature says how to know a step's messages on the wire.
type Signature struct {
	// Marker identifies the call exactly. Without one, a message belongs to a pending step with its method and tool.
	Marker  string
	Methods []string
	Tool    string
	// Deletes marks the step that may end the session.
	Deletes bool
}

type step struct {
	Signature
	name     string
	ended    bool
	requests []*Message
	// handshaking lasts from initialize to the notification that follows it, which may arrive after the step has ended.
	handshaking bool
}

// BeginStep records the start of a step, and returns its time. Its end is the entry with its outcome.
func (l *Log) BeginStep(name, description string, signature Signature) float64 {
	l.mu.Lock()
	l.steps = append(l.steps, &step{Signature: signature, name: name})
	l.mu.Unlock()
	return l.Add(Entry{Event: results.Event{Type: results.EventStep, Step: name, Text: description}}).At
}

func (l *Log) attribute(entry *Entry) {
	switch entry.Type {
	case results.EventOutcome:
		if ended := l.step(entry.Step); ended != nil {
			ended.ended = true
		}
	case results.EventReceive:
		if sender := l.sender(entry.Message); sender != nil {
			entry.Step, entry.Message.Step = sender.name, sender.name
			sender.handshaking = entry.Message.Method == Initialize
			if entry.Message.Kind == Request && len(sender.requests) < MaxEntries {
				sender.requests = append(sender.requests, entry.Message)
			}
		}
	}
}

func (l *Log) step(name string) *step {
	if i := slices.IndexFunc(l.steps, func(s *step) bool { return s.name == name }); i >= 0 {
		return l.steps[i]
	}
	return nil
}

func (l *Log) sender(message *Message) *step {
	marker := jsondoc.GetString(message.Doc, "/params/arguments/"+MarkerArgument)
	var likely *step
	for _, candidate := range slices.Backward(l.steps) {
		if (marker != "" && marker == candidate.Marker) || slices.ContainsFunc(candidate.requests, message.Cancels) {
			return candidate
		}
		if likely == nil && candidate.couldSend(message) {
			likely = candidate
		}
	}
	return likely
}

func (s *step) couldSend(message *Message) bool {
	if s.handshaking && message.Method == Initialized {
		return true
	}
	if s.ended || s.Marker != "" {
		return false
	}
	return (s.Deletes && message.Verb == http.MethodDelete) ||
		(slices.Contains(s.Methods, message.Method) && s.Tool == message.Tool)
}

// Requests returns the requests that a step has sent, in order.
func (l *Log) Requests(stepName string) []*Message {
	l.mu.Lock()
	defer l.mu.Unlock()
	if found := l.step(stepName); found != nil {
		return slices.Clone(found.requests)
	}
	return nil
}

// SetURL gives ${url} or ${otherUrl} its value.
func (l *Log) SetURL(expansion, url string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.urls[expansion] = url
}

// Lookup gives the expansions that do not depend on one firing of a fault.
func (l *Log) Lookup(name, stepName string) (any, error) {
	if stepName == "" {
		l.mu.Lock()
		defer l.mu.Unlock()
		if url, ok := l.urls[name]; ok {
			return url, nil
		}
		return nil, fmt.Errorf("${%s} has no value here", name)
	}
	requests := l.Requests(stepName)
	if len(requests) == 0 {
		return nil, fmt.Errorf("${%s:%s} has no value, as that step has sent no request", name, stepName)
	}
	id := requests[len(requests)-1].ID
	if name == "idText" {
		return jsondoc.Text(id), nil
	}
	return id, nil
}
