package judge

import (
	"fmt"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/implied"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// timerSlack forgives a client whose timer, like Node's and .NET's, may fire a moment early.
const timerSlack = 20 * time.Millisecond

// TimedOut reports whether something that took this long had reached its deadline.
func TimedOut(elapsed, deadline time.Duration) bool { return elapsed >= deadline-timerSlack }

func (o *evidence) cellFindings(expectation scenarios.Expectation) []results.Finding {
	matches := o.matches(expectation)
	subject := describe(expectation)
	finding := func(expected, seen string) []results.Finding {
		return []results.Finding{{Rule: expectation.Rule, Expected: expected, Seen: seen}}
	}
	count := expectation.Count
	if len(matches) < count.Min || (count.Max != scenarios.Unbounded && len(matches) > count.Max) {
		return finding(subject+": "+describeCount(count), describeSeen(len(matches)))
	}
	if gap, short := o.shortGap(expectation, matches); short {
		return finding(fmt.Sprintf("%s: a gap of %s or more", subject, expectation.MinGap), gap.Round(10*time.Millisecond).String())
	}
	if each := expectation.Each; each != nil {
		if odd := filter(matches, func(e recording.Entry) bool { return !each.Picks(e.Request, o.Recording.Lookup) }); len(odd) > 0 {
			return finding(fmt.Sprintf("%s: each is %s", subject, each), fmt.Sprintf("%d of %d not", len(odd), len(matches)))
		}
	}
	if value, repeated := repeatedValue(matches, expectation.Distinct); repeated {
		return finding(fmt.Sprintf("%s: each has another %s", subject, expectation.Distinct), clip(value)+" is repeated")
	}
	return nil
}

// matches returns the entries that an expectation counts.
func (o *evidence) matches(expectation scenarios.Expectation) []recording.Entry {
	from, to := 0, len(o.Entries)
	if expectation.After != nil {
		if from = o.anchorIndex(expectation.After) + 1; from == 0 {
			return nil
		}
	}
	if expectation.Before != nil {
		if i := o.anchorIndex(expectation.Before); i >= 0 {
			to = max(i, from)
		}
	}
	return filter(o.Entries[from:to], func(e recording.Entry) bool {
		switch {
		case expectation.Wire != nil:
			return !implied.IsProbe(e.Step) && e.Matches(expectation.Wire, o.Recording.Lookup)
		case expectation.Notifications != nil:
			return e.MatchesNotification(expectation.Notifications, o.Recording.Lookup)
		}
		return e.Type == results.EventDiagnostic && !e.Aside && slices.Contains(expectation.Diagnostics, e.Channel)
	})
}

func (o *evidence) anchorIndex(anchor *scenarios.Anchor) int {
	return slices.IndexFunc(o.Entries, func(e recording.Entry) bool {
		if anchor.Matcher != nil {
			return e.Matches(anchor.Matcher, o.Recording.Lookup)
		}
		return e.Type == results.EventFault && e.Fault == anchor.Fault
	})
}

func (o *evidence) shortGap(expectation scenarios.Expectation, matches []recording.Entry) (time.Duration, bool) {
	if expectation.MinGap == 0 || len(matches) == 0 {
		return 0, false
	}
	if expectation.After != nil {
		gap := milliseconds(matches[0].At - o.anchorTime(expectation.After, matches[0].At))
		return gap, !TimedOut(gap, expectation.MinGap)
	}
	for i := 1; i < len(matches); i++ {
		if gap := milliseconds(matches[i].At - matches[i-1].At); !TimedOut(gap, expectation.MinGap) {
			return gap, true
		}
	}
	return 0, false
}

// anchorTime is when an anchor occurred; for a fault, when it last did something before a given moment.
func (o *evidence) anchorTime(anchor *scenarios.Anchor, before float64) float64 {
	at := o.Entries[o.anchorIndex(anchor)].At
	for _, entry := range o.Entries {
		if anchor.Matcher == nil && entry.Fault == anchor.Fault && entry.At < before {
			at = entry.At
		}
	}
	return at
}

func repeatedValue(matches []recording.Entry, pointer string) (string, bool) {
	seen := map[string]bool{}
	for _, entry := range matches {
		if pointer == "" || entry.Request == nil {
			break
		}
		if value, found := jsondoc.Get(entry.Request.Doc, pointer); found {
			text := string(jsondoc.Encode(value))
			if seen[text] {
				return text, true
			}
			seen[text] = true
		}
	}
	return "", false
}

func describe(expectation scenarios.Expectation) string {
	var subject string
	switch {
	case expectation.Wire != nil:
		subject = expectation.Wire.String()
	case expectation.Notifications != nil:
		subject = expectation.Notifications.String() + " reaching the application"
	default:
		subject = "diagnostics on " + either(expectation.Diagnostics)
	}
	return subject + describeAnchor(" after ", expectation.After) + describeAnchor(" before ", expectation.Before)
}

func describeAnchor(word string, anchor *scenarios.Anchor) string {
	switch {
	case anchor == nil:
		return ""
	case anchor.Matcher != nil:
		return word + anchor.Matcher.String()
	}
	return word + "the fault " + anchor.Fault
}

func describeCount(count scenarios.Count) string {
	switch {
	case count.Max == 0:
		return "none"
	case count.Max == count.Min:
		return fmt.Sprintf("exactly %d", count.Min)
	case count.Max == scenarios.Unbounded:
		return fmt.Sprintf("at least %d", count.Min)
	case count.Min == 0:
		return fmt.Sprintf("at most %d", count.Max)
	}
	return fmt.Sprintf("%d to %d", count.Min, count.Max)
}

func describeSeen(count int) string {
	if count == 0 {
		return "none observed"
	}
	return fmt.Sprint(count)
}
