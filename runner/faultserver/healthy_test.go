package faultserver

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/streamable"
)

// officialSchema returns a way to check a message against a definition in a revision's official JSON Schema. The
// schemas are not part of this repository: MCP_MATRIX_TEST_SCHEMAS names a folder that holds schema-REVISION.json.
func officialSchema(t *testing.T, revision results.Revision) func(definition, message string) {
	t.Helper()
	dir := os.Getenv("MCP_MATRIX_TEST_SCHEMAS")
	if dir == "" {
		t.Skip("MCP_MATRIX_TEST_SCHEMAS does not name a folder of the official schemas")
	}
	compiler := jsonschema.NewCompiler()
	return func(definition, message string) {
		t.Helper()
		schema, err := compiler.Compile(fmt.Sprintf("%s/schema-%s.json#/$defs/%s", dir, revision, definition))
		if err != nil {
			t.Fatal(err)
		}
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(message))
		if err == nil {
			err = schema.Validate(value)
		}
		if err != nil {
			t.Errorf("%s is no %s: %v", message, definition, err)
		}
	}
}

type healthyCase struct{ method, params, definition string }

func TestHealthyMessagesFitTheOfficialSchemas(t *testing.T) {
	common := []healthyCase{
		{"tools/list", ``, "ListToolsResult"},
		{"tools/call", `"name":"work","arguments":{"marker":"m"}`, "CallToolResult"},
		{"tools/call", `"name":"ping"`, "CallToolResult"},
		{"tools/call", `"name":"typed","arguments":{"a":1}`, "CallToolResult"},
		{"resources/list", ``, "ListResourcesResult"},
		{"resources/templates/list", ``, "ListResourceTemplatesResult"},
		{"resources/read", `"uri":"matrix://notes"`, "ReadResourceResult"},
		{"prompts/list", ``, "ListPromptsResult"},
		{"prompts/get", `"name":"greeting"`, "GetPromptResult"},
		{"tools/call", `"name":"missing"`, "JSONRPCErrorResponse"},
		{"resources/read", `"uri":"matrix://missing"`, "JSONRPCErrorResponse"},
		{"no/such", ``, "JSONRPCErrorResponse"},
	}
	own := map[results.Revision][]healthyCase{
		results.Legacy: {
			{"initialize", `"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"t","version":"1"}`, "InitializeResult"},
			{"ping", ``, "EmptyResult"},
			{"server/discover", ``, "JSONRPCErrorResponse"},
		},
		results.Modern: {
			{"server/discover", ``, "DiscoverResult"},
			{"subscriptions/listen", `"notifications":{"toolsListChanged":true}`, "SubscriptionsAcknowledgedNotification"},
		},
	}
	for revision, first := range own {
		check := officialSchema(t, revision)
		check("JSONRPCErrorResponse", string(streamable.SessionNotFound().Body))
		server := spawnShim(t, startTestCell(t, "server: {page-size: 2, tools: [{name: typed, outputSchema: {type: object}}]}", results.Stdio, revision))
		for _, test := range append(first, common...) {
			if revision == results.Modern {
				test.params = strings.TrimPrefix(test.params+","+modernMeta, ",")
			}
			reply := server.ask(fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":%q,"params":{%s}}`, test.method, test.params))
			if check("JSONRPCMessage", reply); strings.HasSuffix(test.definition, "Result") {
				reply = strings.TrimSuffix(strings.TrimPrefix(reply, `{"jsonrpc":"2.0","id":1,"result":`), "}\n")
			}
			check(test.definition, reply)
		}
	}
}

func TestTheLegacyEndpoint(t *testing.T) {
	cell := startTestCell(t, "", results.HTTP, results.Legacy)
	request := legacySession(t, cell)
	older := exchange(t, http.MethodPost, cell.URL, strings.Replace(initializeRequest, "2025-11-25", "2025-03-26", 1))
	for i, test := range []struct {
		got    exchanged
		status int
		body   string
	}{
		{older, 200, `"protocolVersion":"2025-03-26"`},
		{exchange(t, http.MethodPost, cell.URL, `{"jsonrpc":"2.0","id":1,"method":"server/discover","params":{`+modernMeta+`}}`), 400, ""},
		{exchange(t, http.MethodPost, cell.URL, workRequest), 400, `"id":1,"error":{"code":-32600,"message":"Bad Request: no session id"`},
		{exchange(t, http.MethodPost, cell.URL+"/else", workRequest), 404, ""},
		{request(http.MethodPost, `{"jsonrpc":"2.0","method":"notifications/initialized"}`), 202, ""},
		{request(http.MethodPost, `{"jsonrpc":"2.0","id":5,"result":{}}`), 202, ""},
		{request(http.MethodPost, `{"jsonrpc":`), 400, "-32700"},
		{request(http.MethodPost, `[]`), 400, "-32600"},
		{request(http.MethodGet, ""), 405, ""},
		{request(http.MethodDelete, ""), 200, ""},
		{request(http.MethodPost, workRequest), 404, "-32001"},
	} {
		if test.got.status != test.status || !strings.Contains(test.got.body, test.body) || (test.body == "") != (test.got.body == "") {
			t.Errorf("request %d got %d %q, want %d with %q", i, test.got.status, test.got.body, test.status, test.body)
		}
	}
}

func TestTheModernEndpointChecksHeadersAndMapsStatuses(t *testing.T) {
	cell := startTestCell(t, "server: {tools: [{name: sql, inputSchema: {type: object, properties: {zone: {type: string, x-mcp-header: Zone}}}}]}", results.HTTP, results.Modern)
	post := func(method, params string, headers ...string) exchanged {
		body := fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":%q,"params":{%s}}`, method, params)
		return exchange(t, http.MethodPost, cell.URL, body, append([]string{rpc.VersionHeader, "2026-07-28", "Mcp-Method", method}, headers...)...)
	}
	sql := `"name":"sql","arguments":{"zone":"é"},` + modernMeta
	for i, test := range []struct {
		got    exchanged
		status int
		body   string
	}{
		{post("tools/call", sql, "Mcp-Name", "sql", "Mcp-Param-Zone", "=?base64?w6k=?="), 200, `"resultType":"complete"`},
		{post("tools/call", sql, "Mcp-Name", "sql"), 400, "-32020"},
		{post("tools/call", sql, "Mcp-Name", "work", "Mcp-Param-Zone", "=?base64?w6k=?="), 400, "-32020"},
		{post("tools/list", modernMeta, "Mcp-Method", "prompts/list"), 400, "-32020"},
		{post("tools/list", modernMeta, rpc.VersionHeader, "2025-11-25"), 400, "-32020"},
		{post("tools/list", ""), 400, "-32602"},
		{post("tools/list", strings.Replace(modernMeta, "2026-07-28", "2099-01-01", 1), rpc.VersionHeader, "2099-01-01"), 400, "-32022"},
		{post("ping", modernMeta), 404, "-32601"},
		{exchange(t, http.MethodPost, cell.URL, initializeRequest), 400, `"supported":["2026-07-28"]`},
		{exchange(t, http.MethodGet, cell.URL, ""), 405, ""},
		{exchange(t, http.MethodDelete, cell.URL, ""), 405, ""},
	} {
		if test.got.status != test.status || !strings.Contains(test.got.body, test.body) || test.got.header.Get(rpc.SessionHeader) != "" {
			t.Errorf("request %d got %d %q, want %d with %q", i, test.got.status, test.got.body, test.status, test.body)
		}
	}
}

// FuzzClientInput checks that whatever a client posts, the server answers with JSON or with nothing, and stays well.
func FuzzClientInput(f *testing.F) {
	for _, seed := range []string{initializeRequest, workRequest, `{"jsonrpc":"2.0","id":1.5,"method":"tools/list","params":{` + modernMeta + `}}`,
		`{"jsonrpc":"2.0","id":{},"method":"ping"}`, `{"jsonrpc":"2.0","id":1,"method":"notifications/cancelled"}`, `[1]`, "\xff"} {
		f.Add(seed)
	}
	cell := startTestCell(f, "server: {replies: json, stateless: true}", results.HTTP, results.Legacy)
	f.Fuzz(func(t *testing.T, input string) {
		got := exchange(t, http.MethodPost, cell.URL, input)
		if _, err := jsonschema.UnmarshalJSON(strings.NewReader(got.body)); got.err != nil || got.status >= 500 || (err != nil && got.body != "") {
			t.Errorf("got %d %q, %v", got.status, got.body, got.err)
		}
	})
}
