package ruletest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/mcpmatrix/mcp-matrix/internal/subject"
)

var headerToken = regexp.MustCompile("^[-!#$%&'*+.^_`|~0-9A-Za-z]+$")

func (c *client) callTool(t *task, args object) (object, error) {
	result, err := c.sendCall(t, args)
	if hasCode(err, codeHeaderMismatch) {
		if _, err = c.list(t.ctx, "tools", true); err == nil {
			result, err = c.sendCall(t, args)
		}
	}
	if err != nil {
		return nil, err
	}
	return result, c.checkToolResult(c.tool(t.Name), result)
}

func (c *client) sendCall(t *task, args object) (object, error) {
	r := request{method: "tools/call", params: object{"name": t.Name, "arguments": args}, header: http.Header{}}
	for name, property := range at[object](c.tool(t.Name), "inputSchema", "properties") {
		if mark := at[string](property, "x-mcp-header"); mark != "" && args[name] != nil && !c.breaks("mirror-headers") {
			r.header.Set("Mcp-Param-"+mark, headerValue(fmt.Sprint(args[name])))
		}
	}
	if t.Progress {
		r.notified = func(m message) {
			if c.breaks("max-timeout") {
				t.deadline.Reset(t.timeout())
			}
			c.tell(object{"event": subject.Progress, "id": t.ID, "progress": at[float64](m.Params, "progress")})
		}
	}
	result, _, err := c.converse(t.ctx, r)
	return result, err
}

func (c *client) tool(name string) object {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.tools[name]
}

// admitTool remembers a listed tool, unless it has to be left out.
func (c *client) admitTool(tool object) bool {
	for _, property := range at[object](tool, "inputSchema", "properties") {
		mark := at[any](property, "x-mcp-header")
		invalid := mark != nil && !headerToken.MatchString(at[string](mark))
		if invalid && c.modern.Load() && !c.stdio && !c.breaks("drop-bad-header-tool") {
			return false
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tools[at[string](tool, "name")] = tool
	return true
}

func (c *client) checkToolResult(tool, result object) error {
	for key := range result {
		if c.breaks("valid-message") && !slices.Contains([]string{"resultType", "content", "structuredContent", "isError", "_meta"}, key) {
			return fmt.Errorf("the result has the unknown field %s", key)
		}
	}
	switch failed := at[bool](result, "isError"); {
	case failed && c.breaks("tool-error-visible"):
		return errors.New("the tool failed")
	case failed || tool["outputSchema"] == nil:
		return nil
	}
	return c.validate(tool["outputSchema"], result["structuredContent"])
}

func (c *client) validate(definition, value any) error {
	var schema jsonschema.Schema
	encoded, _ := json.Marshal(definition)
	if err := json.Unmarshal(encoded, &schema); err != nil {
		return err
	}
	var options jsonschema.ResolveOptions
	if c.breaks("no-network-ref") {
		options.Loader = fetchSchema
	}
	resolved, err := schema.Resolve(&options)
	if err != nil {
		return err
	}
	return resolved.Validate(value)
}

// fetchSchema keeps to loopback, where the cell's own server is, whatever a scenario may name.
func fetchSchema(address *url.URL) (*jsonschema.Schema, error) {
	if address.Hostname() != "127.0.0.1" {
		return nil, fmt.Errorf("%s is not on loopback", address)
	}
	response, err := http.Get(address.String())
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var schema jsonschema.Schema
	return &schema, json.NewDecoder(response.Body).Decode(&schema)
}
