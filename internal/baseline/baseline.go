// Package baseline keeps the cells of an SDK that are known not to pass, so that CI fails only on what got worse.
package baseline

import (
	"cmp"
	"slices"
	"strings"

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
	Verdict  results.Verdict  `yaml:"verdict"`
	Recovery results.Recovery `yaml:"recovery,omitempty"`
	Unstable bool             `yaml:"unstable,omitempty"`
	Reason   string           `yaml:"reason,omitempty"`
	File     string           `yaml:"file,omitempty"`
	Digest   string           `yaml:"digest,omitempty"`
	comment  string
}

// digestLength is enough to notice that a scenario has changed.
const digestLength = 8

// New returns a baseline with no entry.
func New() *Baseline { return &Baseline{cells: map[results.Key]entry{}} }

// entryOf describes a cell. It leaves out what cannot make a regression, and so would only make the file churn.
func entryOf(r *results.Results, cell results.Cell) entry {
	e := entry{Verdict: cell.Verdict}
	if !cell.Recovery.Recovered() {
		e.Recovery = cell.Recovery
	}
	if i := slices.IndexFunc(r.Scenarios, func(s results.Scenario) bool { return s.ID == cell.Scenario }); i >= 0 {
		digest := r.Scenarios[i].Digest
		e.Digest, e.File = digest[:min(len(digest), digestLength)], strings.ReplaceAll(r.Scenarios[i].File, `\`, "/")
	}
	return e
}

func keyOf(cell results.Cell) results.Key {
	key := cell.Key
	key.Client, _, _ = strings.Cut(key.Client, "@")
	return key
}

// implied is what is expected of a cell with no entry. A skipped control stands for its whole transport and revision.
func (b *Baseline) implied(key results.Key) entry {
	control := key
	control.Scenario = results.Control
	if key != control && b.cells[control].Verdict == results.Skip {
		return entry{Verdict: results.Skip}
	}
	return entry{Verdict: results.Pass}
}

func (e entry) behavesAs(other entry) bool {
	return e.Verdict == other.Verdict && e.Recovery == other.Recovery
}

func (e entry) worseThan(expected entry) bool {
	return expected.Verdict.Judged() && (e.Verdict == results.Skip || e.Verdict.WorseThan(expected.Verdict) ||
		e.Recovery.WorseThan(cmp.Or(expected.Recovery, results.Intact)))
}

func (e entry) String() string {
	if e.Recovery == "" {
		return string(e.Verdict)
	}
	return string(e.Verdict) + " with recovery " + string(e.Recovery)
}
