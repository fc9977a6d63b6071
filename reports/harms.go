package reports

import (
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	harmsIntroduction = "A verdict says what the specification thinks of a client's behaviour. A harm is what that behaviour costs the application. " +
		"A cell with any verdict can have harms."
	noHarmFound = "No harm was found in the cells that were judged."
)

func harmMeaning(harm results.Harm) string {
	return map[results.Harm]string{
		results.HarmCrash:       "the application's process ends",
		results.HarmWrongAnswer: "a caller gets a result that the server did not give to its request",
		results.HarmSecretSent:  "a credential is sent to another origin",
		results.HarmRanTwice:    "one call reaches the tool twice, and the server had not refused the first",
		results.HarmHang:        "a step goes on long after its deadline",
		results.HarmDeadClient:  "after one fault, later calls fail although the server is there and healthy",
		results.HarmLostReply:   "a valid reply arrived whole, and the caller did not get it",
		results.HarmStall:       "the caller waits out its deadline, although the client could know that no reply will come",
		results.HarmLoginAgain:  "the user is sent to log in, although a refresh would have served",
		results.HarmStorm:       "the client repeats a request or reconnects without a limit or a pause",
		results.HarmLeak:        "a process, a session or a connection is left over after close, or after a failed connect",
	}[harm]
}

// harmsOf lists the harms that any of the cells has, worst first.
func harmsOf(cells ...results.Cell) []results.Harm {
	return lists.Filter(results.Harms(), func(harm results.Harm) bool {
		return slices.ContainsFunc(cells, func(c results.Cell) bool { return slices.Contains(c.Harms, harm) })
	})
}

// harmRank is lowest for the worst harm, and highest for none.
func harmRank(c results.Cell) int {
	if len(c.Harms) == 0 {
		return len(results.Harms())
	}
	return slices.IndexFunc(results.Harms(), func(harm results.Harm) bool { return slices.Contains(c.Harms, harm) })
}

func harmNames(c results.Cell) string { return string(cellcmp.HarmsOf(c.Harms)) }

// harmDetail says what happened in this cell, or else what the harm means.
func harmDetail(c results.Cell, harm results.Harm) string {
	if detail := c.HarmDetails[harm]; detail != "" {
		return detail
	}
	return "It means that " + harmMeaning(harm) + "."
}

func harmLines(c results.Cell) []string {
	return lists.Map(harmsOf(c), func(harm results.Harm) string { return "Harm: " + string(harm) + ". " + harmDetail(c, harm) })
}

// harmsUnknown reports whether a cell was judged by a release that did not look for harms.
func harmsUnknown(c results.Cell) bool { return c.Verdict.Judged() && c.Harms == nil }

const harmsUnknownNotice = "Harms were not looked for: mcp-matrix 0.1.0 did not record them. Run again to see them."

// harmsCaveat keeps results without harms from being read as harmless. It is empty for results that have them.
func (m *matrix) harmsCaveat() string {
	if slices.ContainsFunc(m.cells, harmsUnknown) {
		return harmsUnknownNotice
	}
	return ""
}

// harmsAbsence says why a report lists no harm. It is empty when there are some to list.
func (m *matrix) harmsAbsence() string {
	if caveat := m.harmsCaveat(); caveat != "" || len(harmsOf(m.cells...)) > 0 {
		return caveat
	}
	return noHarmFound
}

// groupsWith lists the groups that have a harm, for each scenario that has any.
func (m *matrix) groupsWith(harm results.Harm) [][]group {
	return byScenario(lists.Filter(lists.FlatMap(m.scenarios, allGroups), func(g group) bool { return slices.Contains(g.first().Harms, harm) }))
}
