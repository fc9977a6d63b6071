package trace

import (
	"net/http"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/template"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// The events of a stdio server's life.
const (
	ProcessStart = "start"
	StdinEOF     = "stdin-eof"
	Sigterm      = "sigterm"
	ProcessExit  = "exit"
	Survivor     = "survivor"
)

// Matches reports whether a matcher picks an entry.
func (l *Log) Matches(matcher *scenarios.Matcher, entry Entry) bool {
	switch {
	case matcher.Process != "":
		return entry.Type == results.EventProcess && entry.Text == matcher.Process
	case matcher.Disconnect:
		return entry.Type == results.EventDisconnect && l.MatchesMessage(matcher, entry.Message)
	}
	return entry.Type == results.EventReceive && l.MatchesMessage(matcher, entry.Message)
}

// MatchesMessage tests the keys of a matcher that describe a message.
func (l *Log) MatchesMessage(matcher *scenarios.Matcher, message *Message) bool {
	if message == nil || (matcher.Step != "" && matcher.Step != message.Step) {
		return false
	}
	if matcher.Resume != nil && (message.Verb != http.MethodGet || *matcher.Resume != message.Resumes()) {
		return false
	}
	for _, header := range matcher.Headers {
		values := message.Header.Values(header.Name)
		if !l.holds(header.Value, strings.Join(values, ", "), values != nil, sameText) {
			return false
		}
	}
	return l.TextHolds(matcher.Method, message.Method) && l.TextHolds(matcher.Tool, message.Tool) &&
		l.TextHolds(matcher.Kind, message.Kind) && l.TextHolds(matcher.Verb, message.Verb) &&
		l.TextHolds(matcher.Path, message.Path) && l.TextHolds(matcher.Origin, message.Origin) &&
		l.FieldsHold(matcher.JSON, message.Doc)
}

// MatchesNotification tests a notification that reached the application.
func (l *Log) MatchesNotification(matcher *scenarios.Matcher, entry Entry) bool {
	return entry.Type == results.EventNotification && (matcher.Step == "" || matcher.Step == entry.Step) &&
		l.TextHolds(matcher.Method, entry.Method) && l.FieldsHold(matcher.JSON, entry.Value)
}

// FieldsHold tests values at JSON Pointers.
func (l *Log) FieldsHold(fields []scenarios.Field, doc any) bool {
	for _, field := range fields {
		value, present := jsondoc.Get(doc, field.Name)
		if !l.holds(field.Value, value, present, jsondoc.Equal) {
			return false
		}
	}
	return true
}

// TextHolds tests text that is absent when it is empty. A nil test always holds.
func (l *Log) TextHolds(test *scenarios.Value, text string) bool {
	return test == nil || l.holds(*test, text, text != "", sameText)
}

// sameText lets an unquoted number in a scenario equal a header's value.
func sameText(a, b any) bool { return jsondoc.Text(a) == jsondoc.Text(b) }

func (l *Log) holds(test scenarios.Value, value any, present bool, equal func(a, b any) bool) bool {
	switch {
	case test.Absent != nil:
		return *test.Absent != present
	case !present:
		return false
	case test.Contains != nil:
		part, err := template.Text(*test.Contains, l.Lookup)
		return err == nil && strings.Contains(jsondoc.Text(value), part)
	}
	// An expansion that has no value yet, such as the id of a step that has not begun, matches nothing.
	want, err := template.JSON(test.Equals, l.Lookup)
	return err == nil && equal(want, value)
}
