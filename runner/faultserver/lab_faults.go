package faultserver

import (
	"context"
	"math"
	"net/http"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// lateAnswerLimit is how long response_after_cancellation waits to be cancelled.
const lateAnswerLimit = 5 * time.Second

// labCall is a call of a fault tool whose arguments are valid.
type labCall struct {
	*call
	arguments   any
	jsonReplies bool
}

// labFault is what a tool does: a scenario's actions, and then those that depend on what the client has done.
type labFault struct {
	do     []scenarios.Action
	sequel func(*firing) error
}

// labIgnition turns a call of a fault tool into a fault of that name. It is nil for any other call.
func (s *wire) labIgnition(c *call) *ignition {
	if s.lab == nil || c.message.Kind != trace.Request {
		return nil
	}
	i := slices.IndexFunc(s.lab.tools, func(tool labTool) bool { return tool.name == c.message.Tool })
	if i < 0 || !succeeded(c.healthy) {
		return nil
	}
	arguments, _ := jsondoc.Get(c.message.Doc, "/params/arguments")
	fault := s.lab.tools[i].fault(labCall{c, arguments, s.scenario.Server.JSONReplies})
	return &ignition{fault: &scenarios.Fault{Name: c.message.Tool, Do: fault.do}, number: 1, sequel: fault.sequel}
}

func succeeded(healthy answer) bool {
	reply, _ := jsondoc.Parse(healthy.body)
	result, found := jsondoc.Get(reply, "/result")
	isError, _ := jsondoc.Get(result, "/isError")
	return found && isError != true
}

func does(actions ...scenarios.Action) labFault { return labFault{do: actions} }

func (c labCall) overHTTP() bool { return c.line.transport() == results.HTTP }

func (c labCall) milliseconds(name string) time.Duration {
	return time.Duration(integer(c.arguments, name)) * time.Millisecond
}

func (c labCall) progressToken() (token any, asked bool) {
	return jsondoc.Get(c.message.Doc, "/params/_meta/progressToken")
}

func (c labCall) delay() labFault {
	return labFault{sequel: func(f *firing) error { return f.afterWorking(c.milliseconds("delayMs"), reply()) }}
}

func (labCall) hang() labFault {
	return labFault{sequel: func(f *firing) error {
		f.rest()
		return f.afterWorking(math.MaxInt64)
	}}
}

func (c labCall) disconnect() labFault {
	if c.overHTTP() {
		return does(scenarios.Action{Close: scenarios.CloseDrop})
	}
	return does(scenarios.Action{Close: scenarios.CloseClean})
}

func (c labCall) malformed() labFault {
	switch jsondoc.GetString(c.arguments, "/variant") {
	case "missing-jsonrpc":
		return does(scenarios.Action{Reply: &scenarios.Reply{Unset: []string{"/jsonrpc"}}})
	case "invalid-jsonrpc-version":
		return does(reply(scenarios.Assignment{Pointer: "/jsonrpc", Value: []byte(`"1.0"`)}))
	}
	return does(reply(scenarios.Assignment{Pointer: "/error", Value: []byte(`{"code":-32603,"message":"an error beside the result"}`)}))
}

func (labCall) duplicate() labFault { return does(reply(), reply()) }

func (labCall) oversized() labFault { return does(reply()) }

func (c labCall) answerLate() labFault {
	var actions []scenarios.Action
	if _, asked := c.progressToken(); asked {
		actions = append(actions, beginStream(), progress("${progressToken}", 0, 1))
	}
	return labFault{do: append(actions, awaitCancel(lateAnswerLimit)), sequel: func(f *firing) error {
		if f.cancelled() {
			return f.act(reply())
		}
		return f.act(toolError("no cancellation came within " + lateAnswerLimit.String()))
	}}
}

func (c labCall) loseSession() labFault {
	if jsondoc.GetString(c.arguments, "/activation") == "during_request" {
		return does(scenarios.Action{Close: scenarios.CloseDrop}, scenarios.Action{ExpireSession: true})
	}
	return does(reply(), scenarios.Action{ExpireSession: true})
}

func (c labCall) invalidProgress() labFault {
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

func (c labCall) truncated() labFault {
	start := `{"jsonrpc":"2.0","id":${id},"result":`
	if c.overHTTP() && !c.jsonReplies {
		start = "event: message\ndata: " + start
	}
	return does(scenarios.Action{Raw: &scenarios.Raw{Text: start}}, scenarios.Action{Close: scenarios.CloseClean})
}

// afterWorking lets time pass as a tool does that heeds cancellation: a cancelled call gets no reply.
func (f *firing) afterWorking(duration time.Duration, then ...scenarios.Action) error {
	if err := f.act(awaitCancel(duration)); err != nil {
		return err
	}
	if f.cancelled() {
		return f.act(beginStream())
	}
	return f.do(then)
}

// cancelled reports whether the client has given the call up.
func (f *firing) cancelled() bool {
	past, end := context.WithCancel(context.Background())
	end()
	return f.call.line.open().Err() != nil || f.server.log.WaitFor(past, f.isCancel)
}

func reply(set ...scenarios.Assignment) scenarios.Action {
	return scenarios.Action{Reply: &scenarios.Reply{Set: set}}
}

func toolError(text string) scenarios.Action {
	return reply(
		scenarios.Assignment{Pointer: "/result/content/0/text", Value: jsondoc.Encode(text)},
		scenarios.Assignment{Pointer: "/result/isError", Value: []byte("true")},
	)
}

func awaitCancel(limit time.Duration) scenarios.Action {
	return scenarios.Action{Wait: &scenarios.Wait{Cancel: true, Max: limit}}
}

// beginStream does nothing on stdio, or once a head has gone out.
func beginStream() scenarios.Action {
	return scenarios.Action{HTTP: &scenarios.Head{Status: http.StatusOK, Headers: headFor(http.StatusOK, sseType).headers}}
}

func progress(token string, value, total int) scenarios.Action {
	params := jsondoc.Object{{Key: "progressToken", Value: token}, {Key: "progress", Value: value}, {Key: "total", Value: total}}
	return scenarios.Action{Send: jsondoc.Encode(jsondoc.Object{
		{Key: "jsonrpc", Value: "2.0"}, {Key: "method", Value: "notifications/progress"}, {Key: "params", Value: params},
	})}
}
