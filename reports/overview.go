package reports

import (
	"slices"
	"strconv"

	"github.com/mcpmatrix/mcp-matrix/internal/causes"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const eventsIntroduction = "What an application sees, with each client's default settings. \"One call fails\" means that it gets an error at once, " +
	"and that its next call works. A date names the only revision of the protocol in which it happens."

func (r plainResult) markdown() string { return styleOf(r.mark).emoji + "\u00a0" + r.words }

// events is a table of everyday events for each sort of client. name writes a client in Markdown.
func (p *page) events(name func(results.Client) string) {
	sections := lists.Filter(p.m.sections(), func(s clientSection) bool { return len(p.m.events(s.clients[0])) > 0 })
	if len(sections) == 0 {
		return
	}
	p.heading(2, "When everyday things go wrong")
	p.block(eventsIntroduction)
	var explained []causes.Event
	for _, section := range sections {
		events := p.m.events(section.clients[0])
		header := append([]string{section.title}, lists.Map(events, func(e causes.Event) string { return e.Name })...)
		p.table(header, lists.Map(section.clients, func(client results.Client) []string {
			return append([]string{name(client)}, lists.Map(events, func(e causes.Event) string { return p.m.plainResult(e, client).markdown() })...)
		}))
		explained = append(explained, events...)
	}
	p.details("What each event is", func() {
		p.list(lists.Map(lists.GroupBy(explained, func(e causes.Event) string { return e.Name }), func(same []causes.Event) string {
			scenarios := lists.Distinct(lists.Map(lists.FlatMap(same, p.m.scenariosOf), p.link))
			return "**" + same[0].Name + ".** " + same[0].Meaning + " (" + join(", ", scenarios...) + ")"
		}))
	})
}

// worstCauses has a row for each client. name writes a client in Markdown.
func (p *page) worstCauses(name func(results.Client) string) {
	p.heading(2, "The worst cause in each client")
	p.block("A cause is one thing in a client's source, which may show in many cells. Causes are model-labelled. " +
		"The counts are no ranking, since clients skip different cells.")
	for _, section := range p.m.sections() {
		header := []string{section.title, "Worst harm", "Worst known cause", "Causes", "Cells with no known cause", "Cells judged"}
		p.table(header, lists.Map(section.clients, func(client results.Client) []string {
			d, worst := p.m.diagnose(client), "None is known"
			inherited := len(lists.Filter(d.found, func(f foundCause) bool { return f.inherited }))
			if len(d.found) > 0 {
				worst = escape.Markdown(d.found[0].Title)
			}
			harm := "None observed"
			if harms := harmsOf(p.m.byClient[client.ID]...); len(harms) > 0 {
				harm = escape.Code(string(harms[0]))
			} else if slices.ContainsFunc(p.m.byClient[client.ID], harmsUnknown) {
				harm = "Not looked for"
			}
			judged := lists.Filter(p.m.byClient[client.ID], func(c results.Cell) bool { return c.Verdict.Judged() })
			return []string{
				name(client), harm, worst, count{len(d.found) - inherited, inherited}.String(), strconv.Itoa(len(cellsOf(d.unexplained))), strconv.Itoa(len(judged)),
			}
		}))
	}
	if len(p.m.sections()) > 1 {
		p.block("A count such as 1 (+3) means one cause of the client's own, and three that it inherits from the SDK beneath it.")
	}
}

// causeList names each client's causes, with their remedies.
func (p *page) causeList() {
	troubled := lists.Filter(lists.Map(p.m.clients, p.m.diagnose), diagnosis.isTroubled)
	if len(troubled) == 0 {
		return
	}
	p.heading(2, "Causes, worst first")
	p.block(causesIntroduction + " " + escape.Code("mcp-matrix report DIR --sdk ADAPTER") + " gives a client's causes with their evidence.")
	p.list(lists.Map(troubled, func(d diagnosis) string {
		items := lists.Map(d.found, func(f foundCause) string {
			item := escape.Markdown(f.Title + " (" + p.m.cost(f) + "; " + f.extent() + ").")
			if f.Remedy != nil {
				item += " " + escape.Markdown(f.remedyLabel()+": "+remedyWords(f.Remedy))
			}
			return item
		})
		unexplained := lists.Distinct(lists.Map(d.unexplained, func(g group) string { return p.link(g.scenario) }))
		return nested("**"+plainName(d.client)+"**", append(items, wrapped("No known cause: ", some(unexplained, namedInNote), "."))...)
	}))
}
