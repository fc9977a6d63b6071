package scenarios

import (
	"encoding/json"
	"math"
	"regexp"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/yamldoc"
)

func readServer(n *node) Server {
	n.Allow("replies", "get-stream", "stateless", "tools", "page-size", "failure-lab", "ignore", "grandchild", "oauth")
	server := Server{
		JSONReplies: word(n.Get("replies"), "kind of reply", "sse", "json") == "json",
		GetStream:   n.Get("get-stream").Bool(),
		Stateless:   n.Get("stateless").Bool(),
		Tools:       readTools(n.Get("tools")),
		PageSize:    n.Get("page-size").Int(1, math.MaxInt32),
		FailureLab:  n.Get("failure-lab").Bool(),
		Grandchild:  n.Get("grandchild").Bool(),
	}
	for _, item := range n.Get("ignore").List() {
		switch word(item, "signal", "stdin-eof", "sigterm") {
		case "stdin-eof":
			server.IgnoreStdinEOF = true
		case "sigterm":
			server.IgnoreSigterm = true
		}
	}
	return server
}

func readTools(n *node) []json.RawMessage {
	taken := map[string]bool{}
	return each(n, func(item *node) json.RawMessage {
		tool, isObject := item.JSON(nil).(jsondoc.Object)
		if !isObject {
			item.Expected("a tool's definition, such as {name: search}")
			return nil
		}
		name := item.Require("name").Name()
		if _, isText := item.Get("name").JSON(nil).(string); !isText {
			item.Get("name").Errorf("a tool's name is a string, so quote it")
		} else if taken[name] {
			item.Get("name").Errorf("another tool is already named %s", yamldoc.Quote(name))
		}
		taken[name] = true
		if item.Get("inputSchema") == nil {
			tool = append(tool, jsondoc.Member{Key: "inputSchema", Value: jsondoc.Object{{Key: "type", Value: "object"}}})
		}
		return jsondoc.Encode(tool)
	})
}

func readClient(n *node) Client {
	n.Allow("headers", "keepalive", "max-retries", "stderr", "elicitation", "progress-details", "sampling", "roots", "mode",
		"auth", "registration", "token-store")
	client := Client{
		Keepalive:   n.Get("keepalive").Positive(0),
		Stderr:      readStderr(n.Get("stderr")),
		Elicitation: readElicitation(n.Get("elicitation")),
		Sampling:    n.Get("sampling").Bool(),
		Roots:       n.Get("roots").Bool(),
		Auto:        word(n.Get("mode"), "mode", "auto") == "auto",
	}
	client.ProgressDetails = n.Get("progress-details").Bool()
	if retries := n.Get("max-retries"); retries != nil {
		client.MaxRetries = new(retries.Int(0, math.MaxInt32))
	}
	for _, pair := range n.Get("headers").Pairs() {
		if client.Headers == nil {
			client.Headers = map[string]string{}
		}
		client.Headers[readHeaderName(pair.Key)] = readLine(pair.Value)
	}
	return client
}

func readStderr(n *node) string {
	switch {
	case n.Is("pipe"):
		return "capture"
	case n.Is("ignore"):
		return "discard"
	}
	return word(n, "stderr setting", "capture", "discard", "unread")
}

func readElicitation(n *node) string {
	if !n.IsBool() {
		return word(n, "answer", "accept", "decline", "cancel")
	}
	if n.Bool() {
		return "accept"
	}
	return ""
}

var headerName = regexp.MustCompile("^[-!#$%&'*+.^_`|~0-9A-Za-z]+$")

func readHeaderName(n *node) string {
	name := n.Text()
	if !headerName.MatchString(name) {
		n.Expected("the name of an HTTP header")
	}
	return name
}

// readLine reads the value of a header or of an SSE field, where a line break would start another.
func readLine(n *node) string {
	text := n.Text()
	if strings.ContainsAny(text, "\r\n") {
		n.Errorf("this value cannot hold a line break")
	}
	return text
}
