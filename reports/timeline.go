package reports

import (
	"fmt"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	timelineBody   = 600
	timelineLength = 400
	actorWidth     = 10
)

// Timeline renders a transcript for a terminal: the application's steps, the wire in both directions,
// the injected fault, diagnostics and the recovery probe. Header secrets and home folders are left out.
func Timeline(transcript results.Transcript, colour bool) string {
	s := &screen{colour: colour}
	s.timeline(trim(timelineRows(transcript, &redact.Redactor{Homes: true}, timelineBody), timelineLength))
	return s.String()
}

func (s *screen) timeline(all []timelineRow) {
	if len(all) == 0 {
		s.line("No event was recorded.")
		return
	}
	s.line(s.paint(dim, "      ms  (* marks what the fault did; [n] numbers an HTTP exchange)"))
	for _, row := range all {
		mark := " "
		if row.injected {
			mark = s.paint(styleOf(results.Fail).ansi, "*")
		}
		lines := row.lines()
		s.line(s.paint(dim, fmt.Sprintf("%8.1f", row.at)), " ", mark, " ", s.paint(row.ansi(), pad(string(row.actor), actorWidth)+lines[0]))
		for _, line := range lines[1:] {
			s.line(pad("", 9), mark, pad("", actorWidth+1), s.paint(row.ansi(), line))
		}
	}
}

// lines puts a body beside its title, unless headers come between them.
func (row timelineRow) lines() []string {
	if row.headers == "" {
		return []string{join(" ", row.title, row.body)}
	}
	return strings.Split(join("\n", row.title+"  "+row.headers, row.body), "\n")
}

func (row timelineRow) ansi() string {
	switch {
	case row.actor == actorFault:
		return styleOf(results.Fail).ansi
	case row.injected:
		return "31"
	case row.actor == actorDiagnostic:
		return "33"
	case row.actor == actorProbe:
		return "1;36"
	case row.actor == actorApp:
		return bold
	}
	return ""
}
