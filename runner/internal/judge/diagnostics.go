package judge

import (
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// reportedDiagnostics is how many distinct messages of a channel go into the results.
const reportedDiagnostics = 2

func diagnosticsIn(entries []recording.Entry) []results.Diagnostic {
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
