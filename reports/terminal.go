package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/clip"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// longList is how many scenarios that merely differ the terminal explains.
const longList = 12

// Terminal renders the matrix and what a user needs from it, for about 100 columns.
// What matters most comes last, where it stays on the screen.
func Terminal(r *results.Results, colour bool) string {
	m, s := newMatrix(r), &screen{colour: colour}
	if len(m.cells) > 0 {
		s.grid(m)
	}
	s.reasons(m.groups(results.Skip), "Skipped")
	s.differences(m)
	s.disagreements(m.disagreements())
	s.explain(m, m.groups(results.Warn), "Warnings")
	s.explain(m, m.groups(results.Fail), "Failures")
	s.reasons(m.groups(results.Inconclusive), "Inconclusive")
	s.notRun(m.notRun)
	s.counts(m)
	return strings.ReplaceAll(s.String(), "\n\n\n", "\n\n")
}

func (s *screen) title(sc *scenario, where string) {
	s.wrap("  "+escape.Line(sc.ID)+wrapped(" (", where, ")")+"  ", bold, sc.Title)
}

func (s *screen) disagreements(all [][]disagreement) {
	told := highlights(all)
	switch {
	case len(slices.Concat(all...)) > len(told):
		s.heading(fmt.Sprintf("Where clients disagree most (they do in %s; report.md has all)", prose.Plural(len(all), "scenario")))
	case len(all) > 0:
		s.heading("Where clients disagree")
	}
	for _, c := range told {
		s.title(c.scenario, c.where())
		for _, side := range c.clusters() {
			s.labelled(side.verdict, side.clients)
			s.text(labelWidth, side.behaviour)
		}
	}
}

// differences shrinks a long list to one command, or it would bury the failures.
func (s *screen) differences(m *matrix) {
	const title = "Differences that break no MUST or SHOULD"
	groups := m.groups(results.Differs)
	scenarios := lists.Distinct(lists.Map(groups, func(g group) *scenario { return g.scenario }))
	if len(scenarios) <= longList {
		s.explain(m, groups, title)
		return
	}
	s.heading(title)
	s.text(2, fmt.Sprintf("%s in %d scenarios. report.md (written by --out DIR) explains each and gives its command, such as",
		prose.Plural(len(cellsOf(groups)), "cell"), len(scenarios)))
	s.commands(4, groups[0].repro())
}

func (s *screen) explain(m *matrix, groups []group, title string) {
	if len(groups) > 0 {
		s.heading(title)
	}
	for _, inScenario := range lists.GroupBy(groups, func(g group) *scenario { return g.scenario }) {
		s.title(inScenario[0].scenario, "")
		for _, alike := range lists.GroupBy(inScenario, func(g group) string { return fmt.Sprint(g.findings(), repeats(g.first())) }) {
			s.labelled(alike[0].verdict(), who(alike))
			for _, line := range slices.Concat(lists.Map(alike[0].findings(), m.findingText), repeats(alike[0].first())) {
				s.text(labelWidth, clip.Runes(line, 3*messageLimit))
			}
			s.commands(labelWidth, repros(alike)...)
		}
	}
}

// reasons gives each reason once, however many cells it cost, with the command for the first scenario.
func (s *screen) reasons(groups []group, title string) {
	if len(groups) > 0 {
		s.heading(title)
	}
	for _, alike := range groupByReason(groups) {
		s.wrap("  "+prose.Plural(len(cellsOf(alike)), "cell")+": ", styleOf(alike[0].verdict()).ansi, reasonOf(alike[0].first()))
		for _, line := range repeats(alike[0].first()) {
			s.text(4, line)
		}
		s.text(4, "← "+affected(alike))
		s.commands(4, repros(lists.Filter(alike, func(g group) bool { return g.scenario == alike[0].scenario }))...)
	}
}

func groupByReason(groups []group) [][]group {
	return lists.GroupBy(groups, func(g group) string { return fmt.Sprint(g.first().Reason, repeats(g.first())) })
}

func reasonOf(c results.Cell) string { return cmp.Or(c.Reason, "no reason recorded") }

// affected names the clients and the first few scenarios of groups.
func affected(groups []group) string {
	const named = 3
	clients := lists.Distinct(lists.Map(groups, func(g group) string { return g.client.ID }))
	scenarios := lists.Distinct(lists.Map(groups, func(g group) string { return g.scenario.ID }))
	return strings.Join(clients, ", ") + " in " + some(scenarios, named)
}

func (s *screen) notRun(missing []results.NotRun) {
	if len(missing) > 0 {
		s.heading("Not run")
	}
	for _, client := range missing {
		cause := strings.Split(strings.TrimSpace(client.Cause), "\n")
		s.wrap("  "+escape.Line(client.Client)+": ", bold, cause[0])
		for _, line := range cause[1:] {
			s.text(6, line)
		}
		if client.Cure != "" {
			s.wrap("    cure: ", "", client.Cure)
		}
	}
}

func (s *screen) counts(m *matrix) {
	s.heading(m.scope())
	if counts := m.tally().String(); counts != "" {
		s.text(2, counts)
	}
	if len(m.clients) > 0 {
		s.scores(m)
	}
	if len(m.notRun) > 0 {
		s.line(s.paint(styleOf(results.Warn).ansi, prose.Plural(len(m.notRun), "client")+" not run."))
	}
	if caveat := m.caveat(); caveat != "" {
		s.line(s.paint(styleOf(results.Warn).ansi, caveat))
	}
}

func (s *screen) scores(m *matrix) {
	total, scores := m.tally(), m.scores()
	column := func(title string, of func(score) string) []string {
		return append([]string{title}, lists.Map(scores, of)...)
	}
	columns := [][]string{column("", func(sc score) string { return clientName(sc.client) }), column("faults recovered from", score.recovery)}
	for _, v := range lists.Filter(shownVerdicts(), func(v results.Verdict) bool { return total[v] > 0 }) {
		columns = append(columns, column(string(v), func(sc score) string { return strconv.Itoa(sc.counts[v]) }))
	}
	for row, name := range columns[0] {
		figures := lists.Map(columns[1:], func(c []string) string { return fmt.Sprintf("%*s", widest(c)+gridGap, c[row]) })
		s.line("  ", pad(name, widest(columns[0])), strings.Join(figures, ""))
	}
}
