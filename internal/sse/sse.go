// Package sse writes server-sent events. It is ours and not a library's because the exact bytes are what is tested.
package sse

import (
	"bytes"
	"regexp"
)

// Event is one server-sent event. A nil field is left out.
type Event struct {
	Name, ID, Retry, Data []byte
}

// Message is the event that carries a message.
func Message(message []byte) []byte {
	if message == nil {
		message = []byte{}
	}
	return Event{Name: []byte("message"), Data: message}.Encode()
}

// Encode gives the event's bytes, with the blank line that ends it.
func (e Event) Encode() []byte {
	out := make([]byte, 0, len(e.Data)+64)
	out = appendField(out, "event", e.Name)
	out = appendField(out, "id", e.ID)
	out = appendField(out, "retry", e.Retry)
	out = appendField(out, "data", e.Data)
	return append(out, '\n')
}

// appendField repeats the field for each line of its value, so that no value can end the event early.
func appendField(out []byte, name string, value []byte) []byte {
	if value == nil {
		return out
	}
	if bytes.IndexByte(value, '\r') >= 0 {
		value = bytes.ReplaceAll(bytes.ReplaceAll(value, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	for line := range bytes.SplitSeq(value, []byte("\n")) {
		out = append(append(out, name...), ": "...)
		out = append(append(out, line...), '\n')
	}
	return out
}

// FramedSize is about the most that a value takes in an event, where each of its lines gets the field's name.
func FramedSize(value []byte) int64 {
	lines := bytes.Count(value, []byte("\n")) + bytes.Count(value, []byte("\r"))
	return int64(len(value)) + int64(lines)*int64(len("data: "))
}

var idField = regexp.MustCompile(`(?:^|[\r\n])id: ?([^\r\n]*)`)

// IDs finds the ids in SSE text, whichever action wrote it.
func IDs(text []byte) []string {
	var ids []string
	for _, match := range idField.FindAllSubmatch(text, -1) {
		ids = append(ids, string(match[1]))
	}
	return ids
}
