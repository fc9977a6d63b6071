package fault

import (
	"fmt"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/template"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// sentOverhead is about the size of an empty wire.Sent.
const sentOverhead = 64

// InStream reports whether the fault's messages go in a stream, unless an action chooses another head.
func (f *Firing) InStream() bool { return f.Streams || f.traits.NeedsStream || f.traits.Messages > 1 }

// ImplyHead sends the head that a write needs, unless one has gone out.
func (f *Firing) ImplyHead() {
	head := wire.Head{Status: wire.StatusOK, Body: wire.OneMessage}
	if f.InStream() {
		head.Body = wire.Stream
	}
	f.Exchange.Begin(f.Name, head)
}

// Refuse answers the request with an action's refusal, unless it has a head. Nothing can be written after that.
func (f *Firing) Refuse(action string, refusal wire.Answer) {
	if f.Exchange.Begun() {
		return
	}
	f.Exchange.Begin(f.Name, refusal.Head(false))
	if refusal.Body != nil {
		f.Send(f.Call, refusal.Body)
	}
	f.Exchange.Close(f.Name, wire.CloseClean)
	f.sealed = fmt.Errorf("%s has answered the request with %d, so nothing can be written after it; write first", action, refusal.Status)
}

// Flush sends a head that nothing follows.
func (f *Firing) Flush() { flush(f.Call) }

// Send frames a message and writes it to a call's exchange, which has its head.
func (f *Firing) Send(to *Call, message []byte) {
	f.SendFramed(to, to.Exchange.Frame(message), message)
}

// SendFramed writes bytes that carry a message.
func (f *Firing) SendFramed(to *Call, framed, message []byte) {
	sent := f.engine.Describe(message)
	for _, s := range sent {
		f.recorded += int64(sentOverhead + len(jsondoc.Text(s.ID)) + len(s.Method) + len(s.Version))
		if s.Method == "" || s.ID == nil {
			continue
		}
		f.asked = append(f.asked, s.ID)
		if f.engine.Asked != nil {
			f.engine.Asked(to, s.ID)
		}
	}
	f.engine.transmit(to, wire.Chunk{Data: framed}, f.entryFor(sent))
}

func (f *Firing) entryFor(sent []wire.Sent) recording.Entry {
	entry := recording.Entry{Event: results.Event{Fault: f.Name}, Sent: sent}
	select {
	case <-f.yielded:
		entry.Delayed = true
	default:
	}
	return entry
}

// Record logs bytes that an action will write by itself, over some time. It reports whether they can still reach the client.
func (f *Firing) Record(chunk wire.Chunk, sent []wire.Sent, lasts time.Duration) bool {
	entry := f.entryFor(sent)
	entry.Lasts, entry.Delayed = float64(lasts.Milliseconds()), entry.Delayed || lasts > 0
	return f.engine.record(f.Call, chunk, entry)
}

// CheckSize refuses a message that is too large, or for which the server has no room.
func (f *Firing) CheckSize(size int64) error {
	if err := template.CheckSize(size); err != nil {
		return err
	}
	return f.engine.Memory.Check(int(size))
}
