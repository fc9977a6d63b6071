// Package failurelab adds the fault tools of MCP Failure Lab to the built-in server.
package failurelab

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// Lab is a builtin.Extension.
type Lab struct{ tools []tool }

// New returns the fault tools, apart from those whose names a scenario's own tools have.
func New(own []json.RawMessage) *Lab {
	lab := &Lab{tools()}
	for _, raw := range own {
		definition, _ := jsondoc.Parse(raw)
		lab.tools = slices.DeleteFunc(lab.tools, func(t tool) bool { return t.name == jsondoc.GetString(definition, "/name") })
	}
	return lab
}

// AddTools leaves it to go-sdk to answer arguments that break a tool's schema with a tool error.
func (l *Lab) AddTools(server *mcp.Server, inSession bool) {
	for _, t := range l.tools {
		if t.name == sessionLoss && !inSession {
			continue
		}
		definition := &mcp.Tool{Name: t.name, Description: t.description, InputSchema: t.inputSchema()}
		mcp.AddTool(server, definition, func(_ context.Context, _ *mcp.CallToolRequest, valid json.RawMessage) (*mcp.CallToolResult, any, error) {
			arguments, _ := jsondoc.Parse(valid)
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: t.text(arguments)}}}, nil, nil
		})
	}
}

// Claim turns a call of a fault tool into a fault of that name. It is nil for any other call.
func (l *Lab) Claim(c *fault.Call) *fault.Claim {
	i := slices.IndexFunc(l.tools, func(t tool) bool { return t.name == c.Request.Tool })
	if i < 0 || !succeeded(c.Healthy) {
		return nil
	}
	arguments, _ := jsondoc.Get(c.Request.Doc, "/params/arguments")
	return &fault.Claim{Fault: &fault.Fault{Name: c.Request.Tool, Do: l.tools[i].fault(toolCall{c, arguments})}, Number: 1}
}

func succeeded(healthy wire.Answer) bool {
	reply, _ := jsondoc.Parse(healthy.Body)
	result, found := jsondoc.Get(reply, "/result")
	isError, _ := jsondoc.Get(result, "/isError")
	return found && isError != true
}
