package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// These keep an issue about one scenario under the 65,536 characters that GitHub accepts.
const (
	issueMoments     = 48
	issueBody        = 320
	issueTranscripts = 2
	issueSent        = 12
)

// issue is a bug report for an SDK's maintainers.
type issue struct {
	page
	transcripts map[results.Key]results.Transcript
	secrets     *redact.Redactor
}

// Issue renders issue.md, ready to paste upstream. In each scenario it is about the client with the worst
// verdict, the first among equals; the others are shown for comparison. transcript may return nil.
//
// It holds no header secret and no home folder in a usual place. Its command names a scenario's
// file without a folder, since that file goes beside issue.md.
func Issue(r *results.Results, transcript func(results.Key) results.Transcript) []byte {
	i := &issue{transcripts: map[results.Key]results.Transcript{}, secrets: &redact.Redactor{Homes: true}}
	for _, cell := range r.Cells {
		if transcript != nil {
			i.transcripts[cell.Key] = transcript(cell.Key)
			i.secrets.Learn(i.transcripts[cell.Key])
		}
	}
	shared := i.secrets.Results(r)
	for n, s := range shared.Scenarios {
		shared.Scenarios[n].File = s.File[strings.LastIndexAny(s.File, `/\`)+1:]
	}
	i.m = newMatrix(shared)
	i.block(wrapped("> [!WARNING]\n> ", i.m.caveat(), ""))
	scenarios := filter(i.m.scenarios, func(s *scenario) bool { return len(s.cells) > 0 })
	if asked := filter(scenarios, func(s *scenario) bool { return s.ID != results.Control }); len(asked) > 0 {
		scenarios = asked
	}
	for _, s := range scenarios {
		i.report(s)
	}
	i.gaps()
	i.versions()
	return i.Bytes()
}

func (i *issue) report(s *scenario) {
	ranked := filter(s.groups, func(g group) bool { return g.verdict() != absent })
	slices.SortStableFunc(ranked, func(a, b group) int { return worstFirst(a.verdict(), b.verdict()) })
	client := ranked[0].client
	own := filter(ranked, func(g group) bool { return g.client.ID == client.ID })
	subjects := filter(own, func(g group) bool { return g.verdict().WorseThan(results.Pass) })
	if len(subjects) == 0 {
		subjects = own[:1]
	}
	i.heading(1, escape.Markdown(client.ID+": "+cmp.Or(s.Title, s.ID)))
	i.block(escape.Markdown(s.Description))
	i.block(wrapped("Related: ", join(", ", each(s.References, reference)...), ""))
	for n, g := range subjects {
		i.observation(g, n < issueTranscripts)
	}
	if len(s.groups) > 1 {
		i.heading(2, "How each client behaves")
		i.behaviours(s)
	}
	i.heading(2, "To repeat it")
	i.block(escape.Fenced("sh", repros(subjects)...))
	i.block(wrapped("Run it in the folder that holds ", escape.Code(s.File), "."))
}

func (i *issue) observation(g group, withTranscript bool) {
	cell := g.first()
	all := moments(i.transcripts[cell.Key], i.secrets, issueBody)
	i.heading(2, fmt.Sprintf("%s on %s", marked(cell.Verdict), spanName(variantsOf(g.cells))))
	if len(g.cells) > 1 {
		i.blockf("These went alike. What follows is from %s.", variantOf(cell))
	}
	if sent := filter(all, func(m moment) bool { return m.injected && m.lane != laneFault }); len(sent) > 0 {
		i.heading(3, "What the server sent")
		i.block(escape.Fenced("text", slices.Concat(each(trim(sent, issueSent), moment.lines)...)...))
	}
	i.heading(3, "Expected and seen")
	i.list(slices.Concat(each(cell.Findings, func(f results.Finding) string { return i.finding(f, cell) }), seen(cell)))
	if len(cell.Findings) == 0 && cell.Verdict.Judged() {
		i.block("Every expectation held, so no rule is broken.")
		i.list(each(g.scenario.Rules, func(id string) string { return i.rule(id, []variant{variantOf(cell)}) }))
	}
	if len(all) == 0 || !withTranscript {
		return
	}
	i.heading(3, "Sequence")
	i.block(sequenceDiagram(cell.Client, all))
	i.details("Transcript, trimmed", func() {
		var s screen
		s.timeline(trim(all, issueMoments))
		i.block(escape.Fenced("text", strings.Split(strings.TrimSuffix(s.String(), "\n"), "\n")...))
	})
}

// finding quotes in code spans, where GitHub turns no @name into a mention.
func (i *issue) finding(f results.Finding, cell results.Cell) string {
	rule := i.m.rules[f.Rule]
	binding := "No rule of the specification binds a client here."
	switch authority := i.m.authority(f); authority {
	case "MUST", "SHOULD":
		binding = "**" + authority + "** in " + webLink("the "+string(cell.Revision)+" specification", rule.Links[cell.Revision]) + "."
	default:
		binding += wrapped(" (", webLink(authority, rule.Links[cell.Revision]), ")")
	}
	return nested("Expected: "+escape.Code(escape.Line(f.Expected)),
		"Seen: "+escape.Code(escape.Clip(escape.Line(f.Seen), issueBody)),
		join(" ", wrapped("Rule ", escape.Code(f.Rule), ":"), escape.Markdown(rule.Text), binding))
}

func seen(cell results.Cell) []string {
	if !cell.Verdict.Judged() {
		return append([]string{escape.Code(brief(reasonOf(cell)))}, each(repeats(cell), escape.Markdown)...)
	}
	failures := func(steps []results.Step) []string {
		return head(distinct(each(steps, func(s results.Step) string {
			return wrapped(escape.Markdown(s.Name)+": ", escape.Code(stepError(s)), "")
		})), issueSent)
	}
	said := each(cell.Diagnostics, func(d results.Diagnostic) string { return string(d.Channel) + ": " + escape.Code(brief(d.Message)) })
	return distinct(slices.Concat([]string{
		nested(wrapped("Outcome: ", escape.Markdown(outcomes(cell)), ""), failures(cell.Steps)...),
		nested("Diagnostics: "+visibility(cell), said...),
		nested("Recovery: "+recoveryWords(cell), failures(cell.Probe)...),
	}, each(notes(cell), escape.Markdown)))
}
