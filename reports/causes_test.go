package reports_test

import (
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// onPython has cells of the Python SDK: three that its causes explain, and one that none does.
func onPython() *results.Results {
	r := withHarmsSought(run("large-reply", "disconnect-before-reply", "stream-cut", "status-502-html", "wire-odd"))
	edit(r, "alpha", func(c *results.Cell) { c.Client = "python@2.1.0" })
	r.Clients[1] = results.Client{ID: "python@2.1.0", Adapter: "python", Version: "2.1.0"}
	edit(r, "large-reply python http", suffering(results.HarmLostReply))
	edit(r, "disconnect-before-reply python http 2025", suffering(results.HarmDeadClient))
	edit(r, "wire-odd python stdio 2025", suffering(results.HarmStall))
	edit(r, "status-502-html python", func(c *results.Cell) { c.Steps[0].Outcome = results.Error })
	edit(r, "status-502-html beta", unjudged(results.Skip, "it cannot"))
	return r
}

func TestTheOverviewSaysWhatEverydayEventsCost(t *testing.T) {
	overview := strings.ReplaceAll(string(reports.Pages(onPython(), nil)["README.md"]), "\u00a0", " ")
	holds(t, overview, "| A gateway gives 502 | A connection drops | A reply is large |",
		"(clients/python.md) | ⚪ one call fails | 🔶 all later calls fail (2025-11-25) | 🔶 the reply is lost |",
		"(clients/beta.md) | ⬜ not tested | ✅ works | ✅ works |")
	lacks(t, overview, "A token expires")
}

func TestAClientsPageHasItsCausesWorstFirst(t *testing.T) {
	page, err := reports.ClientPage(onPython(), "python")
	check(t, err)
	holds(t, page, "### 1. One refused or dropped connection ends the client", "### 2. A reply of more than 1 MiB", "**Remedy (proved):**",
		"max_sse_event_size=", "Details of the lost-reply.", "`mcp-matrix repro large-reply --sdk python@2.1.0 --transport http --revision 2025-11-25`",
		"python-sdk/issues/3522", "## Cells that no cause explains", "wire-odd")
	if _, err := reports.ClientPage(onPython(), "pyton"); err == nil || !strings.Contains(err.Error(), "python@2.1.0") {
		t.Errorf("an unknown client gives %v", err)
	}
}

func TestAClientThatAvoidsItsSDKsCauseIsNotBlamedForIt(t *testing.T) {
	const title = "stays dead once its session has expired"
	r := withHarmsSought(run("session-expired", "new-session-refused-once"))
	edit(r, "alpha", func(c *results.Cell) { c.Client = "app@1.0.0" })
	r.Clients[1] = results.Client{ID: "app@1.0.0", Adapter: "app", Version: "1.0.0", BuiltOn: results.BaseSDK{Adapter: "typescript"}}
	edit(r, "new-session-refused-once app http 2025", suffering(results.HarmDeadClient))
	page, err := reports.ClientPage(r, "app")
	check(t, err)
	lacks(t, page, title)
	holds(t, page, "## Cells that no cause explains")

	edit(r, "session-expired app http 2025", suffering(results.HarmDeadClient))
	page, err = reports.ClientPage(r, "app")
	check(t, err)
	holds(t, page, title)
}

func TestTheTerminalEndsWithCausesAndWhatToDo(t *testing.T) {
	_, end, _ := strings.Cut(reports.Terminal(onPython(), false), "Causes, worst first")
	holds(t, end, "1. One refused or dropped connection", "max_sse_event_size", "No known cause for 1 cell, in wire-odd.",
		"What to do next", "mcp-matrix repro disconnect-before-reply --sdk python@2.1.0")
}

func TestAUsersScenarioWithACatalogueIDGetsNoCause(t *testing.T) {
	r := onPython()
	r.Scenarios[0].File = "large-reply.yaml"
	lacks(t, reports.Terminal(r, false), "max_sse_event_size")
}
