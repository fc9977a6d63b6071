package scenarios

import (
	"maps"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
)

// Checks says which standing checks a scenario's cells get. A standing check is a rule that the judge tests on all that
// a client did, whatever the scenario asks.
type Checks struct {
	On bool
	// Except lists rules that the scenario's own faults may lead a sound client to break.
	Except []string
}

// StandingRules lists the rules that are standing checks, sorted.
func StandingRules() []string {
	return lists.Filter(slices.Sorted(maps.Keys(ruleBook())), func(id string) bool { return ruleBook()[id].Standing })
}

// Has reports whether a standing check applies.
func (c Checks) Has(rule string) bool { return c.On && !slices.Contains(c.Except, rule) }

func readChecks(n *node) Checks {
	if !n.IsMapping() {
		return Checks{On: word(n, "set of checks", "all", "none") == "all"}
	}
	n.Allow("except")
	except := each(n.Require("except"), func(n *node) string { return word(n, "standing check", StandingRules()...) })
	return Checks{On: true, Except: slices.Compact(slices.Sorted(slices.Values(except)))}
}
