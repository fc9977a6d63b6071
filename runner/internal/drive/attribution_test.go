package drive

import (
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func TestTheEndOfAHandshakeBelongsToConnectEvenWhenItArrivesLate(t *testing.T) {
	steps := &attribution{}
	log := recording.NewLog(recording.Options{Attribute: steps.attribute})
	receive := func(text string) string {
		return log.Add(recording.Entry{Event: results.Event{Type: results.EventReceive}, Request: rpc.Parse([]byte(text))}).Step
	}
	const initialize, initialized = `{"jsonrpc":"2.0","id":1,"method":"initialize"}`, `{"jsonrpc":"2.0","method":"notifications/initialized"}`
	steps.begin("connect", signature{methods: []string{rpc.Initialize, rpc.Initialized}})
	first := receive(initialize)
	log.Add(recording.Entry{Event: results.Event{Type: results.EventOutcome, Step: "connect"}})
	late, again, lateAgain := receive(initialized), receive(initialize), receive(initialized)
	if first != "connect" || late != "connect" || again != "" || lateAgain != "" {
		t.Errorf("the handshake belongs to %q and %q, and the SDK's own second one to %q and %q", first, late, again, lateAgain)
	}
}
