package reports

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/clip"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	diagramRows  = 32
	diagramLabel = 56
)

// sequenceDiagram draws a timeline in Mermaid, with what the fault did on a red ground.
func sequenceDiagram(client string, all []timelineRow) string {
	lines := []string{"sequenceDiagram", "participant A as Application", "participant C as " + escape.Mermaid(client), "participant S as Server"}
	// A healthy head says nothing that the message after it does not.
	telling := lists.Filter(all, func(row timelineRow) bool {
		return row.event.Type != results.EventHead || row.injected || row.event.Status/100 != 2
	})
	shaded := false
	for _, row := range trim(telling, diagramRows) {
		switch {
		case row.injected && !shaded:
			lines = append(lines, "rect rgba(220, 50, 50, 0.15)")
		case !row.injected && shaded:
			lines = append(lines, "end")
		}
		shaded = row.injected
		start, label := row.diagramLine()
		lines = append(lines, start+": "+escape.Mermaid(clip.Runes(cmp.Or(strings.TrimSpace(label), "(white space)"), diagramLabel)))
	}
	if shaded {
		lines = append(lines, "end")
	}
	return escape.Fenced("mermaid", lines...)
}

func (row timelineRow) diagramLine() (start, label string) {
	switch e := row.event; {
	case e.Type == results.EventStep:
		return "A->>C", e.Step
	case e.Type == results.EventOutcome:
		return "C-->>A", e.Step + ": " + string(e.Outcome)
	case row.actor == actorApp:
		return "C--)A", row.title
	case row.actor == actorDiagnostic:
		return "C--)A", row.title + " " + row.body
	case e.Type == results.EventDisconnect:
		return "C-xS", "closes the stream"
	case row.actor == actorToServer:
		return "C->>S", join(" ", e.Verb, messageName(e.Text))
	case e.Type == results.EventHead:
		return "S-->>C", strings.TrimSpace(strings.TrimPrefix(row.title, exchange(e)))
	case row.actor == actorToClient:
		return "S-->>C", join(" ", wrapped("", e.Stream, ":"), messageName(e.Text))
	case row.actor == actorFault:
		return "Note over S", "injected: " + e.Fault
	case row.actor == actorServer:
		return "Note over S", strings.TrimPrefix(row.title, exchange(e))
	case row.actor == actorProbe:
		return "Note over A,S", "recovery probe"
	default:
		return "Note over A,S", row.title
	}
}

// messageName names the JSON-RPC message in a body or an SSE event. Other bytes stay as they are.
func messageName(text string) string {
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
		return prose.Visible(clip.Runes(text, diagramLabel))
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
