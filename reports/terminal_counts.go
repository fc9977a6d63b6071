package reports

import (
	"fmt"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func (s *screen) counts(m *matrix) {
	total := m.tally()
	s.heading(m.scope())
	if counts := total.String(); counts != "" {
		s.text(2, counts)
	}
	if len(m.clients) > 0 {
		s.scores(m)
	}
	for _, meaning := range total.explanations() {
		s.text(2, meaning)
	}
	if len(m.cells) > 0 {
		s.harmCounts(m)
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
	columns := [][]string{scoreColumn("faults recovered from", scores, score.recovery)}
	for _, v := range lists.Filter(countedMarks(), func(v results.Verdict) bool { return total[v].all() > 0 }) {
		columns = append(columns, scoreColumn(string(v), scores, func(sc score) string { return sc.counts[v].String() }))
	}
	s.table(scores, columns)
}

func (s *screen) harmCounts(m *matrix) {
	if absence := m.harmsAbsence(); absence != "" {
		s.text(2, absence)
	}
	found, scores := harmsOf(m.cells...), m.scores()
	if len(found) == 0 {
		return
	}
	s.heading("Cells with each harm, worst first")
	s.table(scores, lists.Map(found, func(harm results.Harm) []string {
		return scoreColumn(string(harm), scores, func(sc score) string { return sc.harms[harm].String() })
	}))
	for _, harm := range found {
		s.wrap("  "+string(harm)+": ", "", harmMeaning(harm))
	}
}

func scoreColumn(title string, scores []score, of func(score) string) []string {
	return append([]string{title}, lists.Map(scores, of)...)
}

// table has a row for each client. Columns that do not fit the screen go on in another table below.
func (s *screen) table(scores []score, columns [][]string) {
	names := scoreColumn("", scores, func(sc score) string { return clientName(sc.client) })
	margins := lists.Map(names, func(name string) string { return "  " + pad(name, widest(names)) })
	rows := slices.Clone(margins)
	flush := func() {
		for _, row := range rows {
			s.line(row)
		}
		rows = slices.Clone(margins)
	}
	for i, column := range columns {
		width := widest(column) + gridGap
		if i > 0 && widest(rows)+width > screenWidth {
			flush()
		}
		for row, figure := range column {
			rows[row] += fmt.Sprintf("%*s", width, figure)
		}
	}
	flush()
}
