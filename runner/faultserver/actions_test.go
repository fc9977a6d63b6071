package faultserver

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"syscall"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/streamable"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/web"
)

func TestWhatEachActionPutsOnTheHTTPWire(t *testing.T) {
	const asJSON = "server: {replies: json}\n"
	for name, test := range map[string]struct {
		server, do        string
		status            int
		contentType, body string
		err               error
	}{
		"reply":            {"", "[reply]", 200, web.StreamType, workEvent, nil},
		"reply as JSON":    {asJSON, "[reply]", 200, web.JSONType, workReply, nil},
		"two need SSE":     {asJSON, "[reply, reply]", 200, web.StreamType, workEvent + workEvent, nil},
		"edits in order":   {asJSON, `[{reply: {replace: {'"b"': '"<é>"'}, set: {/result/a/-: b, /id: "${idText}"}, unset: [/jsonrpc, /result]}}]`, 200, web.JSONType, `{"id":"1","result":{"a":["<é>"]}}`, nil},
		"pad":              {asJSON, "[{reply: {pad: 100}}]", 200, web.JSONType, strings.Replace(workReply, `"m"`, `"m`+strings.Repeat("x", 100-len(workReply))+`"`, 1), nil},
		"send a value":     {asJSON, `[{send: {z: "${progressToken}", a: "${id}", t: "n=${n} $${n}"}}]`, 200, web.JSONType, `{"z":"p","a":1,"t":"n=1 ${n}"}`, nil},
		"send text":        {"", `[{send: "two\nlines"}]`, 200, web.StreamType, "event: message\ndata: two\ndata: lines\n\n", nil},
		"events":           {asJSON, `[{event: {id: a, data: ""}}, {event: {name: x, retry: 5}}]`, 200, web.StreamType, "id: a\ndata: \n\nevent: x\nretry: 5\n\n", nil},
		"raw":              {"", `[{raw: {text: "data: ${reply}", split: 7}}, {raw: {hex: ff0a}}]`, 200, web.StreamType, "data: " + workReply + "\xff\n", nil},
		"raw, repeated":    {"", `[{raw: {text: "${n},", times: 3, split: 4}}, {raw: {hex: ff0a, times: 2}}, {raw: {text: z, times: 1}}]`, 200, web.StreamType, "1,1,1,\xff\n\xff\nz", nil},
		"bare head":        {"", `[{http: {status: 503}}, {raw: "<html>"}]`, 503, "", "<html>", nil},
		"own head":         {"", `[{http: {status: 200, headers: {content-type: Text/Event-Stream}}}, reply]`, 200, "Text/Event-Stream", workEvent, nil},
		"repeat":           {"", `[{repeat: {times: 3, do: [{raw: "${i},"}]}}]`, 200, web.StreamType, "1,2,3,", nil},
		"clean close":      {"", "[{close: clean}]", 200, web.StreamType, "", nil},
		"drop before head": {"", "[{close: drop}]", 0, "", "", io.EOF},
		"drop in the body": {"", "[{raw: half}, {close: drop}]", 200, web.StreamType, "half", io.ErrUnexpectedEOF},
		"abort":            {"", "[{close: abort}]", 0, "", "", syscall.ECONNRESET},
		"short body":       {"", `[{http: {status: 200, headers: {Content-Length: "9"}}}, {raw: half}]`, 200, "", "half", io.ErrUnexpectedEOF},
		"expire-session":   {"", "[expire-session]", 404, web.JSONType, string(streamable.SessionNotFound().Body), nil},
	} {
		t.Run(name, func(t *testing.T) {
			cell := startTestCell(t, test.server+"faults: [{do: "+test.do+"}]", results.HTTP, results.Legacy)
			got := legacySession(t, cell)(http.MethodPost, workRequest)
			if got.status != test.status || got.header.Get("Content-Type") != test.contentType || got.body != test.body || !errors.Is(got.err, test.err) {
				t.Errorf("got %d %q %q, %v", got.status, got.header.Get("Content-Type"), got.body, got.err)
			}
			if err := cell.Problem(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestRepeatedTextThatExpandsPastTheLimitIsNotWritten(t *testing.T) {
	cell := startTestCell(t, `faults: [{do: [{raw: {text: "${reply}", times: 8000000}}]}]`, results.HTTP, results.Legacy)
	got := legacySession(t, cell)(http.MethodPost, workRequest)
	if err := cell.Problem(); err == nil || !strings.Contains(err.Error(), "128MiB") || !strings.Contains(got.body, "-32603") {
		t.Errorf("got %.200q, and the problem %v", got.body, err)
	}
}

func TestFaultsAreTakenInOrderUntilUsedUpOrHealed(t *testing.T) {
	cell := startTestCell(t, "server: {replies: json}\nfaults:\n"+
		"- {skip-first: 1, times: 2, do: [{raw: 'first ${n}'}]}\n- {times: always, do: [{raw: 'second ${n}'}]}", results.HTTP, results.Legacy)
	request := legacySession(t, cell)
	for _, want := range []string{"second 1", "first 1", "first 2", "second 2"} {
		if got := request(http.MethodPost, workRequest).body; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	cell.Heal()
	if got := request(http.MethodPost, workRequest).body; got != workReply {
		t.Errorf("after healing, got %q", got)
	}
}

func TestAResumptionDeliversTheUnsentReply(t *testing.T) {
	for _, prime := range []string{`{event: {id: e1, data: ""}}`, `{raw: "id:e1\r\n\r\n"}`} {
		request := legacySession(t, startTestCell(t, "faults: [{do: ["+prime+"]}]", results.HTTP, results.Legacy))
		request(http.MethodPost, workRequest)
		if got := request(http.MethodGet, "", wire.LastEventID, "unknown"); got.status != http.StatusMethodNotAllowed {
			t.Errorf("an unknown id got %d", got.status)
		}
		if got := request(http.MethodGet, "", wire.LastEventID, "e1"); got.body != workEvent {
			t.Errorf("after %s, got %d %q", prime, got.status, got.body)
		}
	}
}

func TestAnExpiredSessionStaysExpiredAndOutranksAFault(t *testing.T) {
	cell := startTestCell(t, "faults: [{times: always, do: [reply, expire-session]}]", results.HTTP, results.Legacy)
	request, other := legacySession(t, cell), legacySession(t, cell)
	first, second := request(http.MethodPost, workRequest), request(http.MethodPost, workRequest)
	cell.Heal()
	third, elsewhere := request(http.MethodPost, workRequest), other(http.MethodPost, workRequest)
	if first.body != workEvent || second.status != 404 || third.status != 404 || elsewhere.status != 200 {
		t.Errorf("got %q, then %d and %d, and %d in another session", first.body, second.status, third.status, elsewhere.status)
	}
}

func TestARestartRefusesConnectionsAndForgetsSessions(t *testing.T) {
	cell := startTestCell(t, "faults: [{do: [{restart: {down: 1m}}]}]", results.HTTP, results.Legacy)
	request := legacySession(t, cell)
	cut, refused := request(http.MethodPost, workRequest), request(http.MethodPost, workRequest)
	cell.Heal()
	forgotten, renewed := request(http.MethodPost, workRequest), legacySession(t, cell)(http.MethodPost, workRequest)
	if cut.err == nil || !errors.Is(refused.err, syscall.ECONNREFUSED) || forgotten.status != 404 || renewed.status != 200 {
		t.Errorf("got %v, then %v, then %d, and %d in a new session", cut.err, refused.err, forgotten.status, renewed.status)
	}
}

func TestTheOtherOriginServesTheSameEndpoint(t *testing.T) {
	cell := startTestCell(t, `faults: [{when: {tool: work, origin: main}, do: [{http: {status: 307, headers: {Location: "${otherUrl}"}}}]}]`, results.HTTP, results.Legacy)
	location := legacySession(t, cell)(http.MethodPost, workRequest).header.Get("Location")
	if got := exchange(t, http.MethodPost, location, workRequest, rpc.SessionHeader, "session-1"); location == cell.URL || got.body != workEvent {
		t.Errorf("%s gave %q", location, got.body)
	}
}
