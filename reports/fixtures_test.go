package reports_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/results"
)

var update = flag.Bool("update", false, "rewrite the files in testdata")

const (
	alpha = "alpha@1.0.0"
	beta  = "beta@2.0.0"
)

func passing(scenario, client string) []results.Cell {
	var cells []results.Cell
	for _, transport := range results.Transports() {
		for _, revision := range results.Revisions() {
			cells = append(cells, results.Cell{
				Key:     results.Key{Scenario: scenario, Client: client, Transport: transport, Revision: revision},
				Verdict: results.Pass, Recovery: results.Intact, Steps: []results.Step{{Name: "work", Outcome: results.Result}},
			})
		}
	}
	return cells
}

// run is two invented clients that pass the named scenarios everywhere.
func run(scenarios ...string) *results.Results {
	r := &results.Results{
		Format: results.Format, Runner: results.Runner{Version: "0.1.0", Platform: "linux/amd64", Backend: "1.9.1"},
		Clients: []results.Client{
			{ID: beta, Adapter: "beta", Version: "2.0.0", Package: "beta-sdk", Toolchain: "Beta 9", Harness: "h"},
			{ID: alpha, Adapter: "alpha", Version: "1.0.0", Package: "alpha-sdk", Toolchain: "Alpha 3", Harness: "h"},
		},
		Rules: []results.Rule{
			{ID: "no-crash", Text: "A client does not crash.", Levels: map[results.Revision]results.Level{results.Legacy: results.Must, results.Modern: results.Must}},
			{
				ID: "answer-ping", Text: "A client answers a ping.", Levels: map[results.Revision]results.Level{results.Legacy: results.Must, results.Modern: results.Unspecified},
				Links: map[results.Revision]string{results.Legacy: "https://example.com/ping"},
			},
		},
	}
	for _, id := range scenarios {
		family, _, _ := strings.Cut(id, "-")
		r.Scenarios = append(r.Scenarios, results.Scenario{ID: id, Family: family, Title: "Title of " + id, Digest: "d"})
		r.Cells = slices.Concat(r.Cells, passing(id, alpha), passing(id, beta))
	}
	return r
}

// edit changes the cells whose key holds every word.
func edit(r *results.Results, words string, change func(*results.Cell)) {
	for i, cell := range r.Cells {
		if !slices.ContainsFunc(strings.Fields(words), func(word string) bool { return !strings.Contains(cell.String(), word) }) {
			change(&r.Cells[i])
		}
	}
}

func unjudged(verdict results.Verdict, reason string) func(*results.Cell) {
	return func(c *results.Cell) { *c = results.Cell{Key: c.Key, Verdict: verdict, Reason: reason} }
}

func breaking(rule string, level results.Level, outcome results.Outcome) func(*results.Cell) {
	return func(c *results.Cell) {
		c.Verdict, c.Steps = level.WhenBroken(), []results.Step{{Name: "work", Outcome: outcome, Message: "it went wrong"}}
		c.Findings = []results.Finding{{Rule: rule, Level: level, Expected: "a result", Seen: string(outcome)}}
	}
}

// mixed has one of everything that a report must tell.
func mixed() *results.Results {
	r := run("control", "wire-cut", "wire-twice", "wire-flaky", "server-ping", "server-junk")
	r.NotRun = []results.NotRun{{Client: "gamma@3.0.0", Cause: "gammac is not on PATH", Cure: "install Gamma"}}
	r.Scenarios[4].Rules, r.Scenarios[4].References = []string{"answer-ping"}, []string{"https://github.com/example/beta/issues/7"}
	edit(r, "wire-cut beta http", breaking("recovery", results.Unspecified, results.Timeout))
	edit(r, "wire-cut beta http", func(c *results.Cell) { c.Recovery = results.NewClient })
	edit(r, "wire-twice alpha", func(c *results.Cell) {
		c.Diagnostics = []results.Diagnostic{{Channel: results.Callback, Message: "unknown id"}}
	})
	edit(r, "wire-flaky alpha stdio 2025", func(c *results.Cell) {
		unjudged(results.Inconclusive, "repeats disagreed")(c)
		c.Behaviours = []results.Behaviour{{Count: 2, Verdict: results.Pass, Outcomes: "work: result"}, {Count: 1, Verdict: results.Warn, Outcomes: "work: hang"}}
	})
	edit(r, "wire-flaky beta", breaking("request-timeout", results.Should, results.Hang))
	edit(r, "server-ping beta 2025", breaking("answer-ping", results.Must, results.Error))
	edit(r, "server-ping beta 2026", unjudged(results.Skip, "it does not speak 2026-07-28"))
	edit(r, "server-junk alpha stdio", breaking("no-crash", results.Must, results.Crash))
	r.Cells = r.Cells[:len(r.Cells)-1]
	return r
}

// large is the size of a published report, with more findings and longer messages than real clients give.
func large() *results.Results { return withClients(9) }

func withClients(clients int) *results.Results {
	r := run()
	r.Clients = nil
	for c := range clients {
		r.Clients = append(r.Clients, results.Client{ID: fmt.Sprintf("client-number-%d@1.20.0", c), Adapter: fmt.Sprint("client-number-", c)})
	}
	for s := range 140 {
		id := fmt.Sprint("a-scenario-with-a-long-name-", s)
		r.Scenarios = append(r.Scenarios, results.Scenario{ID: id, Family: fmt.Sprint("family-", s%10), Title: strings.Repeat("title ", 10), Rules: []string{"answer-ping"}})
		for c, client := range r.Clients {
			cells := passing(id, client.ID)[:[]int{4, 4, 2, 1}[s%4]]
			for i := range cells {
				if n := s*7 + c*5 + i/2; n%4 == 0 {
					breaking("answer-ping", results.Levels()[n%5], results.Outcomes()[n%7])(&cells[i])
					cells[i].Steps[0].Message = strings.Repeat("message ", 15) + client.ID
				}
			}
			r.Cells = append(r.Cells, cells...)
		}
	}
	return r
}

func transcriptOf(results.Key) results.Transcript {
	return results.Transcript{
		{At: 1, Type: results.EventStep, Step: "work", Text: "call work"},
		{At: 2, Type: results.EventReceive, Exchange: 1, Verb: "POST", Path: "/mcp", Text: `{"id":1,"method":"tools/call","params":{"name":"work"}}`,
			Headers: map[string]string{"Authorization": "Bearer s3cr3t-token", "Mcp-Session-Id": "session-1", "User-Agent": "beta"}},
		{At: 2.5, Type: results.EventFault, Exchange: 1, Fault: "ping"},
		{At: 3, Type: results.EventHead, Exchange: 1, Fault: "ping", Status: 200, Headers: map[string]string{"Content-Type": "text/event-stream"}},
		{At: 4, Type: results.EventSend, Exchange: 1, Fault: "ping", Text: "data: {\"id\":\"p\",\"method\":\"ping\"}\n\n"},
		{At: 5, Type: results.EventDiagnostic, Channel: results.Log, Text: "token s3cr3t-token refused in /home/ada/sdk/client.py"},
		{At: 6, Type: results.EventOutcome, Step: "work", Outcome: results.Error, Text: "it went wrong"},
		{At: 7, Type: results.EventProbe},
		{At: 8, Type: results.EventOutcome, Step: "probe", Outcome: results.Result},
	}
}

func golden(t *testing.T, name string, got []byte) {
	t.Helper()
	path := filepath.Join("testdata", name)
	if *update {
		if err := os.WriteFile(path, got, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got, bytes.ReplaceAll(want, []byte("\r\n"), []byte("\n"))) {
		t.Errorf("%s differs; go test ./reports -update rewrites it. Got:\n%s", path, got)
	}
}

func holds[Text string | []byte](t *testing.T, text Text, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(string(text), part) {
			t.Errorf("%q is missing from:\n%.6000s", part, text)
		}
	}
}

func lacks[Text string | []byte](t *testing.T, text Text, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if before, after, found := strings.Cut(string(text), part); found {
			t.Errorf("found %q in: %q", part, before[max(len(before)-80, 0):]+part+after[:min(len(after), 80)])
		}
	}
}
