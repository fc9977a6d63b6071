package reports

import (
	"cmp"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// A mark is what reports show for a cell. It is the verdict, except where that would look better than the cell is.
// The marks that are no verdict:
const (
	// harmed stands in for a pass or a differs that has a harm.
	harmed results.Verdict = "harm"
	// observed stands in for a pass in a scenario that would have accepted anything.
	observed results.Verdict = "observed"
	// absent stands in for the verdict of a cell that other clients have and this one lacks.
	absent results.Verdict = "not run"
)

// marks lists those of judged cells worst first, then the others.
func marks() []results.Verdict {
	return []results.Verdict{results.Fail, results.Warn, harmed, results.Differs, observed, results.Pass, results.Skip, results.Inconclusive, absent}
}

func markOf(c results.Cell) results.Verdict {
	switch {
	case len(c.Harms) > 0 && (c.Verdict == results.Pass || c.Verdict == results.Differs):
		return harmed
	case c.ObservedOnly && c.Verdict == results.Pass:
		return observed
	}
	return c.Verdict
}

// markWords is a cell's mark, without hiding the verdict behind a harm.
func markWords(c results.Cell) string {
	if markOf(c) == harmed {
		return string(c.Verdict) + " with harm"
	}
	return string(markOf(c))
}

// Summarize names a cell's verdict and its harms in a few words, as in "pass with harm (stall)".
func Summarize(c results.Cell) string { return markWords(c) + wrapped(" (", harmNames(c), ")") }

func observedSentence(c results.Cell) string {
	if !c.ObservedOnly {
		return ""
	}
	return "The scenario would have accepted anything, so the verdict only records what the client did."
}

// troubled reports whether a cell has a finding or a harm.
func troubled(c results.Cell) bool { return c.Verdict.WorseThan(results.Pass) || markOf(c) == harmed }

// uneventful reports whether a cell passed with no harm.
func uneventful(c results.Cell) bool { return c.Verdict == results.Pass && !troubled(c) }

func worstFirst(a, b results.Verdict) int {
	return cmp.Compare(slices.Index(marks(), a), slices.Index(marks(), b))
}

// worstCellFirst orders cells by their marks, and those with one mark by their worst harms.
func worstCellFirst(a, b results.Cell) int {
	return cmp.Or(worstFirst(markOf(a), markOf(b)), cmp.Compare(harmRank(a), harmRank(b)))
}

// style is how a mark appears. No report relies on the colour alone.
type style struct {
	emoji, symbol, short, ansi, colour, meaning string
}

func styleOf(v results.Verdict) style {
	switch v {
	case results.Fail, failedMust, failedPolicy:
		return style{"❌", "✗", "FAIL", "1;31", "#c62828", "breaks a MUST of the specification, or else a policy: " + policyMeaning}
	case results.Warn:
		return style{"⚠️", "!", "WARN", "1;33", "#b45f06", "breaks a SHOULD of the specification, as a request that hangs does"}
	case harmed:
		return style{"🔶", "◆", "HARM", "1;38;5;166", "#a8327d", "the verdict is pass or differs, but the application suffers a harm"}
	case results.Differs:
		return style{"🔷", "~", "diff", "36", "#2f6fc4", "misses an expectation that the specification does not demand; not a bug by itself"}
	case observed:
		return style{"⚪", "○", "obs.", "", "#6e7781", "the scenario would have accepted anything, so this only records what the client did"}
	case results.Pass:
		return style{"✅", "✓", "pass", "32", "#2b7d46", "every expectation holds"}
	case results.Skip:
		return style{"➖", "-", "skip", "2", "#6e7781", "the client lacks the revision or feature"}
	case results.Inconclusive:
		return style{"❔", "?", "????", "1;35", "#8250df", "no result could be had"}
	default:
		return style{"⬜", "·", "····", "2", "#6e7781", "this client has no result here"}
	}
}
