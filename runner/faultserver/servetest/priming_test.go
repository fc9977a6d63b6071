package servetest

import (
	"net/http"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/faultserver"
)

func TestOnlyHealthyRepliesWithoutAScenarioArePrimed(t *testing.T) {
	plain := wireTo(t, serveHTTP(t, faultserver.Options{}), results.Legacy)
	scripted := wireTo(t, serveHTTP(t, faultserver.Options{Scenario: scenario("")}), results.Legacy)
	modern := wireTo(t, plain.url, results.Modern)
	post := func(w *wire, version, body string) string {
		request := w.request(http.MethodPost, body)
		request.Header.Set(rpc.VersionHeader, version)
		return fetch(request).body
	}
	const unprimed = "event: message\n"
	for _, test := range []struct{ name, got, start string }{
		{"initialize", post(plain, "2025-11-25", initialize), "id: stream-1\ndata: \n\n" + unprimed},
		{"a call", post(plain, "2025-11-25", plain.callOf(1, "ping", "{}")), "id: stream-2\ndata: \n\n" + unprimed},
		{"an older initialize", post(plain, "2025-11-25", strings.Replace(initialize, "2025-11-25", "2025-06-18", 1)), unprimed},
		{"an older call", post(plain, "2025-06-18", plain.callOf(1, "ping", "{}")), unprimed},
		{"a newer call", post(modern, "2026-07-28", modern.callOf(1, "ping", "{}")), unprimed},
		{"a fault", post(plain, "2025-11-25", plain.callOf(1, "duplicate_response", "{}")), unprimed},
		{"a scenario", post(scripted, "2025-11-25", scripted.callOf(1, "ping", "{}")), unprimed},
	} {
		if !strings.HasPrefix(test.got, test.start) {
			t.Errorf("%s got %q, which should begin with %q", test.name, test.got, test.start)
		}
	}
}
