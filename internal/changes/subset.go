package changes

import (
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// OfAdapters copies results with only the clients of some adapters, whether or not they ran.
func OfAdapters(r *results.Results, adapters []string) *results.Results {
	wanted := func(client string) bool { return slices.Contains(adapters, resultset.AdapterOf(client)) }
	subset := resultset.OfClients(r, wanted)
	subset.NotRun = lists.Filter(r.NotRun, func(n results.NotRun) bool { return wanted(n.Client) })
	return subset
}

func ofCases(r *results.Results, cases []runner.Case) *results.Results {
	wanted := map[results.Key]bool{}
	for _, c := range cases {
		wanted[c.Key("")] = true
	}
	return resultset.OfCells(r, func(cell results.Cell) bool { return wanted[resultset.WithoutClient(cell.Key)] })
}
