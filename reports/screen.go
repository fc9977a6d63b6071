package reports

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	screenWidth = 100
	bold        = "1"
	dim         = "2"
)

// screen collects text for a terminal.
type screen struct {
	strings.Builder
	colour bool
}

func (s *screen) paint(ansi, text string) string {
	if !s.colour || ansi == "" || text == "" {
		return text
	}
	return "\x1b[" + ansi + "m" + text + "\x1b[0m"
}

// line writes text that is already safe.
func (s *screen) line(parts ...string) {
	s.WriteString(strings.TrimRight(strings.Join(parts, ""), " ") + "\n")
}

func (s *screen) heading(text string) {
	if s.Len() > 0 {
		s.line()
	}
	s.line(s.paint(bold, escape.Line(text)))
}

// wrap writes outside text after a painted label, and hangs the lines that follow under its start.
func (s *screen) wrap(label, ansi, text string) {
	indent := uniseg.StringWidth(label)
	lead, used := s.paint(ansi, label), 0
	for word := range strings.FieldsSeq(escape.Line(text)) {
		width := uniseg.StringWidth(word)
		if used > 0 && indent+used+width > screenWidth {
			s.line(lead)
			lead, used = strings.Repeat(" ", indent), 0
		}
		lead, used = lead+word+" ", used+width+1
	}
	s.line(lead)
}

func (s *screen) text(indent int, text string) { s.wrap(strings.Repeat(" ", indent), "", text) }

// labelWidth is where the text after a verdict's label starts.
const labelWidth = 12

func (s *screen) labelled(v results.Verdict, text string) {
	s.wrap(pad("    "+string(v)+" ", labelWidth), styleOf(v).ansi, text)
}

// commands are never wrapped, so that they can be copied.
func (s *screen) commands(indent int, commands ...string) {
	for _, command := range commands {
		s.line(strings.Repeat(" ", indent), s.paint(dim, command))
	}
}

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-uniseg.StringWidth(text), 0))
}

func widest(texts []string) int {
	width := 0
	for _, text := range texts {
		width = max(width, uniseg.StringWidth(text))
	}
	return width
}
