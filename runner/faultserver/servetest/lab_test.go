package servetest

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/faultserver"
)

// text is how a result's text stands in a message.
func text(s string) string { return `"text":` + string(jsondoc.Encode(s)) }

func (w *wire) stillAnswers() {
	w.t.Helper()
	w.call(99, "ping", "{}")
	w.last(`{"jsonrpc":"2.0","id":99,"result"`, `{\"status\":\"ok\",\"timestamp\":`)
}

func TestTheToolsListed(t *testing.T) {
	inEveryCell(t, func(t *testing.T, transport results.Transport, revision results.Revision) {
		w := dial(t, faultserver.Options{}, transport, revision)
		w.send(w.message(1, "tools/list", ""))
		listed, _ := jsondoc.Get(must(jsondoc.Parse([]byte(w.last()))), "/result/tools")
		var names []string
		for _, tool := range listed.([]any) {
			names = append(names, jsondoc.GetString(tool, "/name"))
		}
		want := "delay disconnect duplicate_response hang invalid_progress malformed_message oversized_response ping " +
			"protocol_ping_liveness response_after_cancellation session_loss truncated_response"
		if w.session == "" {
			want = strings.Replace(want, " session_loss", "", 1)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("got %s", got)
		}
	})
}

func TestToolsThatAnswer(t *testing.T) {
	progress := func(token string, value int) string {
		return fmt.Sprintf(`"params":{"progressToken":%q,"progress":%d,"total":3}`, token, value)
	}
	cases := []struct {
		tool, arguments string
		heard           []string
	}{
		{"delay", `{"delayMs":2e1,"other":1}`, []string{text(`{"status":"delayed","delayMs":20}`)}},
		{"malformed_message", `{"variant":"missing-jsonrpc"}`, []string{`{"id":1,"result":`}},
		{"malformed_message", `{"variant":"invalid-jsonrpc-version"}`, []string{`{"jsonrpc":"1.0","id":1,"result":`}},
		{"malformed_message", `{"variant":"result-with-error"}`, []string{`},"error":{"code":-32603,`}},
		{"duplicate_response", `{}`, []string{text("duplicate response activated"), `"id":1,"result"`}},
		{"invalid_progress", `{"variant":"unknown-token"}`, []string{progress("mcp-failure-lab-unknown", 1), text("invalid progress: unknown-token")}},
		{"invalid_progress", `{"variant":"regressing-progress"}`, []string{progress("p", 2), progress("p", 1), `"result"`}},
		{"invalid_progress", `{"variant":"after-completion"}`, []string{`"result"`, progress("p", 1)}},
		{"oversized_response", `{"sizeBytes":0}`, []string{text("")}},
		{"oversized_response", `{"sizeBytes":262144}`, []string{text(strings.Repeat("x", 262144))}},
	}
	inEveryCell(t, func(t *testing.T, transport results.Transport, revision results.Revision) {
		options, fired := watching(faultserver.Options{}, results.EventFault)
		w := dial(t, options, transport, revision)
		for _, c := range cases {
			w.call(1, c.tool, c.arguments)
			for _, part := range c.heard {
				w.expect(part)
			}
			w.ends()
			contains(t, receive(t, fired).Fault, c.tool)
			w.stillAnswers()
		}
		w.send(strings.Replace(w.callOf(1, "invalid_progress", `{"variant":"unknown-token"}`), "progressToken", "other", 1))
		w.last(`"isError":true`, "progress token")
	})
}

func TestBadArgumentsAreToolErrorsAndSetNothingOff(t *testing.T) {
	options, fired := watching(faultserver.Options{}, results.EventFault)
	w := dial(t, options, results.HTTP, results.Legacy)
	for _, call := range []string{
		`delay {}`, `delay {"delayMs":-1}`, `delay {"delayMs":30001}`, `delay {"delayMs":1.5}`, `delay {"delayMs":"1"}`, `delay {"DELAYMS":1}`,
		`malformed_message {"variant":"other"}`, `invalid_progress {}`, `session_loss {"activation":"never"}`,
		`oversized_response {"sizeBytes":262145}`, `protocol_ping_liveness {"pingAfterMs":0,"livenessTimeoutMs":0}`,
		`protocol_ping_liveness {"pingAfterMs":0,"livenessTimeoutMs":1,"closeOnFailure":"yes"}`,
	} {
		tool, arguments, _ := strings.Cut(call, " ")
		w.call(1, tool, arguments)
		w.last(`"isError":true`)
	}
	if len(fired) > 0 {
		t.Errorf("%s fired", (<-fired).Fault)
	}
}

func TestToolsThatEndTheLine(t *testing.T) {
	inEveryCell(t, func(t *testing.T, transport results.Transport, revision results.Revision) {
		for _, tool := range []string{"disconnect", "truncated_response"} {
			w := dial(t, faultserver.Options{}, transport, revision)
			w.call(7, tool, "{}")
			ending := "<cut>"
			if tool == "truncated_response" {
				if heard := w.expect(); heard != `{"jsonrpc":"2.0","id":7,"result":` {
					t.Errorf("heard %s", heard)
				}
				ending = "<end>"
			}
			if transport == results.Stdio {
				w.expect("<exit 0>")
				continue
			}
			w.expect(ending)
			w.stillAnswers()
		}
	})
}

func TestCancellation(t *testing.T) {
	for _, transport := range results.Transports() {
		options, fired := watching(faultserver.Options{}, results.EventFault)
		w := dial(t, options, transport, results.Legacy)
		for id, tool := range []string{"hang", "delay"} {
			w.call(id, tool, `{"delayMs":30000}`)
			receive(t, fired)
			w.stillAnswers()
			w.notify(cancelOf(id))
			w.ends()
		}
		w.call(2, "response_after_cancellation", "{}")
		w.expect(`"params":{"progressToken":"p","progress":0,"total":1}`)
		w.notify(cancelOf(2))
		w.last(`"id":2`, text("response sent after cancellation"))
		w.stillAnswers()
	}
}

func TestOneClientCannotCancelAnothersCall(t *testing.T) {
	options, fired := watching(faultserver.Options{}, results.EventFault)
	url := serveHTTP(t, options)
	for _, w := range []*wire{wireTo(t, url, results.Legacy), wireTo(t, url, results.Legacy).handshake()} {
		w.call(1, "delay", `{"delayMs":300}`)
		receive(t, fired)
		wireTo(t, url, results.Legacy).notify(cancelOf(1))
		wireTo(t, url, results.Legacy).handshake().notify(cancelOf(1))
		w.last("delayed")
	}
}

func TestSessionLoss(t *testing.T) {
	url := serveHTTP(t, faultserver.Options{})
	other := wireTo(t, url, results.Legacy).handshake()
	for _, activation := range []string{"during_request", "after_response"} {
		w := wireTo(t, url, results.Legacy).handshake()
		w.call(1, "session_loss", fmt.Sprintf(`{"activation":%q}`, activation))
		if activation == "during_request" {
			w.expect("<cut>")
		} else {
			w.last(text("session loss activated after_response"))
		}
		w.call(2, "ping", "{}")
		w.expect("<404>")
		w.last(`"code":-32001`)
		other.stillAnswers()
	}
}

func TestLiveness(t *testing.T) {
	report := func(status, outcome, transport string) string {
		return text(fmt.Sprintf(`{"status":"protocol_ping_%s","protocolPing":{"outcome":%q},"transport":{"outcome":%q}}`, status, outcome, transport))
	}
	inEveryCell(t, func(t *testing.T, transport results.Transport, revision results.Revision) {
		w := dial(t, faultserver.Options{}, transport, revision)
		ask := func(arguments, answer string) {
			w.call(1, "protocol_ping_liveness", `{"pingAfterMs":1,`+arguments+`}`)
			if revision == results.Modern {
				return
			}
			if id := regexp.MustCompile(`"id":"[^"]+"`).FindString(w.expect(`"method":"ping"`)); answer != "" {
				w.notify(`{"jsonrpc":"2.0",` + id + "," + answer + "}")
			}
		}
		for answer, want := range map[string][]string{
			`"result":{}`:                           {report("succeeded", "success", "retained"), `"isError":false`},
			`"error":{"code":-32601,"message":"x"}`: {report("failed", "unsupported", "retained"), `"isError":true`},
			`"error":{"code":1,"message":"x"}`:      {report("failed", "invalid_response", "retained"), `"isError":true`},
			`"result":7`:                            {report("failed", "invalid_response", "retained"), `"isError":true`},
		} {
			if ask(`"livenessTimeoutMs":30000,"completionDelayMs":1`, answer); revision == results.Modern {
				want = []string{report("failed", "unsupported", "retained")}
			}
			w.last(want...)
		}
		switch ask(`"livenessTimeoutMs":1,"closeOnFailure":true`, ""); {
		case transport == results.HTTP:
			w.expect("<cut>")
		case revision == results.Legacy:
			w.expect(report("failed", "timeout", "closure_unavailable"))
		default:
			w.expect(report("failed", "unsupported", "closure_unavailable"))
		}
		w.stillAnswers()
	})
}
