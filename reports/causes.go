package reports

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/causes"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const causesIntroduction = "A cause is one thing in a client's source that shows in several cells. Causes are model-labelled, from that " +
	"source and the cells' transcripts. A remedy is called proved only where the cells were run with it, and the harm went."

// diagnosis is what explains one client's fails, warns and harms.
type diagnosis struct {
	client results.Client
	// found is worst first.
	found []foundCause
	// unexplained has the groups with a harm or a broken rule that no cause explains, worst first.
	unexplained []group
}

// foundCause is a cause, and the cells in which it shows, worst first.
type foundCause struct {
	*causes.Cause
	cells []results.Cell
	// inherited is whether it lies in the SDK beneath the client.
	inherited bool
}

// causesIn explains one cell. A user's own scenario may have the id of one in the catalogue.
func (m *matrix) causesIn(cell results.Cell) (shown []*causes.Cause, whole bool) {
	if m.byID[cell.Scenario].File != "" {
		return causes.Explain(nil, cell)
	}
	if m.candidates[cell.Client] == nil {
		client := m.clientByID[cell.Client]
		possible := lists.Filter(causes.Of(client), func(cause *causes.Cause) bool { return !m.avoids(client, cause) })
		m.candidates[cell.Client] = append([]*causes.Cause{}, possible...)
	}
	return causes.Explain(m.candidates[cell.Client], cell)
}

// avoids reports whether a client is free of its SDK's cause in the plainest example of it. The same harm in one of
// the cause's other cells then has another reason, which the title would misstate.
func (m *matrix) avoids(client results.Client, cause *causes.Cause) bool {
	if cause.Adapter == adapterOf(client) {
		return false
	}
	example := lists.Filter(m.byClient[client.ID], func(c results.Cell) bool { return c.Verdict.Judged() && causes.Names(cause.Cells[:1], c.Key) })
	return len(example) > 0 && !slices.ContainsFunc(example, cause.ShowsIn)
}

func (m *matrix) diagnose(client results.Client) diagnosis {
	d := diagnosis{client: client}
	for _, s := range m.scenarios {
		for _, g := range s.groupsByClient[client.ID] {
			explained := true
			for _, cell := range g.cells {
				shown, whole := m.causesIn(cell)
				explained = explained && whole
				for _, cause := range shown {
					d.add(cause, cell)
				}
			}
			if !explained {
				d.unexplained = append(d.unexplained, g)
			}
		}
	}
	for _, f := range d.found {
		slices.SortStableFunc(f.cells, func(a, b results.Cell) int { return f.placeOf(a) - f.placeOf(b) })
	}
	slices.SortStableFunc(d.found, func(a, b foundCause) int { return cmp.Or(a.rank()-b.rank(), len(b.cells)-len(a.cells)) })
	slices.SortStableFunc(d.unexplained, func(a, b group) int { return cmp.Or(harmRank(a.first())-harmRank(b.first()), worstGroupFirst(a, b)) })
	return d
}

func (d *diagnosis) add(cause *causes.Cause, cell results.Cell) {
	i := slices.IndexFunc(d.found, func(f foundCause) bool { return f.Cause == cause })
	if i < 0 {
		i, d.found = len(d.found), append(d.found, foundCause{Cause: cause, inherited: cause.Adapter != adapterOf(d.client)})
	}
	d.found[i].cells = append(d.found[i].cells, cell)
}

// placeOf is a cell's place in the cause's own list, whose first is its plainest example.
func (f foundCause) placeOf(cell results.Cell) int {
	return slices.IndexFunc(f.Cells, func(entry string) bool { return causes.Names([]string{entry}, cell.Key) })
}

// harms are those that the cause explains, and that its cells have.
func (f foundCause) harms() []results.Harm {
	return lists.Filter(harmsOf(f.cells...), func(harm results.Harm) bool { return slices.Contains(f.Harms, harm) })
}

// broken lists the findings that the cause explains, one for each rule.
func (f foundCause) broken() []results.Finding {
	all := lists.FlatMap(f.cells, func(c results.Cell) []results.Finding { return c.Findings })
	own := lists.Filter(all, func(finding results.Finding) bool { return slices.Contains(f.Rules, finding.Rule) })
	return lists.Map(lists.GroupBy(own, func(finding results.Finding) string { return finding.Rule }), func(same []results.Finding) results.Finding { return same[0] })
}

// rank is lowest for the worst harm. After all harms come a broken MUST, and then a broken SHOULD.
func (f foundCause) rank() int {
	rank := harmRank(results.Cell{Harms: f.harms()})
	if rank == len(results.Harms()) && !slices.ContainsFunc(f.broken(), func(finding results.Finding) bool { return finding.Level == results.Must }) {
		rank++
	}
	return rank
}

// cost names a cause's harms and broken rules in a few words, as in "lost-reply; sse-framing (MUST)".
func (m *matrix) cost(f foundCause) string {
	rules := lists.Map(f.broken(), func(finding results.Finding) string { return finding.Rule + " (" + m.authority(finding) + ")" })
	return join("; ", harmNames(results.Cell{Harms: f.harms()}), join(", ", rules...))
}

// extent says in how many cells a cause shows, and whose it is.
func (f foundCause) extent() string {
	if f.inherited {
		return prose.Plural(len(f.cells), "cell") + ", inherited from " + f.Adapter
	}
	return prose.Plural(len(f.cells), "cell")
}

// remedyLabel calls a remedy proved only for the client on which it was.
func (f foundCause) remedyLabel() string {
	switch {
	case f.inherited:
		return "Remedy in " + f.Adapter + " (not proved for this client)"
	case f.Remedy.Proved():
		return "Remedy (proved)"
	}
	return "Remedy (not proved)"
}

// remedyWords puts a setting that fits on a line after the text.
func remedyWords(remedy *causes.Remedy) string {
	if code := strings.TrimSpace(remedy.Code); !strings.Contains(code, "\n") {
		return join(" ", strings.TrimSpace(remedy.Text), code)
	}
	return strings.TrimSpace(remedy.Text)
}

func (d diagnosis) isTroubled() bool { return len(d.found)+len(d.unexplained) > 0 }
