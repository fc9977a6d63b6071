package fault

import (
	"context"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Yield lets the server go on to the client's next request. An action calls it before it waits.
func (f *Firing) Yield() { f.yield() }

// Idle tells the runner not to wait for this firing, which may hold or loop until the cell ends.
func (f *Firing) Idle() { f.idle() }

// Context ends when the rest of the fault can no longer matter, which spares the cell its remaining waits.
func (f *Firing) Context() context.Context {
	if f.traits.Outlasts {
		return f.engine.ctx
	}
	return f.Exchange.Context()
}

// IsOwnClient reports whether an entry may be about the client that set the fault off.
func (f *Firing) IsOwnClient(entry recording.Entry) bool {
	return !f.engine.ManyClients || entry.Request == nil || entry.Request == f.Request || entry.Request.Peer == f.Peer()
}

// IsCancel reports whether an entry cancels the firing's request.
func (f *Firing) IsCancel(entry recording.Entry) bool {
	subject := f.Subject()
	if f.Variant.Has(protocol.CancelsByDisconnect) {
		return entry.Type == results.EventDisconnect && entry.Request == subject.Request
	}
	// Where other clients use the same ids and no session tells them apart, a notification could be anyone's.
	anyones := f.engine.ManyClients && subject.Request.Peer == ""
	return !anyones && entry.Type == results.EventReceive && entry.At >= subject.receivedAt && entry.Request.Cancels(subject.Request)
}

// IsLastAnswer takes entries in order, and picks the answer that completes those to the firing's requests. With none
// sent, it picks any answer.
func (f *Firing) IsLastAnswer(entry recording.Entry) bool {
	if !entry.IsAnswer() || entry.At < f.began || entry.Request.Peer != f.Peer() {
		return false
	}
	// An id that comes back retyped still ends the wait; whether that is right is for an expectation to say.
	f.asked = slices.DeleteFunc(f.asked, func(id any) bool { return jsondoc.Text(id) == jsondoc.Text(entry.Request.ID) })
	return len(f.asked) == 0
}
