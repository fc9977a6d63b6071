package reports_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	unruly = "a|b ``` </script><img src=x> [l](//x) **b**\n# h\x1b[2J\u202e;end"
	// tamed is how it reads.
	tamed = "a|b ``` </script><img src=x> [l](//x) **b** # h\\x1b[2J\\u202e;end"
)

// unrulyRun has markup in every field that is not of a fixed vocabulary.
func unrulyRun() *results.Results {
	const u = unruly
	r := run("control", u)
	r.Runner = results.Runner{Version: u, Platform: u, Backend: u}
	r.Clients[0] = results.Client{ID: u, Adapter: u, Version: u, Toolchain: u, Title: u, Package: u, Repository: "javascript:x", Runtime: u, Flags: []string{u}, Dependencies: map[string]string{u: u}}
	r.Clients[0].BuiltOn, r.Clients[0].HarnessNotes = results.BaseSDK{Adapter: "alpha", Package: u, Version: u}, []string{u}
	r.NotRun = []results.NotRun{{Client: u + "2", Cause: u, Cure: u}}
	r.Rules[0] = results.Rule{ID: u, Text: u, Links: map[results.Revision]string{results.Legacy: "https://example.com/)<img src=x>"}}
	r.Scenarios[1] = results.Scenario{ID: u, Family: "../" + u, Title: u, Description: u, References: []string{u, "javascript:x"}, Rules: []string{u}, File: u}
	edit(r, beta, func(c *results.Cell) {
		c.Client, c.Verdict, c.Negotiated, c.Notes = u, results.Fail, u, []string{u}
		c.Steps = []results.Step{{Name: u, Outcome: results.Error, Message: u}}
		c.Diagnostics = []results.Diagnostic{{Channel: results.Log, Message: u}}
		c.Findings = []results.Finding{{Rule: u, Level: results.Must, Expected: u, Seen: u}, {Rule: u, Level: results.Must, Text: u}}
		c.Harms, c.HarmDetails = []results.Harm{results.HarmLeak}, map[results.Harm]string{results.HarmLeak: u}
	})
	// The first client inherits this cell.
	for _, cell := range r.Cells {
		if cell.Client == u && cell.Scenario == results.Control && cell.Transport == results.Stdio {
			cell.Client = alpha
			edit(r, cell.String(), func(c *results.Cell) { *c = cell })
		}
	}
	edit(r, "alpha http", func(c *results.Cell) {
		unjudged(results.Inconclusive, u)(c)
		c.Behaviours = []results.Behaviour{{Count: 1, Verdict: results.Pass, Outcomes: u}}
	})
	return r
}

func unrulyTranscript(key results.Key) results.Transcript {
	const u = unruly
	events := transcriptOf(key)
	for i, e := range events {
		events[i] = results.Event{Type: e.Type, Step: u, Fault: u, Verb: u, Path: u, Stream: u, Text: u, Headers: map[string]string{u: "x", "Location": u}}
	}
	return events
}

// rendered is Markdown as GitHub's dialect has it, with raw HTML let through.
func rendered(t *testing.T, markdown []byte) string {
	t.Helper()
	var out bytes.Buffer
	renderer := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	if err := renderer.Convert(markdown, &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func xmlCharacters(t *testing.T, document []byte) string {
	t.Helper()
	var text strings.Builder
	for decoder := xml.NewDecoder(bytes.NewReader(document)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return text.String()
		} else if err != nil {
			t.Fatal(err)
		}
		if characters, ok := token.(xml.CharData); ok {
			text.Write(characters)
		}
	}
}

func TestOutsideTextStaysText(t *testing.T) {
	r := unrulyRun()
	all := everyReport(r, unrulyTranscript)
	before := unrulyRun()
	edit(before, "stdio", func(c *results.Cell) { c.Verdict = results.Pass })
	comparison := compare(t, before, r)
	all["comparison.md"], all["comparison.txt"] = comparison.Markdown(), []byte(comparison.Terminal(false))
	all["timeline.txt"] = []byte(reports.Timeline(unrulyTranscript(results.Key{}), false))
	for name, text := range all {
		t.Run(name, func(t *testing.T) {
			if !regexp.MustCompile(`^(\w+/)?\w[\w@.+-]*$`).MatchString(name) {
				t.Error("the file's name is not safe")
			}
			lacks(t, text, "\x1b", "\u202e", "\n# h")
			switch path.Ext(name) {
			case ".md":
				lacks(t, rendered(t, text), "<img src=x", "</script>", `href="//x"`, "<strong>b<", `href="javascript`)
			case ".xml", ".svg":
				lacks(t, text, "<img")
				xmlCharacters(t, text)
			case ".html":
				lacks(t, text, "<img")
			}
		})
	}
	holds(t, xmlCharacters(t, all["junit.xml"]), tamed)
	holds(t, xmlCharacters(t, all["matrix.svg"]), "Not run: "+tamed)
	inHTML := strings.NewReplacer("<", "&lt;", ">", "&gt;").Replace(tamed)
	holds(t, rendered(t, all["report.md"]), "<td>"+inHTML+": error<br><sub><code>"+inHTML+"</code></sub></td>\n<td>log<br>")
	_, diagram, _ := strings.Cut(string(all["issue.md"]), "```mermaid\n")
	diagram, _, _ = strings.Cut(diagram, "\n```")
	holds(t, diagram, "A->>C: a#124;b #96;#96;#96; #60;/script#62;")
	lacks(t, regexp.MustCompile(`#\d+;`).ReplaceAllString(diagram, ""), ";", "<", "#", "`")
}
