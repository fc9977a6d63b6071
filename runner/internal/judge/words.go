package judge

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mcpmatrix/mcp-matrix/internal/clip"
	"github.com/mcpmatrix/mcp-matrix/internal/implied"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/match"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// finding is an expectation that did not hold. did and should are clauses, as in "the call work ended in an error"
// and "returned a result".
type finding struct {
	rule, step  string
	did, should string
	// since is the version of the judging that first finds this, or 0 if every version does.
	since    int
	standing bool
}

// worded says what the server did, what the client did, and what it should have done.
func (o *evidence) worded(f finding, level results.Level) results.Finding {
	demand := "; it should have "
	if level.WhenBroken() == results.Differs {
		demand = "; an application would want it to have "
	}
	return results.Finding{
		Rule: f.rule, Level: level, Step: f.step, Expected: "to have " + f.should, Seen: f.did, Standing: f.standing,
		Text: sentence(o.Scenario.Title) + " " + sentence(f.did+demand+f.should),
	}
}

func sentence(clause string) string {
	first, size := utf8.DecodeRuneInString(clause)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(clause[size:], ".") + "."
}

// words names a step in a sentence.
func (s Step) words() string {
	switch {
	case implied.IsProbe(s.Name):
		return "the recovery probe"
	case s.Verb == scenarios.VerbCall:
		return fmt.Sprintf("the call %q", s.Name)
	case s.Verb == scenarios.VerbConnect:
		return "connecting"
	case s.Verb == scenarios.VerbClose:
		return "closing"
	}
	return fmt.Sprintf("the step %q", s.Name)
}

func outcomeWords(outcome results.Outcome) string {
	return map[results.Outcome]string{
		results.Result:      "succeeded",
		results.ToolError:   "returned a tool error",
		results.Error:       "ended in an error",
		results.Timeout:     "timed out",
		results.Cancelled:   "ended as cancelled",
		results.Hang:        "hung long past its deadline",
		results.Crash:       "ended the application's process",
		results.Unsupported: "been unsupported",
	}[outcome]
}

func recoveryWords(recovery results.Recovery) string {
	return map[results.Recovery]string{
		results.Intact:      "gone on working",
		results.Reconnected: "reconnected by itself",
		results.NewClient:   "stopped working, so that a new client was needed",
		results.NoRecovery:  "stopped working, and a new client failed too",
	}[recovery]
}

func either[T any](choices []T, words func(T) string) string {
	return strings.Join(lists.Map(choices, words), " or ")
}

func testWords(test match.Value) string {
	switch {
	case test.Absent != nil && *test.Absent:
		return "is absent"
	case test.Absent != nil:
		return "is present"
	case test.Contains != nil:
		return fmt.Sprintf("contains %q", *test.Contains)
	case test.Lacks != nil:
		return fmt.Sprintf("does not contain %q", *test.Lacks)
	}
	return "is " + shortened(string(test.Equals))
}

func times(count int) string {
	if count == 1 {
		return "once"
	}
	return fmt.Sprintf("%d times", count)
}

func countWords(count scenarios.Count) string {
	switch {
	case count.Max == count.Min:
		return "exactly " + times(count.Min)
	case count.Max == scenarios.Unbounded:
		return "at least " + times(count.Min)
	case count.Min == 0:
		return "at most " + times(count.Max)
	}
	return fmt.Sprintf("%d to %d times", count.Min, count.Max)
}

func shortened(text string) string { return clip.Bytes(text, 120) }
