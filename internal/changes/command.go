package changes

import (
	"cmp"
	"slices"

	"al.essio.dev/pkg/shellescape"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Command is the compare command that runs some scenarios of r on two clients.
func Command(before, after results.Client, r *results.Results, ids []string) string {
	const mostNamed = 16
	oldSpec, _ := before.Spec()
	newSpec, flags := after.Spec()
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	targets := lists.Map(ids, func(id string) string { return cmp.Or(resultset.Scenario(r, id).File, id) })
	// With no scenario named, it takes the whole catalogue.
	if len(targets) > mostNamed && !slices.ContainsFunc(r.Scenarios, func(s results.Scenario) bool { return s.File != "" }) {
		targets = nil
	}
	return shellescape.QuoteCommand(slices.Concat([]string{"mcp-matrix", "compare", oldSpec, newSpec}, flags, targets))
}
