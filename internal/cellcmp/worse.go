package cellcmp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Grade is the part of a cell that can get worse. A baseline stores it.
type Grade struct {
	Verdict  results.Verdict  `yaml:"verdict"`
	Recovery results.Recovery `yaml:"recovery,omitempty"`
	Harms    Harms            `yaml:"harms,omitempty,flow"`
}

// Harms is a set of harms that can be compared with ==: their names, worst first.
type Harms string

// HarmsOf makes a set.
func HarmsOf(harms []results.Harm) Harms {
	sorted := lists.Filter(results.Harms(), func(harm results.Harm) bool { return slices.Contains(harms, harm) })
	return Harms(strings.Join(lists.Map(sorted, func(harm results.Harm) string { return string(harm) }), ", "))
}

func (h Harms) names() []string { return lists.Distinct(strings.Split(string(h), ", ")) }

// MarshalYAML writes the set as a list.
func (h Harms) MarshalYAML() (any, error) { return h.names(), nil }

// GradeOf grades a cell.
func GradeOf(cell results.Cell) Grade { return Grade{cell.Verdict, cell.Recovery, HarmsOf(cell.Harms)} }

// WithoutHarms is the grade as 0.1.0 would have stored it.
func (g Grade) WithoutHarms() Grade { return Grade{Verdict: g.Verdict, Recovery: g.Recovery} }

// WorseThan reports a worse verdict, a worse recovery, a new harm, or a skip where there was a judgement.
func (g Grade) WorseThan(other Grade) bool {
	if !g.Verdict.Judged() || !other.Verdict.Judged() {
		return g.Verdict == results.Skip && other.Verdict.Judged()
	}
	newHarm := slices.ContainsFunc(g.Harms.names(), func(harm string) bool { return !slices.Contains(other.Harms.names(), harm) })
	return newHarm || g.Verdict.WorseThan(other.Verdict) || g.Recovery.WorseThan(other.Recovery)
}

func (g Grade) String() string {
	var details []string
	if g.Recovery != "" {
		details = append(details, "recovery "+string(g.Recovery))
	}
	if g.Harms != "" {
		details = append(details, "harm "+string(g.Harms))
	}
	if details == nil {
		return string(g.Verdict)
	}
	return string(g.Verdict) + " with " + strings.Join(details, " and ")
}

// Test says how a cell was tested. A baseline stores it.
type Test struct {
	Digest  string `yaml:"digest,omitempty"`
	Judging int    `yaml:"judging,omitempty"`
}

// FirstJudging is the version of 0.1.0's judging, which that release did not record.
const FirstJudging = 1

// TestOf says how some results tested a scenario.
func TestOf(r *results.Results, scenario string) Test {
	return Test{Digest: resultset.Scenario(r, scenario).Digest, Judging: cmp.Or(r.Runner.Judging, FirstJudging)}
}

// FindsHarms reports whether the test looked for harms.
func (t Test) FindsHarms() bool { return t.Judging > FirstJudging }

// Graded is a cell's grade, and how it came about.
type Graded struct {
	Grade
	Test
	// Since is the oldest version of the judging that gives the same verdict.
	Since int
}

// Of grades a cell of some results.
func Of(r *results.Results, cell results.Cell) Graded {
	return Graded{GradeOf(cell), TestOf(r, cell.Scenario), cell.JudgedSince}
}

// Blame says whose doing it is that a cell got worse.
type Blame int

// Who may be blamed.
const (
	// Nobody: the cell is no worse.
	Nobody Blame = iota
	// TheClient: the earlier test would have found it worse too.
	TheClient
	// TheTest: the scenario or the judging changed in a way that may explain it. A gate neither passes nor blames.
	TheTest
)

// Worsened says whether a cell is worse than it was, and why. Harms count only where both tests looked for them.
func Worsened(before, after Graded) Blame {
	if !before.FindsHarms() || !after.FindsHarms() {
		before.Grade, after.Grade = before.WithoutHarms(), after.WithoutHarms()
	}
	switch {
	case !after.WorseThan(before.Grade):
		return Nobody
	case before.Test == after.Test:
		return TheClient
	case before.Digest == after.Digest && before.Judging < after.Judging && after.Since <= before.Judging &&
		after.WithoutHarms().WorseThan(before.WithoutHarms()):
		return TheClient
	}
	return TheTest
}
