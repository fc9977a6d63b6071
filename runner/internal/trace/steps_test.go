package trace

import (
	"testing"

	"github.com/mcpmatrix/mcp-matrix/results"
)

func TestTheEndOfAHandshakeBelongsToConnectEvenWhenItArrivesLate(t *testing.T) {
	log := NewLog(Options{})
	receive := func(text string) string {
		return log.Add(Entry{Event: results.Event{Type: results.EventReceive}, Message: ParseMessage([]byte(text))}).Step
	}
	const initialize, initialized = `{"jsonrpc":"2.0","id":1,"method":"initialize"}`, `{"jsonrpc":"2.0","method":"notifications/initialized"}`
	log.BeginStep("connect", "", Signature{Methods: []string{Initialize, Initialized}})
	first := receive(initialize)
	log.Add(Entry{Event: results.Event{Type: results.EventOutcome, Step: "connect"}})
	late, again, lateAgain := receive(initialized), receive(initialize), receive(initialized)
	if first != "connect" || late != "connect" || again != "" || lateAgain != "" {
		t.Errorf("the handshake belongs to %q and %q, and the SDK's own second one to %q and %q", first, late, again, lateAgain)
	}
}
