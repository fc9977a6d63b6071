package reports

import (
	"fmt"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// BaselineCheck is how a run departs from a baseline.
type BaselineCheck struct {
	File string
	// Regressions are worse than the baseline allows. Stale entries no longer describe their cell.
	// Unstable cells are those that the baseline leaves out of the gate.
	Regressions, Stale, Unstable []Departure
	// Unchecked cells are worse than their entry, but were tested in another way, so the SDK may not have changed.
	// Their Repro is the command that settles it.
	Unchecked []Departure
	// Known counts the cells that are as their entry says.
	Known int
	// HarmsNotGated counts the cells with a harm whose entry was written before mcp-matrix looked for harms.
	HarmsNotGated int
}

// Departure is a cell, and what a baseline says of it.
type Departure struct {
	results.Key
	// Text sets the baseline against the run. Repro is empty for a cell that did not run.
	Text, Repro string
}

type departures struct {
	title, ansi string
	cells       []Departure
}

func (b BaselineCheck) parts() []departures {
	return lists.Filter([]departures{
		{"Worse than the baseline", styleOf(results.Fail).ansi, b.Regressions},
		{"Not checked: worse than the baseline, but the test changed. If the command finds no regression, use --update-baseline", styleOf(results.Inconclusive).ansi, b.Unchecked},
		{"Stale entries, which --update-baseline rewrites", styleOf(results.Differs).ansi, b.Stale},
		{"Marked unstable, so not gated", dim, b.Unstable},
	}, func(part departures) bool { return len(part.cells) > 0 })
}

func (b BaselineCheck) totals() string {
	regressions := prose.Plural(len(b.Regressions), "regression")
	if len(b.Unchecked) > 0 {
		regressions += fmt.Sprintf(", %d not checked", len(b.Unchecked))
	}
	text := fmt.Sprintf("Baseline %s: %s, %d stale, %d known.", b.File, regressions, len(b.Stale), b.Known)
	if b.HarmsNotGated > 0 {
		text += fmt.Sprintf(" It is from before harms were recorded, so those of %s are not gated until --update-baseline.", prose.Plural(b.HarmsNotGated, "cell"))
	}
	return text
}

// Terminal renders the check for about 100 columns.
func (b BaselineCheck) Terminal(colour bool) string {
	s := &screen{colour: colour}
	for _, part := range b.parts() {
		s.heading(part.title)
		for _, cell := range part.cells {
			s.wrap("  • ", part.ansi, cell.String()+": "+cell.Text)
			s.commands(4, lists.Distinct([]string{cell.Repro})...)
		}
	}
	s.heading(b.totals())
	return s.String()
}

// Markdown renders the check so that it fits a GitHub step summary together with Summary.
func (b BaselineCheck) Markdown() []byte {
	var d document
	d.block("**" + escape.Markdown(b.totals()) + "**")
	for _, part := range b.parts() {
		d.heading(2, part.title)
		d.list(lists.Map(part.cells, func(cell Departure) string {
			return nested("**"+escape.Markdown(cell.String())+"**: "+escape.Markdown(cell.Text), escape.Code(cell.Repro))
		}))
	}
	d.cut(summaryLimit, "The rest is too long to show; the step's log has it all.")
	return d.Bytes()
}
