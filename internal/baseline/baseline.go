// Package baseline keeps the cells of an SDK that are known not to pass, so that CI fails only on what got worse.
package baseline

import (
	"cmp"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Baseline holds what is expected of each adapter's cells. A cell with no entry is expected to pass and recover.
type Baseline struct {
	// cells has the adapter's name in each key's Client, so that an entry outlives the SDK's version.
	cells map[results.Key]entry
	// comment is what people wrote in the file apart from any entry.
	comment string
}

// entry is what the file says of one cell.
type entry struct {
	cellcmp.Grade `yaml:",inline"`
	Unstable      bool         `yaml:"unstable,omitempty"`
	Reason        string       `yaml:"reason,omitempty"`
	File          string       `yaml:"file,omitempty"`
	Test          cellcmp.Test `yaml:",inline"`
	comment       string
}

// digestLength is enough to notice that a scenario has changed.
const digestLength = 8

// New returns a baseline with no entry.
func New() *Baseline { return &Baseline{cells: map[results.Key]entry{}} }

// entryOf describes a cell. It leaves out what cannot make a regression, and so would only make the file churn.
func entryOf(r *results.Results, cell results.Cell) entry {
	e := entry{Grade: cellcmp.GradeOf(cell), Test: cellcmp.TestOf(r, cell.Scenario)}
	if e.Recovery.Recovered() {
		e.Recovery = ""
	}
	e.Test.Digest = e.Test.Digest[:min(len(e.Test.Digest), digestLength)]
	e.File = strings.ReplaceAll(resultset.Scenario(r, cell.Scenario).File, `\`, "/")
	return e
}

func keyOf(cell results.Cell) results.Key {
	key := cell.Key
	key.Client = resultset.AdapterOf(key.Client)
	return key
}

// implied is what is expected of a cell with no entry. A skipped control stands for its whole transport and revision.
func (b *Baseline) implied(key results.Key) cellcmp.Grade {
	control := key
	control.Scenario = results.Control
	if key != control && b.cells[control].Verdict == results.Skip {
		return cellcmp.Grade{Verdict: results.Skip}
	}
	return cellcmp.Grade{Verdict: results.Pass}
}

// allows reports whether a grade is no worse than the entry, in which no recovery stands for a good one.
func (e entry) allows(seen cellcmp.Grade) bool {
	e.Recovery = cmp.Or(e.Recovery, results.Intact)
	return !seen.WorseThan(e.Grade)
}
