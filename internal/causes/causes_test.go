package causes

import (
	"slices"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// Covers is for the tests that need the runner, which imports this package.
var Covers = (*Cause).covers

func TestACauseExplainsOnlyItsOwnTroubles(t *testing.T) {
	cause := &Cause{Cells: []string{"cut http", "drop"}, Harms: []results.Harm{results.HarmStall}, Rules: []string{"framing"}}
	cell := func(scenario string, transport results.Transport, harms ...results.Harm) results.Cell {
		return results.Cell{Key: results.Key{Scenario: scenario, Transport: transport}, Harms: harms}
	}
	broken := cell("drop", results.HTTP)
	broken.Findings = []results.Finding{{Rule: "framing", Level: results.Must}}
	for name, test := range map[string]struct {
		cell         results.Cell
		shown, whole bool
	}{
		"its harm":            {cell("cut", results.HTTP, results.HarmStall), true, true},
		"its rule":            {broken, true, true},
		"another transport":   {cell("cut", results.Stdio, results.HarmStall), false, false},
		"another harm":        {cell("drop", results.HTTP, results.HarmLeak), false, false},
		"one of two harms":    {cell("drop", results.Stdio, results.HarmStall, results.HarmLeak), true, false},
		"nothing to explain":  {cell("drop", results.HTTP), false, true},
		"some other scenario": {cell("cut-twice", results.HTTP, results.HarmStall), false, false},
	} {
		if shown, whole := Explain([]*Cause{cause}, test.cell); (len(shown) > 0) != test.shown || whole != test.whole {
			t.Errorf("%s: %d causes show, and whole is %t", name, len(shown), whole)
		}
	}
}

func TestAClientHasTheCausesOfItsReleaseAndOfItsSDK(t *testing.T) {
	has := func(client results.Client) bool {
		return slices.ContainsFunc(Of(client), func(c *Cause) bool { return c.Adapter == "python" && c.ID == "event-size-limit" })
	}
	for want, clients := range map[bool][]results.Client{
		true:  {{Adapter: "python", Version: "2.1.0"}, {Adapter: "langgraph", Version: "1.0.0", BuiltOn: results.BaseSDK{Adapter: "python", Version: "2.0.0"}}},
		false: {{Adapter: "python", Version: "1.20.0"}, {Adapter: "go", Version: "2.1.0"}, {Adapter: "langgraph", Version: "2.1.0", BuiltOn: results.BaseSDK{Adapter: "python", Version: "1.9.0"}}},
	} {
		for _, client := range clients {
			if has(client) != want {
				t.Errorf("%+v: want %t", client, want)
			}
		}
	}
}
