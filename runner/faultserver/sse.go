package faultserver

import (
	"bytes"
	"regexp"
)

// sseEvent is one server-sent event. A nil field is left out.
type sseEvent struct {
	name, id, retry, data []byte
}

func sseMessage(message []byte) []byte {
	if message == nil {
		message = []byte{}
	}
	return sseEvent{name: []byte("message"), data: message}.encode()
}

func (e sseEvent) encode() []byte {
	out := make([]byte, 0, len(e.data)+64)
	out = appendField(out, "event", e.name)
	out = appendField(out, "id", e.id)
	out = appendField(out, "retry", e.retry)
	out = appendField(out, "data", e.data)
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

// framedSize is about the most that a value takes in an event, where each of its lines gets the field's name.
func framedSize(value []byte) int64 {
	lines := bytes.Count(value, []byte("\n")) + bytes.Count(value, []byte("\r"))
	return int64(len(value)) + int64(lines)*int64(len("data: "))
}

var idField = regexp.MustCompile(`(?:^|[\r\n])id: ?([^\r\n]*)`)

// eventIDs finds the ids in SSE text, whichever action wrote it.
func eventIDs(text []byte) []string {
	var ids []string
	for _, match := range idField.FindAllSubmatch(text, -1) {
		ids = append(ids, string(match[1]))
	}
	return ids
}
