package reports

import (
	"fmt"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// badge is green only when every cell of a whole run was a test, passed it, and is known to have no harm.
func badge(s score, whole bool) []byte {
	var troubles []string
	colour := ""
	for _, v := range []results.Verdict{failedMust, failedPolicy, results.Warn, harmed, results.Inconclusive, absent, results.Differs, observed, results.Skip} {
		const named = 2
		if s.counts[v].all() > 0 && (len(troubles) < named || untested(v)) {
			troubles = append(troubles, badgeCount(s.counts[v], v))
			if colour == "" {
				colour = styleOf(v).colour
			}
		}
	}
	message, passes := join(" · ", troubles...), s.counts[results.Pass].all()
	switch {
	case !whole:
		message, colour = join(" · ", "partial run", message), styleOf(absent).colour
	case colour != "":
	case passes == 0:
		message, colour = string(absent), styleOf(absent).colour
	case s.harmsUnknown:
		message, colour = fmt.Sprintf("%d pass", passes), styleOf(absent).colour
	default:
		message, colour = fmt.Sprintf("%d pass", passes), styleOf(results.Pass).colour
	}
	if s.faults > 0 {
		message = fmt.Sprintf("recovers %d/%d · %s", s.recovered, s.faults, message)
	}
	return drawBadge(escape.Line(s.client.ID), join(" · ", message, s.worstHarm()), colour)
}

// badgeCount spells out what is inherited, since a badge is seen without a legend.
func badgeCount(c count, mark results.Verdict) string {
	switch {
	case c.inherited == 0:
		return fmt.Sprintf("%d %s", c.own, mark)
	case c.own == 0:
		return fmt.Sprintf("%d inherited %s", c.inherited, mark)
	}
	return fmt.Sprintf("%d %s + %d inherited", c.own, mark, c.inherited)
}

func (s score) worstHarm() string {
	found := lists.Filter(results.Harms(), func(harm results.Harm) bool { return s.harms[harm].all() > 0 })
	switch {
	case s.harmsUnknown:
		return "harms not looked for"
	case len(found) == 0:
		return ""
	case s.harms[found[0]].own == 0:
		return "worst harm: " + string(found[0]) + " (inherited)"
	}
	return "worst harm: " + string(found[0])
}

func drawBadge(label, message, colour string) []byte {
	// textLength makes any font fit this estimate.
	width := func(text string) int { return widest([]string{text})*13/2 + 12 }
	left, right := width(label), width(message)
	var p picture
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="20" role="img"><title>%s: %s</title>`, left+right, xmlText(label), xmlText(message))
	p.printf(`<rect width="%d" height="20" rx="3" fill="%s"/><path d="M3 0H%dV20H3Q0 20 0 17V3Q0 0 3 0" fill="#444d56"/>`, left+right, colour, left)
	p.printf(`<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">`)
	p.printf(`<text x="6" y="14" textLength="%d">%s</text>`, left-12, xmlText(label))
	p.printf(`<text x="%d" y="14" textLength="%d">%s</text></g></svg>`, left+6, right-12, xmlText(message))
	return p.Bytes()
}
