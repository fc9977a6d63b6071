package faultserver

import (
	"bytes"
	"errors"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/template"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// sentOverhead is about the size of an empty trace.Sent.
const sentOverhead = 64

func (f *firing) send(value []byte) error {
	message, err := f.expandMessage(value)
	if err != nil {
		return err
	}
	f.implyHead()
	f.writeMessage(f.call, message)
	return nil
}

// expandMessage gives a string as it is, and any other value as JSON. It is nil only for a nil value.
func (f *firing) expandMessage(value []byte) ([]byte, error) {
	if value == nil {
		return nil, nil
	}
	parsed, err := jsondoc.Parse(value)
	if err != nil {
		return nil, err
	}
	return f.expand(parsed)
}

func (f *firing) expand(value any) ([]byte, error) {
	expanded, err := template.Value(value, f.lookup)
	if err != nil {
		return nil, err
	}
	message := append([]byte{}, jsondoc.Text(expanded)...)
	return message, f.checkSize(framedSize(message))
}

// checkSize refuses a message that is too large, or for which the server has no room.
func (f *firing) checkSize(size int64) error {
	if err := template.CheckSize(size); err != nil {
		return err
	}
	return f.server.memory.check(int(size))
}

func (f *firing) writeMessage(to *call, message []byte) {
	f.write(to, to.line.frame(message), message)
}

// write sends framed bytes that carry a message.
func (f *firing) write(to *call, framed, message []byte) {
	sent := trace.Summarise(withoutPadding(message))
	for _, s := range sent {
		f.recorded += int64(sentOverhead + len(jsondoc.Text(s.ID)) + len(s.Method) + len(s.Version))
		if s.Method != "" && s.ID != nil {
			f.asked = append(f.asked, s.ID)
			f.server.proxy.noteAsked(to, s.ID)
		}
	}
	f.server.transmit(to, f.fault.Name, chunk{data: framed}, sent)
}

// flush sends a head that nothing follows. If the client has gone there is nobody to tell.
func (f *firing) flush() { _ = f.call.line.write(chunk{}) }

func (f *firing) event(event *scenarios.Event) error {
	var errs []error
	field := func(text *string) []byte {
		if text == nil {
			return nil
		}
		expanded, err := f.expand(*text)
		errs = append(errs, err)
		return expanded
	}
	data, err := f.expandMessage(event.Data)
	frame := sseEvent{name: field(event.Name), id: field(event.ID), retry: field(event.Retry), data: data}
	if err := errors.Join(append(errs, err)...); err != nil {
		return err
	}
	if frame.id != nil {
		f.server.calls.rememberEvent(string(frame.id), f.call)
	}
	f.implyHead()
	f.write(f.call, frame.encode(), data)
	return nil
}

func (f *firing) head(given *scenarios.Head) error {
	headers := slices.Clone(given.Headers)
	for i, header := range headers {
		var err error
		if headers[i].Value, err = template.Text(header.Value, f.lookup); err != nil {
			return err
		}
	}
	f.call.line.writeHead(f.fault.Name, head{given.Status, headers})
	f.flush()
	return nil
}

func (f *firing) raw(raw *scenarios.Raw) error {
	data := raw.Bytes
	if data == nil {
		text, err := template.Text(raw.Text, f.lookup)
		if err != nil {
			return err
		}
		data = []byte(text)
	}
	var sent []trace.Sent
	if !raw.Stderr {
		sent = f.noteRawMeaning(data)
	}
	f.implyHead()
	if !f.server.recordSend(f.call, f.fault.Name, chunk{data: data, stderr: raw.Stderr}, sent) {
		return nil
	}
	if raw.Split == 0 {
		raw = &scenarios.Raw{Split: max(len(data), 1), Stderr: raw.Stderr}
	}
	for piece := range slices.Chunk(data, raw.Split) {
		if f.call.line.write(chunk{data: piece, stderr: raw.Stderr}) != nil {
			break
		}
		if raw.Every > 0 {
			f.call.handled()
			trace.Sleep(f.call.line.open(), raw.Every)
		}
	}
	f.flush()
	return nil
}

// noteRawMeaning finds what unframed bytes mean to a client: event ids to resume from, and the healthy reply.
func (f *firing) noteRawMeaning(data []byte) []trace.Sent {
	for _, id := range eventIDs(data) {
		f.server.calls.rememberEvent(id, f.call)
	}
	if healthy := f.call.subject().healthy.body; healthy != nil && bytes.Contains(data, healthy) {
		return trace.Summarise(healthy)
	}
	return nil
}
