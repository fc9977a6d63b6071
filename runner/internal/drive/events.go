package drive

import (
	"encoding/json"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/subject"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// loggedDiagnostics keeps a chatty SDK from filling the transcript. It is counted for each channel and level.
const loggedDiagnostics = 200

// hear records an event from the harness.
func (c *cell) hear(line subject.Line) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var entry recording.Entry
	op := c.byOrder[line.ID]
	if op != nil {
		entry.Step = op.step.Name
	}
	switch {
	case line.Event == subject.Progress && op != nil:
		entry.Type, entry.Text = results.EventProgress, line.Progress.String()
		if c.Scenario.Client.ProgressDetails {
			c.log.Add(asNotification(line, entry.Step))
		}
		select {
		case op.progressed <- struct{}{}:
		default:
		}
	case line.Event == subject.Notification:
		entry.Type, entry.Method, entry.Text = results.EventNotification, line.Method, string(line.Params)
		entry.Params = line.Params
	case line.Event == subject.Diagnostic:
		kind := string(line.Channel) + line.Level
		c.heard[kind]++
		if c.heard[kind] > loggedDiagnostics {
			return
		}
		entry.Type, entry.Channel, entry.Text = results.EventDiagnostic, line.Channel, c.Scrub(strings.TrimSpace(line.Message))
		// That a client which was told to close has closed is no news.
		entry.Aside = c.finishing || (line.Channel == results.Closed && c.closing[line.Client])
		if line.ProcessWide() && !entry.Aside {
			c.processWideOutput = true
			if !c.Alone {
				return
			}
		}
		entry.Level, entry.Verbose = line.Level, !entry.Aside && !subject.AtLeast(line.Level, "")
		entry.Aside = entry.Aside || entry.Verbose
	default:
		return
	}
	c.log.Add(entry)
}

// asNotification records all that a progress handler got, so that a scenario can match it.
func asNotification(line subject.Line, step string) recording.Entry {
	params, _ := json.Marshal(struct { // The numbers were read from JSON, so they can be written again.
		Progress json.Number `json:"progress"`
		Total    json.Number `json:"total,omitempty"`
		Message  string      `json:"message,omitempty"`
	}{line.Progress, line.Total, line.Message})
	var entry recording.Entry
	entry.Type, entry.Step, entry.Method = results.EventNotification, step, rpc.Progress
	entry.Text, entry.Params = string(params), params
	return entry
}
