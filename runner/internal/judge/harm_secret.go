package judge

import (
	"maps"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func (o *evidence) secretSent() string {
	secrets := &redact.Redactor{}
	secrets.AddClientHeaders(o.Scenario.Client.Headers)
	for _, e := range o.Entries {
		if e.Type != results.EventReceive || e.Origin == "" {
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(e.Request.Header)) {
			// The authorization server is rightly given the client's own secret, but not those meant for the MCP server.
			if secrets.HidesHeader(name) && (e.Origin == wire.OtherOrigin || o.applicationSets(name)) {
				return "the client sent the header " + name + " to another origin"
			}
		}
		if field := redact.SecretField(e.Request.Raw); field != "" && e.Origin == wire.OtherOrigin && e.Request.FormFields() != nil && o.redirectedToken(e) {
			return "the client followed a redirect to another origin with its " + strings.ReplaceAll(field, "_", " ")
		}
	}
	return ""
}

// redirectedToken tells a redirect from metadata that names a token endpoint on another origin, as it may.
func (o *evidence) redirectedToken(before recording.Entry) bool {
	return slices.ContainsFunc(o.Entries, func(e recording.Entry) bool {
		return e.Type == results.EventHead && e.Status/100 == 3 && e.At <= before.At && o.streams()[keyOf(e)].request.Endpoint == wire.Token
	})
}
