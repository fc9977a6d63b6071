package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/clip"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// messageLimit keeps a stack trace from taking over a table. results.json has the whole message.
const messageLimit = 160

// recovery is empty where it says nothing of the client: one that never connected, or was closed, had to be replaced.
func recovery(c results.Cell) string {
	if c.NoClient && c.Recovery == results.NewClient {
		return ""
	}
	return string(c.Recovery)
}

func recoveryWords(c results.Cell) string {
	switch word := recovery(c); results.Recovery(word) {
	case results.NewClient:
		return "new client needed"
	case results.NoRecovery:
		return "no recovery"
	default:
		return cmp.Or(word, "not tested")
	}
}

func visibility(c results.Cell) string {
	names := lists.Map(c.Channels(), func(channel results.Channel) string { return string(channel) })
	return cmp.Or(strings.Join(names, ", "), "none observed")
}

// behaviour is what the caller saw, as in "work: error; recovery: new-client; harm: dead-client".
func behaviour(c results.Cell) string {
	return join("; ", outcomes(c), wrapped("recovery: ", recovery(c), ""), wrapped("harm: ", harmNames(c), ""))
}

// outcomes is Cell.Outcomes with long runs counted, since a scenario may make dozens of calls.
func outcomes(c results.Cell) string {
	const longRun = 4
	var parts []string
	for steps := c.Steps; len(steps) > 0; {
		run := slices.IndexFunc(steps, func(s results.Step) bool { return s.Outcome != steps[0].Outcome })
		if run < 0 {
			run = len(steps)
		}
		name := fmt.Sprintf("%s to %s (%d steps)", steps[0].Name, steps[run-1].Name, run)
		if run < longRun {
			name, run = steps[0].Name, 1
		}
		parts = append(parts, name+": "+string(steps[0].Outcome))
		steps = steps[run:]
	}
	return strings.Join(parts, ", ")
}

func brokenRules(c results.Cell) string {
	return join(", ", lists.Distinct(lists.Map(c.Findings, func(f results.Finding) string { return cmp.Or(f.Rule, "(the scenario's own)") }))...)
}

// repeats describes each way in which the repeats of a cell went.
func repeats(c results.Cell) []string {
	total := 0
	for _, b := range c.Behaviours {
		total += b.Count
	}
	return lists.Map(c.Behaviours, func(b results.Behaviour) string {
		what := join("; ", b.Outcomes, wrapped("recovery: ", string(b.Recovery), ""), wrapped("harm: ", b.Harms, ""))
		return fmt.Sprintf("%d of %d runs: %s%s", b.Count, total, b.Verdict, wrapped(" (", what, ")"))
	})
}

func notes(c results.Cell) []string {
	if c.Negotiated == "" || c.Negotiated == c.Revision {
		return c.Notes
	}
	return append(slices.Clone(c.Notes), "negotiated "+string(c.Negotiated))
}

// oauthCounts is empty for a cell without OAuth.
func oauthCounts(c results.Cell) string {
	if c.OAuth == nil {
		return ""
	}
	return fmt.Sprintf("logins: %d, refreshes: %d, replayed refresh tokens: %d", c.OAuth.Logins, c.OAuth.Refreshes, c.OAuth.Replays)
}

// stepError is the error that a step's caller got. It is empty when there was none.
func stepError(s results.Step) string {
	var facts []string
	if s.Code != nil {
		facts = append(facts, fmt.Sprintf("code %d", *s.Code))
	}
	if s.Status != 0 {
		facts = append(facts, fmt.Sprintf("HTTP %d", s.Status))
	}
	return join(" ", brief(s.Message), wrapped("(", join(", ", facts...), ")"))
}

func brief(message string) string { return clip.Runes(escape.Line(message), messageLimit) }

func limits() []string {
	return []string{
		"Each SDK is driven through its public API, with its defaults, except where the notes on its harness say otherwise. " +
			"An application can configure an SDK to behave differently.",
		`"None observed" is not "ignored": the SDK may have noticed the fault and told no public channel.`,
		`"Differs" breaks no rule: the specification leaves that behaviour open. It can still harm an application.`,
		"OAuth runs on plain HTTP on the loopback, with a user who agrees at once. TLS and real browsers are not covered.",
		"Counts are not a ranking: clients skip different cells, and one flaw can show in many.",
	}
}

// join joins the parts that are not empty.
func join(separator string, parts ...string) string {
	return strings.Join(lists.Filter(parts, func(part string) bool { return part != "" }), separator)
}

// wrapped is empty when the text is.
func wrapped(before, text, after string) string {
	if text == "" {
		return ""
	}
	return before + text + after
}

// some names the first few and counts the rest.
func some(names []string, named int) string {
	if len(names) > named {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:named], ", "), len(names)-named)
	}
	return strings.Join(names, ", ")
}
