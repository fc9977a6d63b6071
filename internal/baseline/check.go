package baseline

import (
	"fmt"
	"maps"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/changes"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Catalogue reports whether the embedded catalogue has a scenario on a transport and revision, whatever the key's client.
type Catalogue func(results.Key) bool

// Check sets a run against the baseline. It says nothing of an inconclusive cell, unless that is marked unstable.
func (b *Baseline) Check(r *results.Results, catalogue Catalogue) reports.BaselineCheck {
	var check reports.BaselineCheck
	for _, cell := range r.Cells {
		expected, listed := b.cells[keyOf(cell)]
		if !listed {
			expected.Grade = b.implied(keyOf(cell))
		}
		seen := entryOf(r, cell)
		contrast := fmt.Sprintf("expected %s, saw %s%s", expected.Grade, seen.Grade, expected.because())
		departure := reports.Departure{Key: cell.Key, Text: contrast, Repro: reports.ReproCommand(r, cell)}
		switch {
		case expected.Unstable:
			check.Unstable = append(check.Unstable, departure)
		case cell.Verdict == results.Inconclusive:
		case expected.Test != cellcmp.Test{} && expected.Test != seen.Test:
			departure.Text = "the scenario has changed; " + departure.Text
			if !expected.allows(seen.Grade) {
				// The last release, run on today's scenario, tells a changed test from a changed SDK.
				latest := results.Client{ID: keyOf(cell).Client + "@latest"}
				departure.Repro = changes.Command(latest, resultset.Client(r, cell.Client), r, []string{cell.Scenario})
				check.Unchecked = append(check.Unchecked, departure)
			} else {
				check.Stale = append(check.Stale, departure)
			}
		case !expected.allows(seen.Grade):
			check.Regressions = append(check.Regressions, departure)
		case seen.Grade != expected.Grade:
			check.Stale = append(check.Stale, departure)
		case listed:
			check.Known++
		}
	}
	for _, key := range b.orphans(r, catalogue) {
		check.Stale = append(check.Stale, reports.Departure{Key: key, Text: "the catalogue has no such cell" + b.cells[key].because()})
	}
	return check
}

func (e entry) because() string {
	if e.Reason == "" {
		return ""
	}
	return " (reason given: " + e.Reason + ")"
}

// orphans are the entries of the adapters that ran whose scenario has left the catalogue.
func (b *Baseline) orphans(r *results.Results, catalogue Catalogue) []results.Key {
	ran, adapters := map[results.Key]bool{}, map[string]bool{}
	for _, cell := range r.Cells {
		ran[keyOf(cell)], adapters[keyOf(cell).Client] = true, true
	}
	return slices.DeleteFunc(slices.SortedFunc(maps.Keys(b.cells), results.Key.Compare), func(key results.Key) bool {
		return !adapters[key.Client] || ran[key] || b.cells[key].File != "" || catalogue(key)
	})
}

// Update rewrites the entries of the cells that have a result, apart from unstable ones, and leaves all others alone.
func (b *Baseline) Update(r *results.Results) {
	// The controls come first, since they decide what the other entries need to say.
	for _, controls := range []bool{true, false} {
		for _, cell := range r.Cells {
			if (cell.Scenario == results.Control) == controls && cell.Verdict != results.Inconclusive {
				b.set(keyOf(cell), entryOf(r, cell))
			}
		}
	}
}

func (b *Baseline) set(key results.Key, seen entry) {
	earlier := b.cells[key]
	seen.Reason, seen.comment = earlier.Reason, earlier.comment
	switch explained := seen.Reason != "" || seen.comment != ""; {
	case earlier.Unstable:
	case seen.Grade == b.implied(key) && (!explained || seen.Grade != earlier.Grade):
		delete(b.cells, key)
	default:
		b.cells[key] = seen
	}
}

// Prune drops the entries of the adapters that ran whose scenario has left the catalogue.
func (b *Baseline) Prune(r *results.Results, catalogue Catalogue) {
	for _, key := range b.orphans(r, catalogue) {
		delete(b.cells, key)
	}
}
