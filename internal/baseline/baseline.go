// Package baseline keeps the cells of an SDK that are known not to pass, so that CI fails only on what got worse.
package baseline

import (
	"cmp"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// Baseline holds what is expected of each adapter's cells. A cell with no entry is expected to pass and recover.
type Baseline struct {
	// cells has the adapter's name in each key's Client, so that an entry outlives the SDK's version.
	cells map[results.Key]entry
	// tested has a record for each adapter that an update has seen. Others fall back on otherwise.
	tested    map[string]tested
	otherwise tested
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
func New() *Baseline { return &Baseline{cells: map[results.Key]entry{}, tested: map[string]tested{}} }

// entryOf describes a cell. It leaves out what cannot make a regression, and so would only make the file churn.
func entryOf(r *results.Results, cell results.Cell) entry {
	e := entry{Grade: cellcmp.GradeOf(cell), Test: cellcmp.TestOf(r, cell.Scenario)}
	if e.Recovery.Recovered() {
		e.Recovery = ""
	}
	e.Test.Digest = shortDigest(e.Test.Digest)
	e.File = strings.ReplaceAll(resultset.Scenario(r, cell.Scenario).File, `\`, "/")
	return e
}

func shortDigest(digest string) string { return digest[:min(len(digest), digestLength)] }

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

func (b *Baseline) testedFor(adapter string) tested {
	if record, known := b.tested[adapter]; known {
		return record
	}
	return b.otherwise
}

// expected is a cell's entry, or the one that is implied. What an entry leaves out of its test is taken from the record.
func (b *Baseline) expected(key results.Key, seen entry) (e entry, listed bool) {
	e, listed = b.cells[key]
	earlier := b.testedFor(key.Client).earlier(seen.Test, runner.VariantOf(key), listed || seen.File != "")
	if !listed {
		e.Grade = b.implied(key)
	}
	e.Test = cellcmp.Test{Digest: cmp.Or(e.Test.Digest, earlier.Digest), Judging: cmp.Or(e.Test.Judging, earlier.Judging)}
	return e, listed
}

// worsened sets a cell against its entry, in which no recovery stands for a good one.
func (e entry) worsened(seen entry, since int) cellcmp.Blame {
	e.Recovery = cmp.Or(e.Recovery, results.Intact)
	return cellcmp.Worsened(cellcmp.Graded{Grade: e.Grade, Test: e.Test}, cellcmp.Graded{Grade: seen.Grade, Test: seen.Test, Since: since})
}
