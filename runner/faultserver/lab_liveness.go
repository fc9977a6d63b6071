package faultserver

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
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

func (c labCall) liveness() labFault {
	return labFault{do: []scenarios.Action{awaitCancel(c.milliseconds("pingAfterMs"))}, sequel: func(f *firing) error {
		outcome, err := c.ping(f)
		if err != nil {
			return err
		}
		if outcome == pingAnswered {
			return f.afterWorking(c.milliseconds("completionDelayMs"), reply(scenarios.Assignment{Pointer: "/result/isError", Value: []byte("false")}))
		}
		return f.afterWorking(0, c.pingFailure(outcome))
	}}
}

func (c labCall) ping(f *firing) (outcome string, err error) {
	if c.revision == results.Modern || f.cancelled() {
		return pingUnsupported, nil
	}
	// Clients without a session are told apart by nothing but this id.
	id := "liveness-" + rand.Text()
	if err := f.do([]scenarios.Action{beginStream(), {Send: fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%q,"method":"ping"}`, id)}}); err != nil {
		return "", err
	}
	ctx, stop := context.WithTimeout(c.line.open(), c.milliseconds("livenessTimeoutMs"))
	defer stop()
	outcome = pingTimedOut
	f.server.log.WaitFor(ctx, func(entry trace.Entry) bool {
		if trace.IsAnswer(entry) && entry.Message.ID == id {
			outcome = pingOutcome(entry.Message.Doc)
			return true
		}
		return f.isCancel(entry)
	})
	return outcome, nil
}

func pingOutcome(response any) string {
	if code, _ := jsondoc.Get(response, "/error/code"); jsondoc.Text(code) == fmt.Sprint(jsonrpc.CodeMethodNotFound) {
		return pingUnsupported
	}
	if result, _ := jsondoc.Get(response, "/result"); jsondoc.Equal(jsondoc.Unset(result, "/_meta"), jsondoc.Object{}) {
		return pingAnswered
	}
	return pingInvalid
}

func (c labCall) pingFailure(outcome string) scenarios.Action {
	switch closes, _ := jsondoc.Get(c.arguments, "/closeOnFailure"); {
	case closes != true:
		return toolError(livenessText(outcome, "retained"))
	case c.overHTTP():
		return scenarios.Action{Close: scenarios.CloseDrop}
	}
	// Other calls share a stdio connection.
	return toolError(livenessText(outcome, "closure_unavailable"))
}
