package reports

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Comparison is how cells changed between two sets of results.
type Comparison struct {
	Pairs []Pair `json:"pairs"`
	// Notes say what else changed, such as a scenario or a harness, and what either side lacks.
	Notes   []string `json:"notes"`
	Changes []Change `json:"changes"`
	// Unchanged counts the cells that both sides judged alike; Skipped, those that both skipped.
	Unchanged int `json:"unchanged"`
	Skipped   int `json:"skipped"`
}

// Pair names two clients that were compared. One id is empty when the other client had no counterpart.
type Pair struct {
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
}

// ChangeKind says how a cell changed.
type ChangeKind string

// The kinds of change.
const (
	// Regression is a worse verdict, a worse recovery, a new harm or a judged cell that became a skip, under the same test.
	Regression ChangeKind = "regression"
	// Fix is a better verdict or recovery, a harm that went, or a skip that became a pass, with nothing worse.
	Fix ChangeKind = "fix"
	// Changed is any other change of behaviour, and any change under a changed scenario.
	Changed ChangeKind = "changed"
	// Unknown means that a side is inconclusive.
	Unknown ChangeKind = "inconclusive"
	// Added and Removed cells are on one side only.
	Added   ChangeKind = "added"
	Removed ChangeKind = "removed"
)

// Change is a cell that is not known to be the same on both sides.
type Change struct {
	Kind      ChangeKind        `json:"kind"`
	Scenario  string            `json:"scenario"`
	Transport results.Transport `json:"transport"`
	Revision  results.Revision  `json:"revision"`
	// Fields lists what differs: verdict, outcomes, recovery, harms, channels, rules.
	Fields []string `json:"fields,omitempty"`
	// ScenarioChanged, JudgingChanged and HarnessChanged mean that the cause may be the test rather than the SDK.
	JudgingChanged  bool `json:"judgingChanged,omitempty"`
	ScenarioChanged bool `json:"scenarioChanged,omitempty"`
	HarnessChanged  bool `json:"harnessChanged,omitempty"`
	// Unchecked marks a cell that would be a regression, had its test not changed too. A gate must not pass it.
	Unchecked bool `json:"unchecked,omitempty"`
	// Before is nil for an added cell, and After for a removed one.
	Before *Side `json:"before"`
	After  *Side `json:"after"`
}

// Side is a cell before or after a change.
type Side struct {
	results.Cell
	Repro string `json:"repro"`
	// origin lets sides that agree share a command.
	origin group
	graded cellcmp.Graded
}

// Compare pairs the clients of two sets of results by adapter, and compares their cells.
// It fails when no clients pair, or when an adapter's clients could pair in several ways.
func Compare(before, after *results.Results) (Comparison, error) {
	old, now := newMatrix(before), newMatrix(after)
	pairs, err := pairClients(old.clients, now.clients)
	if err != nil {
		return Comparison{}, err
	}
	c := Comparison{Changes: []Change{}, Notes: comparisonNotes(old, now, pairs)}
	for _, pair := range pairs {
		c.Pairs = append(c.Pairs, Pair{pair.before.ID, pair.after.ID})
		c.add(old.sides(pair.before), now.sides(pair.after))
	}
	return c, nil
}

// Count says how many cells changed in that way.
func (c Comparison) Count(kind ChangeKind) int { return len(c.of(kind)) }

// Unchecked lists the cells that may hide a regression: those that got worse under a changed test, and those that
// only the older side has.
func (c Comparison) Unchecked() []Change {
	return lists.Filter(c.Changes, func(change Change) bool { return change.Unchecked || change.Kind == Removed })
}

func (c Comparison) of(kind ChangeKind) []Change {
	return lists.Filter(c.Changes, func(change Change) bool { return change.Kind == kind })
}

func (m *matrix) sides(client results.Client) []*Side {
	return lists.Map(m.byClient[client.ID], func(cell results.Cell) *Side {
		origin := group{m.byID[cell.Scenario], client, []results.Cell{cell}}
		cell.Steps, cell.Diagnostics = append([]results.Step{}, cell.Steps...), append([]results.Diagnostic{}, cell.Diagnostics...)
		return &Side{Cell: cell, Repro: origin.repro(), origin: origin, graded: cellcmp.Of(m.source, cell)}
	})
}

func (c *Comparison) add(before, after []*Side) {
	all, isBefore := slices.Concat(before, after), map[*Side]bool{}
	for _, side := range before {
		isBefore[side] = true
	}
	place := func(s *Side) results.Key { return resultset.WithoutClient(s.Key) }
	slices.SortStableFunc(all, func(a, b *Side) int { return place(a).Compare(place(b)) })
	for _, sides := range lists.GroupBy(all, place) {
		first := sides[0]
		change := Change{Scenario: first.Scenario, Transport: first.Transport, Revision: first.Revision}
		switch {
		case len(sides) > 1:
			change.Before, change.After = first, sides[1]
			change.classify()
		case isBefore[first]:
			change.Kind, change.Before = Removed, first
		default:
			change.Kind, change.After = Added, first
		}
		switch {
		case change.Kind != "":
			c.Changes = append(c.Changes, change)
		case first.Verdict == results.Skip:
			c.Skipped++
		default:
			c.Unchanged++
		}
	}
}

// classify leaves the kind empty when nothing changed.
func (c *Change) classify() {
	before, after := c.Before.Cell, c.After.Cell
	was, is := c.Before.graded, c.After.graded
	c.ScenarioChanged, c.JudgingChanged = was.Digest != is.Digest, was.Judging != is.Judging
	c.HarnessChanged = harnessChanged(c.Before.origin.client, c.After.origin.client)
	if before.Verdict == results.Inconclusive || after.Verdict == results.Inconclusive {
		c.Kind = Unknown
		return
	}
	c.Fields = cellcmp.Differences(before, after)
	// One client that two releases of this program have judged has neither regressed nor been mended.
	ours := c.ScenarioChanged || (c.JudgingChanged && before.Client == after.Client)
	// A fix is a regression read backwards, under the judging that found the fault.
	mended := is
	mended.Test = was.Test
	if !is.FindsHarms() {
		mended.Harms, mended.Rules = was.Harms, was.Rules
	}
	switch blame := cellcmp.Worsened(was, is); {
	case len(c.Fields) == 0:
	case blame == cellcmp.TheClient && !ours:
		c.Kind = Regression
	case blame != cellcmp.Nobody || ours:
		c.Kind, c.Unchecked = Changed, blame != cellcmp.Nobody
	case cellcmp.Worsened(mended, was) != cellcmp.Nobody && (was.Verdict != results.Skip || is.Verdict == results.Pass):
		c.Kind = Fix
	default:
		c.Kind = Changed
	}
}

func harnessChanged(before, after results.Client) bool {
	return before.Harness != "" && after.Harness != "" && before.Harness != after.Harness
}

func comparisonNotes(old, now *matrix, pairs []clientPair) []string {
	notes := slices.Concat(old.gapNotes("Before"), now.gapNotes("After"))
	if a, b := old.source.Runner.Version, now.source.Runner.Version; a != b && a != "" && b != "" {
		notes = append(notes, fmt.Sprintf("mcp-matrix itself changed, from %s to %s.", a, b))
	}
	if a, b := cellcmp.TestOf(old.source, results.Control), cellcmp.TestOf(now.source, results.Control); a.Judging != b.Judging {
		notes = append(notes, fmt.Sprintf("mcp-matrix's judging changed, from version %d to %d. That change is ours, and is not put down to the SDK.", a.Judging, b.Judging))
		if a.FindsHarms() != b.FindsHarms() {
			notes = append(notes, "One side is from before harms were recorded, so harms are not compared.")
		}
	}
	changed := lists.Filter(now.scenarios, func(s *scenario) bool { return old.byID[s.ID] != nil && old.byID[s.ID].Digest != s.Digest })
	notes = append(notes, wrapped("The scenario changed, so a change is not put down to the SDK in: ",
		some(lists.Map(changed, func(s *scenario) string { return s.ID }), namedInNote), "."))
	for _, pair := range pairs {
		notes = append(notes, pair.notes()...)
	}
	return append([]string{}, lists.Distinct(notes)...)
}

func (m *matrix) gapNotes(side string) []string {
	return append(lists.Map(m.notRun, func(missing results.NotRun) string {
		return fmt.Sprintf("%s: %s was not run: %s", side, missing.Client, brief(cmp.Or(missing.Cause, "no cause recorded")))
	}), wrapped(side+": ", m.caveat(), ""))
}
