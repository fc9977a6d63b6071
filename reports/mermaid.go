package reports

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	diagramMoments = 32
	diagramLabel   = 56
)

// sequenceDiagram draws moments in Mermaid, with what the fault did on a red ground.
func sequenceDiagram(client string, all []moment) string {
	lines := []string{"sequenceDiagram", "participant A as Application", "participant C as " + escape.Mermaid(client), "participant S as Server"}
	// A healthy head says nothing that the message after it does not.
	telling := filter(all, func(m moment) bool {
		return m.event.Type != results.EventHead || m.injected || m.event.Status/100 != 2
	})
	shaded := false
	for _, m := range trim(telling, diagramMoments) {
		switch {
		case m.injected && !shaded:
			lines = append(lines, "rect rgba(220, 50, 50, 0.15)")
		case !m.injected && shaded:
			lines = append(lines, "end")
		}
		shaded = m.injected
		stroke, label := m.stroke()
		lines = append(lines, stroke+": "+escape.Mermaid(escape.Clip(cmp.Or(strings.TrimSpace(label), "(white space)"), diagramLabel)))
	}
	if shaded {
		lines = append(lines, "end")
	}
	return escape.Fenced("mermaid", lines...)
}

func (m moment) stroke() (stroke, label string) {
	switch e := m.event; {
	case e.Type == results.EventStep:
		return "A->>C", e.Step
	case e.Type == results.EventOutcome:
		return "C-->>A", e.Step + ": " + string(e.Outcome)
	case m.lane == laneApp:
		return "C--)A", m.title
	case m.lane == laneDiagnostic:
		return "C--)A", m.title + " " + m.body
	case e.Type == results.EventDisconnect:
		return "C-xS", "closes the stream"
	case m.lane == laneToServer:
		return "C->>S", join(" ", e.Verb, gist(e.Text))
	case e.Type == results.EventHead:
		return "S-->>C", strings.TrimSpace(strings.TrimPrefix(m.title, exchange(e)))
	case m.lane == laneToClient:
		return "S-->>C", join(" ", wrapped("", e.Stream, ":"), gist(e.Text))
	case m.lane == laneFault:
		return "Note over S", "injected: " + e.Fault
	case m.lane == laneServer:
		return "Note over S", strings.TrimPrefix(m.title, exchange(e))
	case m.lane == laneProbe:
		return "Note over A,S", "recovery probe"
	default:
		return "Note over A,S", m.title
	}
}

// gist names the JSON-RPC message in a body or an SSE event. Other bytes stay as they are.
func gist(text string) string {
	payload := text
	if _, data, found := strings.Cut("\n"+text, "\ndata:"); found {
		payload = data
	}
	var message struct {
		ID, Result, Error json.RawMessage
		Method            string
		Params            struct{ Name string }
	}
	if json.Unmarshal([]byte(payload), &message) != nil {
		return escape.Visible(escape.Clip(text, diagramLabel))
	}
	var kinds []string
	if message.Result != nil {
		kinds = append(kinds, "result")
	}
	if message.Error != nil {
		kinds = append(kinds, "error")
	}
	return cmp.Or(join(" ", message.Method, message.Params.Name, join(" and ", kinds...), wrapped("(id ", string(message.ID), ")")), payload)
}
