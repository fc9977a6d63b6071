package reports

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// ReproCommand is the shell command that runs one cell again and prints its timeline.
func ReproCommand(r *results.Results, cell results.Cell) string {
	s, client := results.Scenario{ID: cell.Scenario}, results.Client{ID: cell.Client}
	if i := slices.IndexFunc(r.Scenarios, func(s results.Scenario) bool { return s.ID == cell.Scenario }); i >= 0 {
		s = r.Scenarios[i]
	}
	if i := slices.IndexFunc(r.Clients, func(c results.Client) bool { return c.ID == cell.Client }); i >= 0 {
		client = r.Clients[i]
	}
	return repro(s, variantOf(cell), client)
}

func (m *matrix) repro(cell results.Cell) string {
	return repro(m.byID[cell.Scenario].Scenario, variantOf(cell), m.clientByID[cell.Client])
}

func (g group) repro() string { return repro(g.scenario.Scenario, g.shared(), g.client) }

// repros covers groups of one scenario with few commands. A client with flags of its own shares
// none, since a flag such as --with would reach the others too.
func repros(groups []group) []string {
	sharing := groupBy(groups, func(g group) string {
		if len(g.client.Flags) > 0 {
			return g.repro()
		}
		return g.shared().String()
	})
	return each(sharing, func(same []group) string {
		return repro(same[0].scenario.Scenario, same[0].shared(), each(same, func(g group) results.Client { return g.client })...)
	})
}

// repro leaves out the transport or the revision when that is empty, which selects both.
func repro(s results.Scenario, v variant, clients ...results.Client) string {
	target := cmp.Or(s.File, s.ID)
	if strings.HasPrefix(s.File, "-") {
		target = "./" + target
	}
	words := []string{"mcp-matrix", "repro", target}
	for _, client := range clients {
		if len(client.Flags) == 0 {
			words = append(words, "--sdk", client.ID)
		}
		words = append(words, client.Flags...)
	}
	if v.transport != "" {
		words = append(words, "--transport", string(v.transport))
	}
	if v.revision != "" {
		words = append(words, "--revision", string(v.revision))
	}
	return strings.Join(each(words, escape.Shell), " ")
}
