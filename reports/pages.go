package reports

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// headlineChanges is how many regressions and fixes the first page names.
const headlineChanges = 6

// changesLimit keeps a release that changes most scenarios from doubling the folder.
const changesLimit = 100 << 10

// Pages renders the folder of one published version, by slash-separated path: README.md, a page for each
// family, and the Pictures. Given the results of the version before, it adds changes.md; previous may be nil.
// The pages link to a results.json beside them.
func Pages(r, previous *results.Results) map[string][]byte {
	m := newMatrix(r)
	files := m.pictures()
	front := &page{m: m, address: func(s *scenario) string { return familyPath(s.Family) + anchor(s.ID) }}
	front.opening(join(" ", reportTitle, wrapped("(mcp-matrix ", escape.Markdown(r.Runner.Version), ")")))
	front.block("![A tile for each scenario and client, marked with its worst result](matrix.svg)")
	front.block(wrapped("Every cell, by family: ", join(" · ", lists.Map(m.families(), familyLink)...), ""))
	front.harms()
	front.failures()
	front.disagreements()
	if changes := front.changesSince(previous); changes != nil {
		files["changes.md"] = changes
	}
	front.gaps()
	front.versions()
	front.block(join(" ", wrapped("The run began on ", day(r), "."), "Every figure here is rendered from [results.json](results.json)."))
	front.contents()
	front.legend()
	front.badges()
	files["README.md"] = front.Bytes()
	for _, f := range m.families() {
		p := &page{m: m, address: onSamePage, compact: true}
		p.heading(1, "Family: "+escape.Markdown(f.name))
		p.block("[Overview](../README.md) · [How to read this page](../README.md#how-to-read-this-report)")
		p.warning()
		p.block(m.harmsCaveat())
		p.family(f, 2)
		files[familyPath(f.name)] = p.Bytes()
	}
	return files
}

// Pictures draws matrix.svg and a badge for each client in badges/, by slash-separated path.
// A badge is named after its adapter where that has one client, so that its address outlasts the SDK's release.
func Pictures(r *results.Results) map[string][]byte { return newMatrix(r).pictures() }

func (m *matrix) pictures() map[string][]byte {
	files := map[string][]byte{"matrix.svg": matrixPicture(m)}
	for _, s := range m.scores() {
		files[m.badgePath(s.client)] = badge(s, m.caveat() == "")
	}
	return files
}

func (m *matrix) badgePath(client results.Client) string {
	name := adapterOf(client)
	if slices.ContainsFunc(m.clients, func(c results.Client) bool { return c.ID != client.ID && adapterOf(c) == name }) {
		name = client.ID
	}
	return "badges/" + escape.FileName(name) + ".svg"
}

func familyPath(name string) string { return "families/" + escape.FileName(name) + ".md" }

func familyLink(f family) string {
	return "[" + escape.Markdown(f.name) + "](" + familyPath(f.name) + ")"
}

func day(r *results.Results) string {
	if r.Timing.Started.IsZero() {
		return ""
	}
	return r.Timing.Started.UTC().Format(time.DateOnly)
}

// changesSince sums up the changes here, and returns the page that has them all.
func (p *page) changesSince(previous *results.Results) []byte {
	if previous == nil {
		p.heading(2, "What changed")
		p.block("This is the first published version.")
		return nil
	}
	title := "What changed since " + escape.Markdown(cmp.Or(previous.Runner.Version, "the version before"))
	p.heading(2, title)
	c, err := Compare(previous, p.m.source)
	if err != nil {
		p.block("The two versions were not compared: " + escape.Markdown(err.Error()) + ".")
		return nil
	}
	c.writeOpening(&p.document)
	var headlines []string
	for _, kind := range []ChangeKind{Regression, Fix} {
		headlines = append(headlines, lists.Map(lists.Head(c.entries(kind), headlineChanges), func(e entry) string {
			return nested("**"+string(kind)+"** in "+escape.Markdown(e.title), "Before: "+e.before.markdown(), "After: "+e.after.markdown())
		})...)
	}
	p.list(headlines)
	p.block("[Every change](changes.md)")
	var all document
	all.heading(1, title)
	all.block("[Overview](README.md)")
	c.write(&all, 2)
	all.cut(changesLimit, "The rest is too long to show; mcp-matrix compare on the two results.json files has it all.")
	return all.Bytes()
}

func (p *page) contents() {
	p.heading(2, "The matrix of each family")
	columns := p.m.tally().columns()
	header := append([]string{"Family", "Scenarios"}, lists.Map(columns, marked)...)
	p.table(header, lists.Map(p.m.families(), func(f family) []string {
		counts := p.m.tallyOf(lists.FlatMap(f.scenarios, allGroups))
		return append([]string{familyLink(f), strconv.Itoa(len(f.scenarios))},
			lists.Map(columns, func(v results.Verdict) string { return counts[v].String() })...)
	}))
}

func (p *page) badges() {
	p.heading(2, "Badges")
	p.block(join("\n", lists.Map(p.m.clients, func(c results.Client) string {
		return "![" + escape.Markdown(c.ID) + "](" + p.m.badgePath(c) + ")"
	})...))
}

// Index renders the page above the folders of published versions, which are given newest first.
func Index(versions ...*results.Results) []byte {
	link := func(r *results.Results) string {
		return "[" + escape.Markdown(r.Runner.Version) + "](" + escape.FileName(r.Runner.Version) + "/README.md)"
	}
	var d document
	d.heading(1, reportTitle+" reports")
	if len(versions) > 0 {
		d.blockf("**The newest report is %s.**", link(versions[0]))
	}
	d.block("Each version of mcp-matrix has a folder with its report and the results that it was rendered from. An older one is never rewritten.")
	d.table([]string{"Version", "Run on", "Clients", "Scenarios", "Cells"}, lists.Map(versions, func(r *results.Results) []string {
		m := newMatrix(r)
		counts := m.tally().String()
		if m.harmsCaveat() != "" {
			counts += "; harms were not looked for"
		}
		return []string{link(r), day(r), escape.Markdown(join(", ", lists.Map(m.clients, clientID)...)), strconv.Itoa(len(m.scenarios)), counts}
	}))
	return d.Bytes()
}
