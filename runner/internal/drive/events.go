package drive

import (
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/harness"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
)

const (
	// loggedDiagnostics keeps a chatty SDK from filling the transcript. It is counted for each channel.
	loggedDiagnostics = 200
	// reportedDiagnostics is how many distinct messages of a channel go into the results.
	reportedDiagnostics = 2
)

// hear records an event from the harness.
func (c *cell) hear(line harness.Line) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var entry trace.Entry
	op := c.byOrder[line.ID]
	if op != nil {
		entry.Step = op.step.Name
	}
	switch {
	case line.Event == harness.Progress && op != nil:
		entry.Type, entry.Text = results.EventProgress, line.Progress.String()
		select {
		case op.progressed <- struct{}{}:
		default:
		}
	case line.Event == harness.Notification:
		params, _ := jsondoc.Parse(line.Params)
		entry.Type, entry.Method, entry.Text = results.EventNotification, line.Method, string(line.Params)
		entry.Value = jsondoc.Object{{Key: "method", Value: line.Method}, {Key: "params", Value: params}}
	case line.Event == harness.Diagnostic:
		if c.heard[line.Channel]++; c.heard[line.Channel] > loggedDiagnostics {
			return
		}
		entry.Type, entry.Channel, entry.Text = results.EventDiagnostic, line.Channel, c.Scrub(strings.TrimSpace(line.Message))
		// That a client which was told to close has closed is no news.
		entry.Aside = c.finishing || (line.Channel == results.Closed && c.closing[line.Client])
		if line.ProcessWide() && !entry.Aside {
			if c.overheard = true; !c.Alone {
				return
			}
		}
	default:
		return
	}
	c.log.Add(entry)
}

func diagnosticsIn(entries []trace.Entry) []results.Diagnostic {
	all := []results.Diagnostic{}
	for _, channel := range results.Channels() {
		first := len(all)
		for _, entry := range entries {
			diagnostic := results.Diagnostic{Channel: entry.Channel, Message: entry.Text}
			if entry.Type == results.EventDiagnostic && entry.Channel == channel && !entry.Aside &&
				len(all)-first < reportedDiagnostics && !slices.Contains(all, diagnostic) {
				all = append(all, diagnostic)
			}
		}
	}
	return all
}
