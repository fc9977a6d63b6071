package servetest

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/faultserver"
)

func TestTheClientIsToldOfAMessageThatIsTooLarge(t *testing.T) {
	testenv.From(t, testenv.Standard)
	faults := scenario("faults: [{do: [{reply: {pad: 2MiB, replace: {x: " + strings.Repeat("z", 100) + "}}}]}]")
	w := dial(t, faultserver.Options{Scenario: faults}, results.Stdio, results.Legacy)
	w.call(1, "work", "{}")
	w.expect(`"id":1,`, `"code":-32603`, "limit of 128MiB")
}

func TestNoEditOrExpansionMultipliesAMessageBeyondTheLimit(t *testing.T) {
	testenv.From(t, testenv.All)
	// The reply echoes a marker of 1 MiB.
	many := strings.Repeat("${reply}", 200)
	var assignments strings.Builder
	for i := range 200 {
		fmt.Fprintf(&assignments, `/k%d: "${reply}", `, i)
	}
	for name, action := range map[string]string{
		"replace in padding":   `{reply: {pad: 64MiB, replace: {x: ` + strings.Repeat("z", 100) + `}}}`,
		"replace upon replace": `{reply: {replace: {"@": "##########", "#": "%%%%%%%%%%", "%": "&&&&&&&&&&"}}}`,
		"replace by the reply": `{reply: {replace: {"@": "${reply}"}}}`,
		"line ends to frame":   `{reply: {pad: 32MiB, replace: {x: "\n"}}}`,
		"many assignments":     `{reply: {set: {` + assignments.String() + `}}}`,
		"many values":          `{send: [` + strings.Repeat(`"${reply}", `, 200) + `]}`,
		"raw text":             `{raw: "` + many + `"}`,
		"an event's id":        `{event: {id: "` + many + `"}}`,
		"a header":             `{http: {status: 200, headers: {Big: "` + many + `"}}}`,
		"repeated ids":         `{repeat: {times: 200, do: [{send: {id: "${reply}", method: ping}}]}}`,
	} {
		t.Run(name, func(t *testing.T) {
			options, notes := watching(faultserver.Options{Scenario: scenario("transports: [http]\nfaults: [{do: [" + action + "]}]")}, results.EventServer)
			w := wireTo(t, serveHTTP(t, options), results.Legacy)
			response, err := http.DefaultClient.Do(w.request(http.MethodPost, w.callOf(1, "work", `{"marker":"`+strings.Repeat("@", 1<<20)+`"}`)))
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = response.Body.Close() }()
			must(io.Copy(io.Discard, response.Body))
			contains(t, receive(t, notes).Text, "limit of 128MiB")
		})
	}
}
