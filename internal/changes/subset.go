package changes

import (
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// OfCells copies results with only some of their cells, and the scenarios of those.
func OfCells(r *results.Results, wanted func(results.Cell) bool) *results.Results {
	subset := *r
	subset.Cells = keep(r.Cells, wanted)
	used := map[string]bool{}
	for _, cell := range subset.Cells {
		used[cell.Scenario] = true
	}
	subset.Scenarios = keep(r.Scenarios, func(s results.Scenario) bool { return used[s.ID] })
	return &subset
}

// OfClients copies results with only some of their clients, and lists none as not run.
func OfClients(r *results.Results, wanted func(results.Client) bool) *results.Results {
	clients := keep(r.Clients, wanted)
	subset := OfCells(r, func(cell results.Cell) bool {
		return slices.ContainsFunc(clients, func(c results.Client) bool { return c.ID == cell.Client })
	})
	subset.Clients, subset.NotRun = clients, nil
	return subset
}

// OfAdapters copies results with only the clients of some adapters, whether or not they ran.
func OfAdapters(r *results.Results, adapters []string) *results.Results {
	wanted := func(client string) bool {
		adapter, _, _ := strings.Cut(client, "@")
		return slices.Contains(adapters, adapter)
	}
	subset := OfClients(r, func(c results.Client) bool { return wanted(c.ID) })
	subset.NotRun = keep(r.NotRun, func(n results.NotRun) bool { return wanted(n.Client) })
	return subset
}

func ofCases(r *results.Results, cases []runner.Case) *results.Results {
	wanted := map[results.Key]bool{}
	for _, c := range cases {
		wanted[c.Key("")] = true
	}
	return OfCells(r, func(cell results.Cell) bool { return wanted[place(cell.Key)] })
}

// place is a key without its client.
func place(key results.Key) results.Key {
	key.Client = ""
	return key
}

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}
