package reports

import (
	"fmt"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	timelineBody    = 600
	timelineMoments = 400
	laneWidth       = 10
)

// Timeline renders a transcript for a terminal: the application's steps, the wire in both directions,
// the injected fault, diagnostics and the recovery probe. Header secrets and home folders are left out.
func Timeline(transcript results.Transcript, colour bool) string {
	s := &screen{colour: colour}
	s.timeline(trim(moments(transcript, &redact.Redactor{Homes: true}, timelineBody), timelineMoments))
	return s.String()
}

func (s *screen) timeline(all []moment) {
	if len(all) == 0 {
		s.line("No event was recorded.")
		return
	}
	s.line(s.paint(dim, "      ms  (* marks what the fault did; [n] numbers an HTTP exchange)"))
	for _, m := range all {
		mark := " "
		if m.injected {
			mark = s.paint(lookOf(results.Fail).ansi, "*")
		}
		lines := m.lines()
		s.line(s.paint(dim, fmt.Sprintf("%8.1f", m.at)), " ", mark, " ", s.paint(m.ansi(), pad(string(m.lane), laneWidth)+lines[0]))
		for _, line := range lines[1:] {
			s.line(pad("", 9), mark, pad("", laneWidth+1), s.paint(m.ansi(), line))
		}
	}
}

// lines puts a body beside its title, unless headers come between them.
func (m moment) lines() []string {
	if m.headers == "" {
		return []string{join(" ", m.title, m.body)}
	}
	return strings.Split(join("\n", m.title+"  "+m.headers, m.body), "\n")
}

func (m moment) ansi() string {
	switch {
	case m.lane == laneFault:
		return lookOf(results.Fail).ansi
	case m.injected:
		return "31"
	case m.lane == laneDiagnostic:
		return "33"
	case m.lane == laneProbe:
		return "1;36"
	case m.lane == laneApp:
		return bold
	}
	return ""
}
