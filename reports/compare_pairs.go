package reports

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// namedInNote is how many scenarios or dependencies a note names before it counts the rest.
const namedInNote = 8

// clientPair has a zero client on the side that has no counterpart.
type clientPair struct{ before, after results.Client }

func clientID(c results.Client) string { return c.ID }

func adapterOf(c results.Client) string { return cmp.Or(c.Adapter, resultset.AdapterOf(c.ID)) }

func majorOf(c results.Client) string {
	major, _, _ := strings.Cut(c.Version, ".")
	return adapterOf(c) + "@" + major
}

// pairClients tries the closest likeness first, as a run may hold two majors of one SDK.
func pairClients(before, after []results.Client) ([]clientPair, error) {
	pairs := lists.Map(after, func(c results.Client) clientPair { return clientPair{after: c} })
	left := slices.Clone(before)
	for _, likeness := range []func(results.Client) string{clientID, majorOf, adapterOf} {
		for i, pair := range pairs {
			alike := func(c results.Client) bool { return likeness(c) == likeness(pair.after) }
			candidates := lists.Filter(left, alike)
			rivals := lists.Filter(pairs, func(p clientPair) bool { return p.before.ID == "" && alike(p.after) })
			if pair.before.ID == "" && len(candidates) == 1 && len(rivals) == 1 {
				pairs[i].before = candidates[0]
				left = slices.DeleteFunc(left, alike)
			}
		}
	}
	names := func(clients []results.Client) string {
		return cmp.Or(join(", ", lists.Map(clients, clientID)...), "no client")
	}
	for _, client := range left {
		alike := func(c results.Client) bool { return adapterOf(c) == adapterOf(client) }
		if slices.ContainsFunc(pairs, func(p clientPair) bool { return p.before.ID == "" && alike(p.after) }) {
			return nil, fmt.Errorf("cannot tell which clients to compare: %s before, %s after; give each side one release of the adapter",
				names(lists.Filter(before, alike)), names(lists.Filter(after, alike)))
		}
	}
	if len(left) == len(before) {
		return nil, fmt.Errorf("nothing to compare, as the two sides have no adapter in common: %s before, %s after", names(before), names(after))
	}
	return append(pairs, lists.Map(left, func(c results.Client) clientPair { return clientPair{before: c} })...), nil
}

// notes name what, apart from the SDK's release, may have changed a client's cells.
func (p clientPair) notes() []string {
	if p.before.ID == "" || p.after.ID == "" {
		return nil
	}
	var notes []string
	if harnessChanged(p.before, p.after) {
		notes = append(notes, fmt.Sprintf("The %s harness changed, so a change may come from the harness rather than the SDK.", adapterOf(p.after)))
	}
	if a, b := p.before.Toolchain, p.after.Toolchain; a != b && a != "" && b != "" {
		notes = append(notes, fmt.Sprintf("The %s toolchain changed, from %s to %s.", adapterOf(p.after), a, b))
	}
	var moved []string
	for _, name := range slices.Sorted(maps.Keys(p.after.Dependencies)) {
		if a, b := p.before.Dependencies[name], p.after.Dependencies[name]; a != "" && a != b && name != p.after.Package {
			moved = append(moved, name+" "+arrow(a, b))
		}
	}
	return append(notes, wrapped("Dependencies of "+p.after.ID+" changed: ", some(moved, namedInNote), "."))
}

func arrow(before, after string) string {
	if before == after || before == "" || after == "" {
		return cmp.Or(after, before)
	}
	return before + " → " + after
}
