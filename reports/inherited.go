package reports

import (
	"cmp"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const inheritedMeaning = "A cell is inherited when the SDK that the client is built on does the same by itself. " +
	"It is counted once, for that SDK; a count such as 1 (+3) means one cell of the client's own and three inherited."

// findInherited notes each cell whose findings and harms are those of the SDK beneath its client.
func (m *matrix) findInherited() {
	for _, client := range m.clients {
		bases := m.basesOf(client)
		for _, cell := range lists.Filter(m.byClient[client.ID], troubled) {
			s := m.byID[cell.Scenario]
			if i := slices.IndexFunc(bases, func(base results.Client) bool { return sameAsBase(cell, s.cell(base.ID, variantOf(cell))) }); i >= 0 {
				s.inherited[cell.Key] = "inherited from " + bases[i].ID + otherRelease(client.BuiltOn, bases[i])
			}
		}
	}
}

// basesOf lists the clients that test the SDK beneath a client. The release that it installed, if that ran, is the only one.
func (m *matrix) basesOf(client results.Client) []results.Client {
	// Clients that claim to be built on each other would have their cells counted for neither.
	if client.BuiltOn.Adapter == "" || m.restsOn(client, adapterOf(client), map[string]bool{}) {
		return nil
	}
	bases := m.clientsOf(client.BuiltOn.Adapter)
	if exact := lists.Filter(bases, func(base results.Client) bool { return otherRelease(client.BuiltOn, base) == "" }); len(exact) > 0 {
		return exact
	}
	return bases
}

func (m *matrix) clientsOf(adapter string) []results.Client {
	return lists.Filter(m.clients, func(c results.Client) bool { return adapterOf(c) == adapter })
}

// restsOn reports whether a client is built on an adapter's SDK, directly or through others.
func (m *matrix) restsOn(client results.Client, adapter string, visited map[string]bool) bool {
	base := client.BuiltOn.Adapter
	if base == "" || visited[base] {
		return false
	}
	visited[base] = true
	return base == adapter || slices.ContainsFunc(m.clientsOf(base), func(c results.Client) bool { return m.restsOn(c, adapter, visited) })
}

// otherRelease is empty when base is the plain release that was installed, and else says that it is not.
func otherRelease(installed results.BaseSDK, base results.Client) string {
	if base.ID == installed.Adapter+"@"+installed.Version {
		return ""
	}
	return ", although built on " + installedName(installed)
}

func installedName(sdk results.BaseSDK) string {
	if sdk.Adapter == "" {
		return ""
	}
	return join(" ", cmp.Or(sdk.Package, sdk.Adapter), cmp.Or(sdk.Version, "(release unknown)"))
}

// sameAsBase allows for what any library does with its SDK's failure: it may log it, and hand it to a model as a tool error.
func sameAsBase(cell, base results.Cell) bool {
	cell.Steps = slices.Clone(cell.Steps)
	for i, step := range lists.Head(base.Steps, len(cell.Steps)) {
		if cell.Steps[i].Outcome == results.ToolError && (step.Outcome == results.Error || step.Outcome == results.Timeout) {
			cell.Steps[i].Outcome = step.Outcome
		}
	}
	cell.Diagnostics = base.Diagnostics
	return len(cellcmp.Differences(cell, base)) == 0
}

// inheritance says from which client a group is inherited. It is empty for a client's own.
func (g group) inheritance() string { return g.scenario.inherited[g.first().Key] }

func (m *matrix) inheritedSentence(c results.Cell) string {
	return wrapped("This cell is ", m.byID[c.Scenario].inherited[c.Key], ".")
}
