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
	"github.com/mcpmatrix/mcp-matrix/results"
)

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
	if refersToItself(at[object](c.tool(t.Name), "outputSchema")) {
		if c.breaks("bounded-validation") {
			<-t.ctx.Done()
		}
		return nil, errors.New("the outputSchema has no end")
	}
	return result, c.checkToolResult(c.tool(t.Name), result)
}

func (c *client) sendCall(t *task, args object) (object, error) {
	if c.breaks("utf8-messages") {
		args = asASCII(args)
	}
	r := request{method: "tools/call", params: object{"name": t.Name, "arguments": args}, header: http.Header{}}
	if !c.breaks("mirror-headers") {
		mirror(at[object](c.tool(t.Name), "inputSchema"), args, r.header)
	}
	if c.breaks("task-negotiation") {
		r.params["task"] = object{}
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
	valid := marksAreValid(tool["inputSchema"], true, map[string]bool{})
	if !valid && c.modern.Load() && !c.stdio && !c.breaks("drop-bad-header-tool") {
		if !c.breaks("warn-bad-header-tool") {
			c.report(results.Log, fmt.Errorf("the tool %s has an invalid x-mcp-header", tool["name"]))
		}
		return false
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
	if schema.Schema == "" && c.breaks("default-dialect") {
		schema.Schema = "http://json-schema.org/draft-07/schema#"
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

func refersToItself(schema object) bool {
	return slices.ContainsFunc(at[[]any](schema, "allOf"), func(part any) bool { return at[string](part, "$ref") == "#" })
}

func asASCII(args object) object {
	encoded, _ := json.Marshal(args)
	var narrowed object
	_ = json.Unmarshal(regexp.MustCompile(`[^[:ascii:]]`).ReplaceAll(encoded, []byte("?")), &narrowed)
	return narrowed
}
