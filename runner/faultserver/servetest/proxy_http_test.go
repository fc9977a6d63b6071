package servetest

import (
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/faultserver"
)

func TestStatusesHeadersAndBytesPassThrough(t *testing.T) {
	const stream = ": comment\r\nid: 7\r\nretry: 5\r\ndata: not JSON\r\n\r\n"
	for _, status := range []int{200, 202, 300, 401, 404, 500} {
		upstream := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header()["Set-Cookie"] = []string{"a=1", "b=2"}
			w.Header().Set("Location", "/elsewhere")
			w.Header().Set("Mcp-Session-Id", "theirs")
			w.Header().Set("Seen", fmt.Sprint(r.Method, " ", r.URL, " ", r.Header.Get("Authorization"), " ", r.Header.Get("Mcp-Session-Id"), " ", string(must(io.ReadAll(r.Body)))))
			w.WriteHeader(status)
			_, _ = io.WriteString(w, stream)
		}))
		w := wireTo(t, serveHTTP(t, faultserver.Options{Upstream: upstream + "?a=1"})+"?b=2", results.Legacy)
		w.session = "older-than-the-proxy"
		for _, verb := range []string{http.MethodPost, http.MethodDelete, http.MethodGet} {
			request := w.request(verb, "[ 1 ]")
			request.Header.Set("Authorization", "Bearer t")
			response := fetch(request)
			got := fmt.Sprint(response.status, response.header["Set-Cookie"], response.header["Mcp-Session-Id"], response.header["Seen"], response.body)
			if want := fmt.Sprintf("%d [a=1 b=2] [theirs] [%s /real?a=1&b=2 Bearer t older-than-the-proxy [ 1 ]]%s", status, verb, stream); got != want {
				t.Errorf("got  %q\nwant %q", got, want)
			}
		}
	}
}

func TestARealServersFailureIsNotHidden(t *testing.T) {
	cut := listen(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		w.(http.Flusher).Flush()
		panic(http.ErrAbortHandler)
	}))
	mute := listen(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	refusing := listen(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "log in", http.StatusUnauthorized) }))
	for _, c := range []struct {
		upstream, tool string
		front          results.Transport
		heard          []string
	}{
		{cut, "other", results.HTTP, []string{"<cut>"}},
		{cut, "work", results.HTTP, []string{"<502>", "before the reply"}},
		{cut, "other", results.Stdio, []string{"before the reply"}},
		{mute, "work", results.HTTP, []string{"<502>", "gave no answer"}},
		{mute, "work", results.Stdio, []string{"gave no answer"}},
		{refusing, "work", results.HTTP, []string{"<401>", "log in"}},
		{refusing, "work", results.Stdio, []string{"HTTP 401"}},
	} {
		w := dial(t, faultserver.Options{Upstream: c.upstream, Scenario: scenario("faults: [{do: [{send: fault}]}]")}, c.front, results.Modern)
		w.call(1, c.tool, "{}")
		for _, part := range c.heard {
			w.expect(part)
		}
	}
}

func TestAStdioClientGetsResumedAndPrettyRepliesAndEndsItsSession(t *testing.T) {
	deleted := make(chan string, 1)
	upstream := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch body := string(must(io.ReadAll(r.Body))); {
		case body == initialize:
			w.Header().Set("Mcp-Session-Id", "theirs")
			_, _ = io.WriteString(w, "{\n \"jsonrpc\": \"2.0\", \"id\": 0,\n \"result\": {\"protocolVersion\": \"2025-11-25\"}}")
		case body == initialized:
			w.WriteHeader(http.StatusAccepted)
		case r.Method == http.MethodDelete:
			deleted <- r.Header.Get("Mcp-Session-Id") + " " + r.Header.Get("Authorization")
		case r.Method == http.MethodPost:
			w.Header().Set("Content-Type", "text/event-stream")
			_, _ = io.WriteString(w, "id: first\nretry: 1\ndata:\n\n")
		case r.Header.Get("Last-Event-ID") == "first":
			w.Header().Set("Content-Type", "text/event-stream")
			_, _ = io.WriteString(w, "event: other\ndata: {}\n\ndata: {\"jsonrpc\":\"2.0\",\ndata: \"id\":1,\"result\":{}}\n\n")
		default:
			w.WriteHeader(http.StatusMethodNotAllowed)
		}
	}))
	w := dial(t, faultserver.Options{Upstream: upstream, Scenario: scenario("client: {headers: {Authorization: Bearer t}}")}, results.Stdio, results.Legacy)
	w.call(1, "work", "{}")
	_ = w.stdin.Close()
	w.expect(`{"jsonrpc":"2.0","id":1,"result":{}}`)
	w.expect("<exit 0>")
	contains(t, receive(t, deleted), "theirs Bearer t")
}

func TestTheAnswerToAFaultsRequestStaysWithTheProxy(t *testing.T) {
	bodies := make(chan string, 8)
	upstream := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		bodies <- string(must(io.ReadAll(r.Body)))
		_, _ = io.WriteString(w, `{"jsonrpc":"2.0","id":1,"result":{}}`)
	}))
	faults := scenario(`faults: [{do: [{send: {jsonrpc: "2.0", id: ours, method: ping}}, {wait: {for: answer}}, reply]}]`)
	w := wireTo(t, serveHTTP(t, faultserver.Options{Upstream: upstream, Scenario: faults}), results.Legacy)
	w.call(1, "work", "{}")
	w.expect(`"method":"ping"`)
	w.notify(`{"jsonrpc":"2.0","id":"ours","result":{}}`)
	if w.last(`"id":1,"result"`); len(bodies) != 1 {
		t.Errorf("the real server got %d messages", len(bodies))
	}
}
