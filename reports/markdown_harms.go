package reports

import (
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// harms counts each client's cells by harm, and lists where each harm occurs.
func (p *page) harms() {
	p.heading(2, "Harms")
	p.block(harmsIntroduction)
	p.block(p.m.harmsAbsence())
	found := harmsOf(p.m.cells...)
	if len(found) == 0 {
		return
	}
	scores := p.m.scores()
	p.block("The table counts cells, and has the worst harm first.")
	p.table(append([]string{"Harm", "Meaning"}, lists.Map(p.m.clients, columnTitle)...), lists.Map(found, func(harm results.Harm) []string {
		return append([]string{escape.Code(string(harm)), harmMeaning(harm)}, lists.Map(scores, func(s score) string { return s.harms[harm].String() })...)
	}))
	for _, harm := range found {
		scenarios := p.m.groupsWith(harm)
		p.details("<code>"+string(harm)+"</code> in "+prose.Plural(len(scenarios), "scenario"), func() {
			p.list(lists.Map(scenarios, p.occurrence))
		})
	}
}

func (p *page) harmLegend() {
	p.table([]string{"Harm, worst first", "Meaning"}, lists.Map(results.Harms(), func(harm results.Harm) []string {
		return []string{escape.Code(string(harm)), harmMeaning(harm)}
	}))
}
