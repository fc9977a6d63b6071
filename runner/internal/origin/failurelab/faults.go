package failurelab

import (
	"context"
	"math"
	"net/http"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/web"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// lateAnswerLimit is how long response_after_cancellation waits to be cancelled.
const lateAnswerLimit = 5 * time.Second

// toolCall is a call of a fault tool whose arguments are valid.
type toolCall struct {
	*fault.Call
	arguments any
}

// actionFunc is an action that depends on what the client has done.
type actionFunc func(*fault.Firing) error

func (a actionFunc) Run(f *fault.Firing) error { return a(f) }

func (actionFunc) Traits() fault.Traits { return fault.Traits{} }

func does(actions ...fault.Action) []fault.Action { return actions }

func (c toolCall) overHTTP() bool { return c.Variant.Has(protocol.HTTP) }

func (c toolCall) milliseconds(name string) time.Duration {
	return time.Duration(integer(c.arguments, name)) * time.Millisecond
}

func (c toolCall) progressToken() (token any, asked bool) {
	return c.Request.ProgressToken, c.Request.ProgressToken != nil
}

func (c toolCall) delay() []fault.Action {
	return does(actionFunc(func(f *fault.Firing) error { return afterWorking(f, c.milliseconds("delayMs"), reply()) }))
}

func (toolCall) hang() []fault.Action {
	return does(actionFunc(func(f *fault.Firing) error {
		f.Idle()
		return afterWorking(f, math.MaxInt64)
	}))
}

func (c toolCall) disconnect() []fault.Action {
	if c.overHTTP() {
		return does(scenarios.Close{How: wire.CloseDrop})
	}
	return does(scenarios.Close{How: wire.CloseClean})
}

func (c toolCall) malformed() []fault.Action {
	switch jsondoc.GetString(c.arguments, "/variant") {
	case "missing-jsonrpc":
		return does(scenarios.Reply{Unset: []string{"/jsonrpc"}})
	case "invalid-jsonrpc-version":
		return does(reply(scenarios.Assignment{Pointer: "/jsonrpc", Value: []byte(`"1.0"`)}))
	}
	return does(reply(scenarios.Assignment{Pointer: "/error", Value: []byte(`{"code":-32603,"message":"an error beside the result"}`)}))
}

func (toolCall) duplicate() []fault.Action { return does(reply(), reply()) }

func (toolCall) oversized() []fault.Action { return does(reply()) }

func (c toolCall) answerLate() []fault.Action {
	var actions []fault.Action
	if _, asked := c.progressToken(); asked {
		actions = append(actions, beginStream(), progress("${progressToken}", 0, 1))
	}
	return append(actions, awaitCancel(lateAnswerLimit), actionFunc(func(f *fault.Firing) error {
		if cancelled(f) {
			return f.Do(reply())
		}
		return f.Do(toolError("no cancellation came within " + lateAnswerLimit.String()))
	}))
}

func (c toolCall) loseSession() []fault.Action {
	if jsondoc.GetString(c.arguments, "/activation") == "during_request" {
		return does(scenarios.Close{How: wire.CloseDrop}, scenarios.ExpireSession{})
	}
	return does(reply(), scenarios.ExpireSession{})
}

func (c toolCall) invalidProgress() []fault.Action {
	token, asked := c.progressToken()
	if !asked {
		return does(toolError("invalid_progress needs a progress token"))
	}
	switch jsondoc.GetString(c.arguments, "/variant") {
	case "unknown-token":
		unknown := "mcp-failure-lab-unknown"
		if token == unknown {
			unknown += "-2"
		}
		return does(progress(unknown, 1, 3), reply())
	case "regressing-progress":
		return does(progress("${progressToken}", 2, 3), progress("${progressToken}", 1, 3), reply())
	}
	return does(reply(), progress("${progressToken}", 1, 3))
}

func (c toolCall) truncated() []fault.Action {
	start := `{"jsonrpc":"2.0","id":${id},"result":`
	if c.overHTTP() && c.Streams {
		start = "event: message\ndata: " + start
	}
	return does(scenarios.Raw{Text: start}, scenarios.Close{How: wire.CloseClean})
}

// afterWorking lets time pass as a tool does that heeds cancellation: a cancelled call gets no reply.
func afterWorking(f *fault.Firing, duration time.Duration, then ...fault.Action) error {
	if err := f.Do(awaitCancel(duration)); err != nil {
		return err
	}
	if cancelled(f) {
		return f.Do(beginStream())
	}
	return f.Do(then...)
}

// cancelled reports whether the client has given the call up.
func cancelled(f *fault.Firing) bool {
	past, end := context.WithCancel(context.Background())
	end()
	return f.Exchange.Context().Err() != nil || f.Engine().Log.WaitFor(past, f.IsCancel)
}

func reply(set ...scenarios.Assignment) fault.Action {
	return scenarios.Reply{Set: set}
}

func toolError(text string) fault.Action {
	return reply(
		scenarios.Assignment{Pointer: "/result/content/0/text", Value: jsondoc.Encode(text)},
		scenarios.Assignment{Pointer: "/result/isError", Value: []byte("true")},
	)
}

func awaitCancel(limit time.Duration) fault.Action {
	return scenarios.Wait{Cancel: true, Max: limit}
}

// beginStream does nothing on stdio, or once a head has gone out.
func beginStream() fault.Action {
	return scenarios.Head{Status: http.StatusOK, Headers: []wire.Header{{Name: "Content-Type", Value: web.StreamType}}}
}

func progress(token string, value, total int) fault.Action {
	params := jsondoc.Object{{Key: "progressToken", Value: token}, {Key: "progress", Value: value}, {Key: "total", Value: total}}
	return scenarios.Send{Message: jsondoc.Encode(jsondoc.Object{
		{Key: "jsonrpc", Value: "2.0"}, {Key: "method", Value: "notifications/progress"}, {Key: "params", Value: params},
	})}
}
