package reports

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// lane says who acted in a moment.
type lane string

const (
	laneApp        lane = "app"
	laneDiagnostic lane = "sdk says"
	laneToServer   lane = "→ server"
	laneToClient   lane = "← server"
	laneServer     lane = "server"
	laneFault      lane = "FAULT"
	laneProbe      lane = "PROBE"
	laneGap        lane = "…"
)

// moment is an event as every timeline shows it. Its text is redacted and has no control characters.
type moment struct {
	at   float64
	lane lane
	// injected is set when a fault caused the event.
	injected bool
	// title says what happened, and may be empty for bytes; body is what was sent or returned.
	title, headers, body string
	event                results.Event
}

// moments describes a transcript, with each body cut to limit characters.
func moments(transcript results.Transcript, secrets *redact.Redactor, limit int) []moment {
	return each(joinWrites(secrets.Transcript(transcript)), func(e results.Event) moment {
		m := describeEvent(e)
		m.at, m.event, m.injected = e.At, e, e.Fault != ""
		m.title = escape.Clip(escape.Line(m.title), limit)
		m.headers = escape.Clip(escape.Visible(strings.Join(headerLines(e.Headers), ", ")), limit)
		whole := escape.Visible(escape.Clip(m.body, limit))
		if m.body != "" && (e.Size > 0 || escape.Clip(m.body, limit) != m.body) {
			whole += fmt.Sprintf(" (%d bytes in all)", max(e.Size, len(e.Text)))
		}
		m.body = whole
		return m
	})
}

// routineHeader matches the headers that every exchange has, and that explain nothing.
var routineHeader = regexp.MustCompile(`^(?i:accept(-encoding|-language)?|host|user-agent|connection|keep-alive|content-length|` +
	`transfer-encoding|te|date|cache-control|pragma|sec-fetch-mode|upgrade|http2-settings|x-accel-buffering|x-content-type-options)$`)

func headerLines(headers map[string]string) []string {
	names := filter(slices.Sorted(maps.Keys(headers)), func(name string) bool { return !routineHeader.MatchString(name) })
	return each(names, func(name string) string { return strings.ToLower(name) + ": " + headers[name] })
}

// joinWrites makes one event of bytes that were dripped, which would else take a line each.
func joinWrites(transcript results.Transcript) results.Transcript {
	const drip = 8
	var joined results.Transcript
	dripping := false
	for _, e := range transcript {
		small := e.Type == results.EventSend && len(e.Text) <= drip
		if last := len(joined) - 1; dripping && small && joined[last].Conn == e.Conn && joined[last].Exchange == e.Exchange && joined[last].Stream == e.Stream {
			joined[last].Text += e.Text
			continue
		}
		joined, dripping = append(joined, e), small
	}
	return joined
}

func describeEvent(e results.Event) moment {
	switch e.Type {
	case results.EventStep:
		return moment{lane: laneApp, title: join(": ", e.Step+" begins", e.Text)}
	case results.EventOutcome:
		return moment{lane: laneApp, title: e.Step + " ends (" + string(e.Outcome) + ")", body: e.Text}
	case results.EventProgress:
		return moment{lane: laneApp, title: e.Step + " gets progress " + e.Text}
	case results.EventNotification:
		return moment{lane: laneApp, title: "handler gets " + e.Method, body: e.Text}
	case results.EventDiagnostic:
		return moment{lane: laneDiagnostic, title: string(e.Channel) + ":", body: strings.TrimSpace(e.Text)}
	case results.EventProbe:
		return moment{lane: laneProbe, title: cmp.Or(e.Text, "faults are off; does the client still work?")}
	case results.EventFault:
		return moment{lane: laneFault, title: join(" ", e.Fault, "takes over", exchange(e), wrapped("(", e.Text, ")"))}
	default:
		return describeWire(e)
	}
}

func describeWire(e results.Event) moment {
	switch e.Type {
	case results.EventReceive:
		origin := wrapped("on the ", strings.TrimPrefix(e.Origin, "main"), " origin")
		return moment{lane: laneToServer, title: join(" ", exchange(e), e.Verb, e.Path, origin), body: strings.TrimSuffix(e.Text, "\n")}
	case results.EventHead:
		return moment{lane: laneToClient, title: join(" ", exchange(e), fmt.Sprintf("HTTP %d", e.Status))}
	case results.EventSend:
		return moment{lane: laneToClient, title: join(" ", exchange(e), wrapped("", e.Stream, ":")), body: e.Text}
	case results.EventDisconnect:
		return moment{lane: laneToServer, title: join(" ", exchange(e), "the client closes the stream")}
	case results.EventProcess:
		return moment{lane: laneServer, title: fmt.Sprintf("process %d: %s", e.Conn, e.Text)}
	default:
		return moment{lane: laneServer, title: join(" ", exchange(e), cmp.Or(e.Text, string(e.Type)))}
	}
}

// exchange ties an HTTP response to its request.
func exchange(e results.Event) string {
	if e.Exchange == 0 {
		return ""
	}
	return fmt.Sprintf("[%d]", e.Exchange)
}

// trim keeps the limit moments that lie nearest to the first fault, the outcomes and the probe, and counts each gap.
func trim(all []moment, limit int) []moment {
	if len(all) <= limit {
		return all
	}
	keep := make([]bool, len(all))
	anchors := append(landmarks(all), len(all)-1, 0)
	for distance, kept := 0, 0; kept < limit; distance++ {
		for _, anchor := range anchors {
			// What follows a landmark says more than what went before it.
			for _, i := range []int{anchor + distance, anchor - (distance+1)/2} {
				if i >= 0 && i < len(all) && !keep[i] && kept < limit {
					keep[i] = true
					kept++
				}
			}
		}
	}
	var trimmed []moment
	for i := 0; i < len(all); {
		next, gap := all[i], slices.Index(append(keep[i:], true), true)
		if gap > 1 {
			next = moment{at: next.at, lane: laneGap, title: plural(gap, "event") + " left out"}
		}
		trimmed, i = append(trimmed, next), i+max(gap, 1)
	}
	return trimmed
}

func landmarks(all []moment) []int {
	fault := slices.IndexFunc(all, func(m moment) bool { return m.lane == laneFault })
	from := max(fault, 0)
	outcome := slices.IndexFunc(all[from:], func(m moment) bool { return m.event.Type == results.EventOutcome })
	probe := slices.IndexFunc(all, func(m moment) bool { return m.lane == laneProbe })
	return filter([]int{fault, from + outcome, probe}, func(i int) bool { return i >= 0 })
}
