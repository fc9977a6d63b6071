package reports_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func reproduced() *results.Results {
	r := run("control", "server-ping")
	r.Cells = slices.DeleteFunc(r.Cells, func(c results.Cell) bool { return c.Transport != results.HTTP || c.Revision != results.Legacy })
	r.Scenarios[1].File = "/home/ada/bugs/server-ping.yaml"
	edit(r, "server-ping alpha", breaking("answer-ping", results.Must, results.Error))
	return r
}

func TestIssue(t *testing.T) {
	r := withHarmsSought(reproduced())
	edit(r, "server-ping alpha", suffering(results.HarmLostReply))
	edit(r, "server-ping alpha", func(c *results.Cell) {
		c.Findings[0].Text = "The server pings. The client failed; it should have answered."
	})
	golden(t, "issue.md", reports.Issue(r, transcriptOf))
}

func TestIssueMentionsNobody(t *testing.T) {
	r := reproduced()
	edit(r, "server-ping alpha", func(c *results.Cell) { c.Findings[0].Text = "It died in @scope/sdk." })
	holds(t, reports.Issue(r, nil), "`It died in @scope/sdk.`")
}

func TestIssueSaysWhenNoRuleBinds(t *testing.T) {
	for _, breach := range []func(*results.Cell){
		breaking("no-crash", results.Must, results.Crash), breaking("", results.Must, results.Error), breaking("answer-ping", results.Unspecified, results.Error),
	} {
		r := reproduced()
		edit(r, "server-ping alpha", breach)
		holds(t, reports.Issue(r, nil), "No rule of the specification binds")
		lacks(t, reports.Issue(r, nil), "MUST")
	}
}

func TestWhatIsSharedHoldsNoSecretOrHomeFolder(t *testing.T) {
	for private, shown := range map[string]string{
		"got s3cr3t-token":                      "got redacted-1",
		"at file:///home/ada/a.js":              "at file://~/a.js",
		"(/Users/ada/a.py)":                     "(~/a.py)",
		"/root/.cache and /rooted":              "~/.cache and /rooted",
		`C:\Users\ada lovelace\a.cs`:            `~\a.cs`,
		`"C:\\Users\\ada\\a.cs"`:                `"~\\a.cs"`,
		"https://ada:pw@example.com/home/page/": "https://example.com/home/page/",
	} {
		r := reproduced()
		r.Clients[1].Flags = []string{"--sdk", private}
		edit(r, "server-ping alpha", func(c *results.Cell) { c.Steps[0].Message, c.Findings[0].Seen = private, private })
		issue := reports.Issue(r, transcriptOf)
		holds(t, issue, "Seen: `"+shown+"`")
		lacks(t, issue, "s3cr3t", "ada")
	}
	lacks(t, reports.Timeline(transcriptOf(results.Key{}), true), "s3cr3t", "ada")
}

func TestALongTranscriptKeepsItsFaultAndItsEnd(t *testing.T) {
	long := func(key results.Key) results.Transcript {
		noise := slices.Repeat(results.Transcript{{Type: results.EventSend, Text: strings.Repeat("x", 2000), Size: 4 << 20}}, 1000)
		events := transcriptOf(key)
		return slices.Concat(noise, events[:5], noise, events[5:])
	}
	issue := reports.Issue(reproduced(), long)
	for _, text := range []string{string(issue), reports.Timeline(long(results.Key{}), false)} {
		holds(t, text, "ping takes over", "work ends (error)", "probe ends (result)", " events left out", "(4194304 bytes in all)")
	}
	if len(issue) > 65536/2 {
		t.Errorf("the issue has %d bytes", len(issue))
	}
}

func TestDrippedBytesShareALine(t *testing.T) {
	var dripped results.Transcript
	for _, char := range "{\"id\":1}\n" {
		dripped = append(dripped, results.Event{Type: results.EventSend, Text: string(char)})
	}
	holds(t, reports.Timeline(dripped, false), `{"id":1}\n`)
}
