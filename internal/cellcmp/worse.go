package cellcmp

import (
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Grade is the part of a cell that can get worse. A baseline stores it.
type Grade struct {
	Verdict  results.Verdict  `yaml:"verdict"`
	Recovery results.Recovery `yaml:"recovery,omitempty"`
}

// GradeOf grades a cell.
func GradeOf(cell results.Cell) Grade { return Grade{cell.Verdict, cell.Recovery} }

// WorseThan reports a worse verdict, a worse recovery, or a skip where there was a judgement.
func (g Grade) WorseThan(other Grade) bool {
	if !g.Verdict.Judged() || !other.Verdict.Judged() {
		return g.Verdict == results.Skip && other.Verdict.Judged()
	}
	return g.Verdict.WorseThan(other.Verdict) || g.Recovery.WorseThan(other.Recovery)
}

func (g Grade) String() string {
	if g.Recovery == "" {
		return string(g.Verdict)
	}
	return string(g.Verdict) + " with recovery " + string(g.Recovery)
}

// Test says how a cell was tested. A worse grade is a regression only under an equal test; under another, it is
// unchecked. A baseline stores it.
type Test struct {
	Digest string `yaml:"digest,omitempty"`
}

// TestOf says how some results tested a scenario.
func TestOf(r *results.Results, scenario string) Test {
	return Test{Digest: resultset.Scenario(r, scenario).Digest}
}
