package reports

import (
	"html"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// HTML renders the report as one page that needs no network.
func HTML(r *results.Results, _ func(results.Key) results.Transcript) []byte {
	return []byte("<!doctype html><meta charset=utf-8><title>" + reportTitle + "</title><pre>" + html.EscapeString(Terminal(r, false)) + "</pre>\n")
}
