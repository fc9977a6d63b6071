package explore

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// cause is equal for symptoms that are likely to be one bug. It is a guess from the outside: where an SDK explains
// itself, by its words; where it does not, by what was odd on the wire.
func cause(s symptom, all seen) string {
	finished := all[s.client]
	words := messagePattern(explanation(s, finished))
	switch {
	case s.kind == leak:
		words = ""
	case s.kind == difference:
		words = roughBehaviour(all[s.other].Cell) + " became " + roughBehaviour(finished.Cell)
	case s.kind == legalFraming || words == "":
		words = oddities(finished.Transcript)
	}
	return fmt.Sprint(s.kind, " ", finished.Cell.Client, " ", finished.Cell.Transport, " ", words)
}

// roughBehaviour is a cell's behaviour without the names of its steps, which depend on where the fault was injected.
func roughBehaviour(cell results.Cell) string {
	failed := firstFailure(cell)
	return fmt.Sprint(failed.Outcome, messagePattern(failed.Message), cell.Recovery, cell.Channels())
}

// explanation is the SDK's own account of a symptom, or "" where it gives none.
func explanation(s symptom, finished *runner.Finished) string {
	cell := finished.Cell
	switch s.kind {
	case crash:
		return cell.Findings[0].Seen
	case lostSession, legalFraming, difference:
		if failed := firstFailure(cell); failed.Outcome != results.Timeout {
			return failed.Message
		}
	}
	return ""
}

var (
	particulars = regexp.MustCompile(`"[^"]*"|'[^']*'|\S*[0-9/]\S*`)
	word        = regexp.MustCompile(`[A-Za-z]+`)
)

// messagePattern keeps the first words of a message, without the values, places and numbers that it quotes.
func messagePattern(message string) string {
	const length = 10
	words := word.FindAllString(particulars.ReplaceAllString(message, " "), length)
	return strings.Join(words, " ")
}

// oddPatterns match bytes that a healthy server would not send.
var oddPatterns = map[string]*regexp.Regexp{
	"bom":         regexp.MustCompile(`^\x{feff}`),
	"crlf":        regexp.MustCompile(`\r\n`),
	"cr":          regexp.MustCompile(`\r([^\n]|$)`),
	"comment":     regexp.MustCompile(`(?m)^:`),
	"empty data":  regexp.MustCompile(`(?m)^data: ?$`),
	"empty field": regexp.MustCompile(`(?m)^(id|event): ?$`),
	"odd retry":   regexp.MustCompile(`(?m)^retry: ?[a-z]`),
	"odd field":   regexp.MustCompile(`(?m)^[a-cf-hj-qs-z][a-z-]*(:|$)`),
	"no space":    regexp.MustCompile(`(?m)^data:[^ \n]`),
	"escape":      regexp.MustCompile(`\\u00`),
	"not UTF-8":   regexp.MustCompile(`\\x[89a-f]`),
}

// oddities names what the faults in a transcript did, in terms that do not depend on how a scenario spells it.
func oddities(transcript results.Transcript) string {
	var all []string
	for _, event := range transcript {
		if event.Fault == "" {
			continue
		}
		switch event.Type {
		case results.EventHead:
			all = append(all, oddHead(event))
		case results.EventServer:
			all = append(all, messagePattern(strings.SplitN(event.Text, ":", 2)[0]))
		case results.EventSend:
			all = append(all, oddBytes(event.Text)...)
		}
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), ";")
}

func oddHead(head results.Event) string {
	contentType := head.Headers["Content-Type"] + head.Headers["content-type"]
	switch {
	case head.Status != 200:
		return fmt.Sprintf("status %dxx", head.Status/100)
	case contentType != strings.ToLower(contentType) && !strings.Contains(contentType, ";"):
		return "upper-case type"
	case strings.Contains(contentType, ";"):
		return "type with a parameter"
	}
	return ""
}

func oddBytes(text string) []string {
	var all []string
	for name, pattern := range oddPatterns {
		if pattern.MatchString(text) {
			all = append(all, name)
		}
	}
	if start := strings.IndexAny(text, "{["); len(all) == 0 && start >= 0 && !json.Valid([]byte(text[start:])) {
		all = append(all, "not JSON")
	}
	return all
}
