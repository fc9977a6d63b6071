package reports

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

type junitCounts struct {
	Tests    int     `xml:"tests,attr"`
	Failures int     `xml:"failures,attr"`
	Errors   int     `xml:"errors,attr"`
	Skipped  int     `xml:"skipped,attr"`
	Time     float64 `xml:"time,attr"`
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class string `xml:"classname,attr"`
	Name  string `xml:"name,attr"`
	// Time is always 0, as results keep no time for a cell. Readers demand the attribute.
	Time    int           `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Skipped *junitProblem `xml:"skipped"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// JUnit renders a suite for each client and a test for each cell. A cell fails when its verdict is
// failOn or worse; a failOn that is no judged verdict, such as the empty one, fails none.
// An inconclusive cell and a partial run are errors, and a client that was not run is skipped.
func JUnit(r *results.Results, failOn results.Verdict) []byte {
	m, report := newMatrix(r), junitReport{Name: "mcp-matrix"}
	report.Time = r.Timing.Seconds
	for _, client := range m.clients {
		report.add(client.ID, lists.Map(m.byClient[client.ID], func(c results.Cell) junitCase { return m.junitCase(c, failOn) })...)
	}
	for _, missing := range m.notRun {
		message := escape.Line(join(" ", "not run:", missing.Cause, wrapped("(cure: ", missing.Cure, ")")))
		report.add(missing.Client, junitCase{Class: escape.Line(missing.Client), Name: "build", Skipped: &junitProblem{Message: message}})
	}
	if r.Partial || (len(m.cells) == 0 && r.Shard == nil) {
		report.add("mcp-matrix", junitCase{Class: "mcp-matrix", Name: "complete run", Error: &junitProblem{Message: m.caveat()}})
	}
	out := must(xml.MarshalIndent(report, "", "  "))
	return slices.Concat([]byte(xml.Header), bytes.ReplaceAll(out, []byte("&#xA;"), []byte("\n")), []byte("\n"))
}

// must is for encoding our own plain types into memory, which cannot fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (r *junitReport) add(name string, cases ...junitCase) {
	suite := junitSuite{Name: escape.Line(name), Cases: cases}
	for _, c := range cases {
		suite.count(c)
		r.count(c)
	}
	r.Suites = append(r.Suites, suite)
}

func (n *junitCounts) count(c junitCase) {
	n.Tests++
	switch {
	case c.Failure != nil:
		n.Failures++
	case c.Error != nil:
		n.Errors++
	case c.Skipped != nil:
		n.Skipped++
	}
}

func (m *matrix) junitCase(cell results.Cell, failOn results.Verdict) junitCase {
	c := junitCase{Class: escape.Line(cell.Client), Name: escape.Line(cell.Scenario + " (" + variantName(variantOf(cell)) + ")")}
	findings := lists.Map(cell.Findings, m.findingText)
	problem := &junitProblem{
		Message: escape.Line(cmp.Or(cell.Reason, strings.Join(findings, "; "), string(cell.Verdict))),
		Type:    string(cell.Verdict),
		Text:    strings.Join(lists.Map(m.cellLines(cell), prose.Visible), "\n"),
	}
	switch {
	case cell.Verdict == results.Inconclusive:
		c.Error = problem
	case cell.Verdict == results.Skip:
		c.Skipped = &junitProblem{Message: problem.Message, Text: problem.Text}
	case cell.Verdict != results.Pass && (cell.Verdict == failOn || cell.Verdict.WorseThan(failOn)):
		c.Failure = problem
	default:
		c.Output = problem.Text
	}
	return c
}

// cellLines is all that is known of a cell, as plain lines.
func (m *matrix) cellLines(cell results.Cell) []string {
	lines := []string{join(": ", markWords(cell), cmp.Or(cell.Reason, behaviour(cell)))}
	lines = slices.Concat(lines, []string{m.inheritedSentence(cell), observedSentence(cell)}, harmLines(cell), lists.Map(cell.Findings, m.findingText), repeats(cell), notes(cell))
	for _, step := range cell.Steps {
		lines = append(lines, wrapped(step.Name+": ", stepError(step), ""))
	}
	if cell.Verdict.Judged() {
		lines = append(lines, "diagnostics: "+visibility(cell))
	}
	if harmsUnknown(cell) {
		lines = append(lines, harmsUnknownNotice)
	}
	if !uneventful(cell) {
		lines = append(lines, m.repro(cell))
	}
	return lists.Distinct(lines)
}
