package failurelab

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// How a client met the ping of protocol_ping_liveness.
const (
	pingAnswered    = "success"
	pingUnsupported = "unsupported"
	pingInvalid     = "invalid_response"
	pingTimedOut    = "timeout"
)

func livenessText(outcome, transport string) string {
	status := "protocol_ping_failed"
	if outcome == pingAnswered {
		status = "protocol_ping_succeeded"
	}
	return fmt.Sprintf(`{"status":%q,"protocolPing":{"outcome":%q},"transport":{"outcome":%q}}`, status, outcome, transport)
}

func (c toolCall) liveness() []fault.Action {
	return does(awaitCancel(c.milliseconds("pingAfterMs")), actionFunc(func(f *fault.Firing) error {
		outcome, err := c.ping(f)
		if err != nil {
			return err
		}
		if outcome == pingAnswered {
			return afterWorking(f, c.milliseconds("completionDelayMs"), reply(scenarios.Assignment{Pointer: "/result/isError", Value: []byte("false")}))
		}
		return afterWorking(f, 0, c.pingFailure(outcome))
	}))
}

func (c toolCall) ping(f *fault.Firing) (outcome string, err error) {
	if !c.Variant.Has(protocol.Ping) || cancelled(f) {
		return pingUnsupported, nil
	}
	// Clients without a session are told apart by nothing but this id.
	id := "liveness-" + rand.Text()
	if err := f.Do(beginStream(), scenarios.Send{Message: fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%q,"method":"ping"}`, id)}); err != nil {
		return "", err
	}
	ctx, stop := context.WithTimeout(c.Exchange.Context(), c.milliseconds("livenessTimeoutMs"))
	defer stop()
	outcome = pingTimedOut
	f.Engine().Log.WaitFor(ctx, func(entry recording.Entry) bool {
		if entry.IsAnswer() && entry.Request.ID == id {
			outcome = pingOutcome(entry.Request.Doc)
			return true
		}
		return f.IsCancel(entry)
	})
	return outcome, nil
}

func pingOutcome(response any) string {
	if rpc.HasCode(response, rpc.CodeMethodNotFound) {
		return pingUnsupported
	}
	if result, _ := jsondoc.Get(response, "/result"); jsondoc.Equal(jsondoc.Unset(result, "/_meta"), jsondoc.Object{}) {
		return pingAnswered
	}
	return pingInvalid
}

func (c toolCall) pingFailure(outcome string) fault.Action {
	switch closes, _ := jsondoc.Get(c.arguments, "/closeOnFailure"); {
	case closes != true:
		return toolError(livenessText(outcome, "retained"))
	case c.overHTTP():
		return scenarios.Close{How: wire.CloseDrop}
	}
	// Other calls share a stdio connection.
	return toolError(livenessText(outcome, "closure_unavailable"))
}
