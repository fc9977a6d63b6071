package faultserver

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// postModern sends a request with the headers that every request of 2026-07-28 has, and any further ones.
func postModern(t *testing.T, cell *Cell, method, params string, headers ...string) exchanged {
	t.Helper()
	body := fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":%q,"params":{%s,%s}}`, method, params, modernMeta)
	return exchange(t, http.MethodPost, cell.URL, body, append([]string{rpc.VersionHeader, "2026-07-28", "Mcp-Method", method}, headers...)...)
}

func TestAVersionHeaderThatTheServerDoesNotSpeakGets400(t *testing.T) {
	for _, server := range []string{"", "server: {stateless: true}"} {
		request := legacySession(t, startTestCell(t, server, results.HTTP, results.Legacy))
		for version, want := range map[string]int{"2025-11-25": 200, "2025-03-26": 200, "2026-07-28": 400, "1999-01-01": 400, "latest": 400, "": 400} {
			got := request(http.MethodPost, workRequest, rpc.VersionHeader, version)
			if got.status != want || (want == 400) != strings.Contains(got.body, `"id":1,"error":{"code":-32600`) {
				t.Errorf("%q got %d %q, want %d", version, got.status, got.body, want)
			}
		}
		for verb, body := range map[string]string{http.MethodPost: `{"jsonrpc":"2.0","id":5,"result":{}}`, http.MethodGet: "", http.MethodDelete: ""} {
			if got := request(verb, body, rpc.VersionHeader, "latest"); got.status != 400 || strings.Contains(got.body, `"id"`) {
				t.Errorf("%s got %d %q", verb, got.status, got.body)
			}
		}
		if got := request(http.MethodPost, workRequest); got.body != workEvent {
			t.Errorf("no header got %d %q", got.status, got.body)
		}
		if got := request(http.MethodPost, initializeRequest, rpc.VersionHeader, "2099-01-01"); got.status != 200 {
			t.Errorf("initialize, which has yet to agree on a version, got %d", got.status)
		}
	}
}

func TestAVersionThatAFaultOfferedIsNotRefused(t *testing.T) {
	const offer = "faults: [{when: {method: initialize}, do: [{reply: {set: {/result/protocolVersion: '1999-01-01'}}}]}]"
	request := legacySession(t, startTestCell(t, offer, results.HTTP, results.Legacy))
	if got := request(http.MethodPost, workRequest, rpc.VersionHeader, "1999-01-01"); got.body != workEvent {
		t.Errorf("got %d %q, which would hide that the client took the offer", got.status, got.body)
	}
}

func TestAMissingResourceHasItsRevisionsCode(t *testing.T) {
	const read = `{"jsonrpc":"2.0","id":1,"method":"resources/read","params":{"uri":"matrix://missing"}}`
	legacy := legacySession(t, startTestCell(t, "", results.HTTP, results.Legacy))
	modern := startTestCell(t, "", results.HTTP, results.Modern)
	legacyStdio := spawnShim(t, startTestCell(t, "", results.Stdio, results.Legacy))
	legacyStdio.ask(initializeRequest)
	modernStdio := spawnShim(t, startTestCell(t, "", results.Stdio, results.Modern))
	for i, test := range []struct{ got, code string }{
		{legacy(http.MethodPost, read).body, "-32002"},
		{legacyStdio.ask(read), "-32002"},
		{postModern(t, modern, rpc.ReadResource, `"uri":"matrix://missing"`, "Mcp-Name", "matrix://missing").body, "-32602"},
		{modernStdio.ask(strings.Replace(read, `"uri"`, modernMeta+`,"uri"`, 1)), "-32602"},
	} {
		if !strings.Contains(test.got, `"code":`+test.code) || !strings.Contains(test.got, `"uri":"matrix://missing"`) {
			t.Errorf("request %d got %q, want %s", i, test.got, test.code)
		}
	}
}

func TestAReplyHasExactlyItsRequestsID(t *testing.T) {
	request := legacySession(t, startTestCell(t, "", results.HTTP, results.Legacy))
	for _, id := range []string{`9007199254740993`, `-1`, `"1"`, `""`} {
		withID := strings.NewReplacer(`"id":1`, `"id":`+id).Replace
		if got := request(http.MethodPost, withID(workRequest)).body; got != withID(workEvent) {
			t.Errorf("the id %s got %q", id, got)
		}
	}
}

func TestStreamsAskProxiesNotToBuffer(t *testing.T) {
	for source, want := range map[string]string{
		"":                        "no",
		"faults: [{do: [reply]}]": "no",
		"server: {replies: json}": "",
		// A head that a scenario writes has only the headers that it names.
		"faults: [{do: [{http: {headers: {Content-Type: text/event-stream}}}, reply]}]": "",
	} {
		got := postModern(t, startTestCell(t, source, results.HTTP, results.Modern), rpc.CallTool, `"name":"work"`, "Mcp-Name", "work")
		if header := got.header.Get("X-Accel-Buffering"); got.status != 200 || header != want {
			t.Errorf("with %q, got %d and %q", source, got.status, header)
		}
	}
}

func TestACellsStreamsHaveNoPrimingEvent(t *testing.T) {
	request := legacySession(t, startTestCell(t, "", results.HTTP, results.Legacy))
	if got := request(http.MethodPost, workRequest, rpc.VersionHeader, "2025-11-25").body; got != workEvent {
		t.Errorf("got %q, but stored scenarios count on healthy events having no id", got)
	}
}

func TestACellRefusesAForeignOriginUnlessItsScenarioSendsOne(t *testing.T) {
	for _, test := range []struct {
		source, origin string
		status         int
	}{
		{"", "https://page.example", 403},
		{"", "http://localhost:6274", 200},
		{"client: {headers: {origin: 'https://page.example'}}", "https://page.example", 200},
	} {
		cell := startTestCell(t, test.source, results.HTTP, results.Legacy)
		if got := exchange(t, http.MethodPost, cell.URL, initializeRequest, "Origin", test.origin); got.status != test.status {
			t.Errorf("%+v got %d", test, got.status)
		}
	}
}

func TestA405ListsTheVerbsThatAreAllowed(t *testing.T) {
	inSession := legacySession(t, startTestCell(t, "", results.HTTP, results.Legacy))(http.MethodGet, "")
	modern := exchange(t, http.MethodGet, startTestCell(t, "", results.HTTP, results.Modern).URL, "")
	if inSession.header.Get("Allow") != "POST, DELETE" || modern.header.Get("Allow") != "POST" {
		t.Errorf("got %v and %v", inSession.header, modern.header)
	}
}

func TestMirroredValuesAreComparedAsTheSpecificationSays(t *testing.T) {
	cell := startTestCell(t, "server: {tools: [{name: sql, inputSchema: {type: object, properties: "+
		"{zone: {type: string, x-mcp-header: Zone}, rows: {type: integer, x-mcp-header: Rows}}}}]}", results.HTTP, results.Modern)
	for name, test := range map[string]struct {
		arguments string
		headers   []string
		status    int
	}{
		"a number in another spelling": {`"rows":42.0`, []string{"Mcp-Param-Rows", "42"}, 200},
		"another number":               {`"rows":42`, []string{"Mcp-Param-Rows", "43"}, 400},
		"text that looks like one":     {`"zone":"42.0"`, []string{"Mcp-Param-Zone", "42"}, 400},
		"null, with no header":         {`"zone":null`, nil, 200},
		"empty text":                   {`"zone":""`, []string{"Mcp-Param-Zone", ""}, 200},
		"empty text, with no header":   {`"zone":""`, nil, 400},
		"not ASCII, and not encoded":   {`"zone":"é"`, []string{"Mcp-Param-Zone", "é"}, 400},
		"not Base64":                   {`"zone":"=?base64?!?="`, []string{"Mcp-Param-Zone", "=?base64?!?="}, 400},
		"an encoded name":              {``, []string{"Mcp-Name", "=?base64?c3Fs?="}, 200},
		"an encoded method":            {``, []string{"Mcp-Method", "=?base64?dG9vbHMvY2FsbA==?="}, 400},
	} {
		got := postModern(t, cell, rpc.CallTool, `"name":"sql","arguments":{`+test.arguments+`}`, append([]string{"Mcp-Name", "sql"}, test.headers...)...)
		if got.status != test.status || (got.status == 400) != strings.Contains(got.body, "-32020") {
			t.Errorf("%s got %d %q, want %d", name, got.status, got.body, test.status)
		}
	}
}
