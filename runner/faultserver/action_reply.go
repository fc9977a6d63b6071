package faultserver

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/template"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func (f *firing) reply(edits *scenarios.Reply) error {
	if edits.To != "" {
		return f.replyToEarlier(edits)
	}
	healthy := f.call.healthy
	if resumed := f.call.resumed; resumed != nil && resumed.message.Kind == trace.Request && !healthy.refused {
		healthy = resumed.healthy
	}
	body, err := f.edited(healthy.body, edits)
	if err != nil {
		return err
	}
	healthy.body, f.holds = body, healthy.holds
	f.call.line.writeHead(f.fault.Name, healthy.head(!f.streams()))
	if body == nil {
		f.flush()
		return nil
	}
	f.writeMessage(f.call, body)
	return nil
}

// replyToEarlier answers another step's request on that request's own stream, unless the server has ended it.
func (f *firing) replyToEarlier(edits *scenarios.Reply) error {
	earlier := f.server.calls.ofStep(edits.To)
	if earlier == nil {
		return fmt.Errorf("the step %s has sent no request to reply to", edits.To)
	}
	body, err := f.edited(earlier.healthy.body, edits)
	if err != nil {
		return err
	}
	if earlier.line.open().Err() != nil && !earlier.line.abandoned() {
		f.implyHead()
		f.writeMessage(f.call, body)
		return nil
	}
	earlier.line.writeHead(f.fault.Name, earlier.healthy.head(f.server.scenario.Server.JSONReplies))
	f.writeMessage(earlier, body)
	if earlier != f.call && earlier.line.transport() == results.HTTP {
		earlier.line.close(f.fault.Name, scenarios.CloseClean)
	}
	return nil
}

func (f *firing) edited(body []byte, edits *scenarios.Reply) (message []byte, err error) {
	// The message is copied once more when it is framed.
	if full := f.server.memory.use(2*max(len(body), edits.Pad), func() { message, err = f.applyEdits(body, edits) }); full != nil {
		return nil, full
	}
	if err != nil {
		return nil, err
	}
	return message, f.checkSize(framedSize(message))
}

func (f *firing) applyEdits(body []byte, edits *scenarios.Reply) ([]byte, error) {
	if edits.Unset != nil || edits.Set != nil || edits.Pad > 0 {
		doc, err := f.editedDocument(body, edits)
		if err != nil {
			return nil, err
		}
		if body, err = encodePadded(doc, edits.Pad); err != nil {
			return nil, err
		}
	}
	for _, replacement := range edits.Replace {
		old, errOld := template.Text(string(replacement.Old), f.lookup)
		with, errNew := template.Text(string(replacement.New), f.lookup)
		if err := errors.Join(errOld, errNew); err != nil {
			return nil, err
		}
		// Sending the healthy reply in silence would make a fault that never happened look survived.
		places := bytes.Count(body, []byte(old))
		if places == 0 {
			return nil, fmt.Errorf("replace: the reply does not contain %q", old)
		}
		if err := f.checkSize(int64(len(body)) + int64(places)*int64(len(with)-len(old))); err != nil {
			return nil, fmt.Errorf("replace: %w", err)
		}
		body = bytes.ReplaceAll(body, []byte(old), []byte(with))
	}
	return body, nil
}

func (f *firing) editedDocument(body []byte, edits *scenarios.Reply) (doc any, err error) {
	if body == nil {
		doc = jsondoc.Object{{Key: "jsonrpc", Value: "2.0"}, {Key: "id", Value: f.call.subject().message.ID}}
	} else if doc, err = jsondoc.Parse(body); err != nil {
		return nil, err
	}
	for _, pointer := range edits.Unset {
		doc = jsondoc.Unset(doc, pointer)
	}
	for _, assignment := range edits.Set {
		value, err := template.JSON(assignment.Value, f.lookup)
		if err != nil {
			return nil, err
		}
		if doc, err = jsondoc.Set(doc, assignment.Pointer, value); err != nil {
			return nil, fmt.Errorf("set %s: %w", assignment.Pointer, err)
		}
	}
	return doc, nil
}
