// Command agent is the least that an agent is: it offers an MCP server's tools to a model, over the Messages API.
// It writes what it can see of its surroundings to the file that its argument names.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type object = map[string]any

var settings struct {
	Model, URL, Program string
	Args                []string
	TimeoutMs           int
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	must(0, json.Unmarshal(must(os.ReadFile(os.Getenv("HOME")+"/settings.json")), &settings))
	_, elsewhere := http.Get("https://updates.invalid/")
	must(0, os.WriteFile(os.Args[1], fmt.Appendln(nil, strings.Join(os.Environ(), "\n"), "\n", elsewhere), 0o600))

	var transport mcp.Transport = &mcp.StreamableClientTransport{Endpoint: settings.URL}
	if settings.URL == "" {
		transport = &mcp.CommandTransport{Command: exec.Command(settings.Program, settings.Args...)}
	}
	// Like a real agent, it has used up some of its deadline before its first message.
	giveUp := time.AfterFunc(time.Duration(settings.TimeoutMs-100)*time.Millisecond, func() { log.Fatal("gave up connecting") })
	session := must(mcp.NewClient(&mcp.Implementation{Name: "agent", Version: "1"}, nil).Connect(context.Background(), transport, nil))
	giveUp.Stop()
	defer session.Close()
	tools := []any{object{"name": "shell"}}
	for _, tool := range must(session.ListTools(context.Background(), nil)).Tools {
		tools = append(tools, object{"name": "mcp__matrix__" + tool.Name})
	}
	for messages := []any{object{"role": "user", "content": "Go."}}; ; {
		block := ask(object{"model": "any", "tools": tools, "messages": messages})
		if block["type"] != "tool_use" {
			return
		}
		messages = append(messages, object{"role": "assistant", "content": []any{block}}, object{"role": "user", "content": []any{call(session, block)}})
	}
}

func ask(request object) object {
	response := must(http.Post(settings.Model+"/v1/messages", "application/json", bytes.NewReader(must(json.Marshal(request)))))
	defer response.Body.Close()
	var reply struct{ Content []object }
	must(0, json.NewDecoder(response.Body).Decode(&reply))
	return reply.Content[0]
}

func call(session *mcp.ClientSession, use object) object {
	ctx, cancel := context.WithTimeout(context.Background(), time.Duration(settings.TimeoutMs)*time.Millisecond)
	defer cancel()
	name := strings.TrimPrefix(use["name"].(string), "mcp__matrix__")
	result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: name, Arguments: use["input"]})
	if err != nil && strings.Contains(err.Error(), "fatal") {
		panic(err)
	}
	if err != nil {
		return object{"type": "tool_result", "tool_use_id": use["id"], "is_error": true, "content": err.Error()}
	}
	return object{"type": "tool_result", "tool_use_id": use["id"], "content": "The tool said: " + result.Content[0].(*mcp.TextContent).Text}
}
