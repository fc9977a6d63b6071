package reports

import (
	"fmt"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// History is how cells changed over the releases of one SDK.
type History struct {
	Adapter string
	// Bisected means that only some releases ran. Partial means that the search was stopped.
	Bisected, Partial bool
	// Releases are in order, oldest first.
	Releases []Release
}

// Release is one release in a history.
type Release struct {
	Client string
	// Results is nil for a release that did not run. Cause says why, if it did not build.
	Results *results.Results
	Cause   string
	// Comparisons set each cell against the latest earlier release that has a result for it.
	Comparisons []Comparison
}

// Inconclusive lists the cells that have no result.
func (h History) Inconclusive() []results.Cell {
	return lists.FlatMap(h.Releases, Release.inconclusive)
}

func (r Release) inconclusive() []results.Cell {
	if r.Results == nil {
		return nil
	}
	return lists.Filter(r.Results.Cells, func(c results.Cell) bool { return c.Verdict == results.Inconclusive })
}

func (r Release) changes() []Change {
	return lists.FlatMap(r.Comparisons, func(c Comparison) []Change {
		return lists.Filter(c.Changes, func(change Change) bool { return change.Kind != Unknown })
	})
}

func (r Release) status() string {
	switch {
	case r.Cause != "":
		return "did not build"
	case r.Results == nil:
		return "not run"
	}
	return "ran"
}

// summary is a release's line in the timeline.
func (r Release) summary() string {
	if r.Results == nil || r.Cause != "" {
		return r.status()
	}
	var parts []string
	for _, part := range sections() {
		changes := lists.Filter(r.changes(), func(c Change) bool { return c.Kind == part.kind })
		names := some(lists.Distinct(lists.Map(changes, func(c Change) string { return c.Scenario })), namedInNote)
		parts = append(parts, wrapped(prose.Plural(len(changes), "cell")+" "+part.counts+" (", names, ")"))
	}
	unknown := r.inconclusive()
	names := some(lists.Distinct(lists.Map(unknown, func(c results.Cell) string { return c.Scenario })), namedInNote)
	if text := join("; ", append(parts, wrapped(prose.Plural(len(unknown), "cell")+" inconclusive (", names, ")"))...); text != "" {
		return text
	}
	if len(r.Comparisons) == 0 {
		return prose.Plural(len(r.Results.Cells), "cell") + " to start from"
	}
	return "no change in " + prose.Plural(len(r.Results.Cells), "cell")
}

// gaps say why a release has no result, or lacks some.
func (r Release) gaps() []string {
	return lists.Distinct(append([]string{escape.Line(r.Cause)}, lists.Map(r.inconclusive(), func(c results.Cell) string {
		return "inconclusive on " + r.Client + ": " + reasonOf(c)
	})...))
}

func (h History) gaps() []string { return lists.FlatMap(h.Releases, Release.gaps) }

// eventful are the comparisons that have something to tell.
func (h History) eventful() []Comparison {
	all := lists.FlatMap(h.Releases, func(r Release) []Comparison { return r.Comparisons })
	return lists.Filter(all, func(c Comparison) bool { return len(c.Changes) > 0 })
}

func (h History) totals() string {
	ran := lists.Filter(h.Releases, func(r Release) bool { return r.Results != nil })
	changed := lists.Filter(h.Releases, func(r Release) bool { return len(r.changes()) > 0 })
	text := fmt.Sprintf("%d of %s ran, and cells changed in %d.", len(ran), prose.Plural(len(h.Releases), "release"), len(changed))
	if h.Bisected {
		text += " Bisecting misses a behaviour that came and went between two releases that ran."
	}
	if h.Partial {
		text += " The search was stopped, so this history is partial."
	}
	return text
}

// Terminal renders the timeline, and then each change.
func (h History) Terminal(colour bool) string {
	s := &screen{colour: colour}
	s.heading("History of " + h.Adapter)
	width := widest(lists.Map(h.Releases, func(r Release) string { return escape.Line(r.Client) }))
	for _, r := range h.Releases {
		ansi := dim
		if len(r.changes()) > 0 {
			ansi = bold
		}
		s.wrap("  "+pad(escape.Line(r.Client), width+2), ansi, r.summary())
	}
	for _, c := range h.eventful() {
		s.line()
		s.WriteString(c.Terminal(colour))
	}
	if gaps := h.gaps(); len(gaps) > 0 {
		s.heading("Passed over")
		for _, gap := range gaps {
			s.wrap("  • ", dim, gap)
		}
	}
	s.line()
	s.text(0, h.totals())
	return s.String()
}

// Markdown renders the history as a page that also fits a GitHub step summary.
func (h History) Markdown() []byte {
	var d document
	d.heading(1, "History of "+escape.Markdown(h.Adapter))
	d.block("**" + h.totals() + "**")
	d.table([]string{"Release", "Cells"}, lists.Map(h.Releases, func(r Release) []string {
		return []string{escape.Code(r.Client), escape.Markdown(r.summary())}
	}))
	if gaps := h.gaps(); len(gaps) > 0 {
		d.heading(2, "Passed over")
		d.list(lists.Map(gaps, escape.Markdown))
	}
	for _, c := range h.eventful() {
		d.heading(2, escape.Markdown(c.subject()))
		c.write(&d, 3)
	}
	d.cut(summaryLimit, "The rest is too long to show; history.json has it all.")
	return d.Bytes()
}
