// Package harness starts a harness process and speaks the protocol of docs/adapters.md with it.
package harness

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// Protocol is the version of the harness protocol.
const Protocol = 1

// Hello is a harness's first line.
type Hello struct {
	Protocol   int                 `json:"protocol"`
	SDK        string              `json:"sdk"`
	Revisions  []results.Revision  `json:"revisions"`
	Transports []results.Transport `json:"transports"`
	Options    []string            `json:"options"`
	// Agent is whether a call's result is what a model was given, errors included.
	Agent bool `json:"agent"`
}

// Order asks a harness to do one thing.
type Order struct {
	ID        int64  `json:"id"`
	Op        string `json:"op"`
	Client    string `json:"client,omitempty"`
	TimeoutMs int64  `json:"timeoutMs,omitempty"`

	Transport results.Transport `json:"transport,omitempty"`
	URL       string            `json:"url,omitempty"`
	Command   []string          `json:"command,omitempty"`
	Revision  results.Revision  `json:"revision,omitempty"`
	Options   map[string]any    `json:"options,omitzero"`

	Name     string          `json:"name,omitempty"`
	Args     json.RawMessage `json:"args,omitempty"`
	Progress bool            `json:"progress,omitempty"`
	Kind     string          `json:"kind,omitempty"`
	Pages    string          `json:"pages,omitempty"`
	URI      string          `json:"uri,omitempty"`
	Target   int64           `json:"target,omitempty"`
}

// The outcomes of a reply.
const (
	Result      = "result"
	Error       = "error"
	Unsupported = "unsupported"
	Broken      = "broken"
)

// The kinds of event.
const (
	Progress     = "progress"
	Notification = "notification"
	Diagnostic   = "diagnostic"
)

// Line is a reply, which has an Outcome, or an event.
type Line struct {
	ID      int64           `json:"id"`
	Outcome string          `json:"outcome"`
	Result  json.RawMessage `json:"result"`
	Error   Failure         `json:"error"`

	Event    string          `json:"event"`
	Client   string          `json:"client"`
	Progress json.Number     `json:"progress"`
	Method   string          `json:"method"`
	Params   json.RawMessage `json:"params"`
	Channel  results.Channel `json:"channel"`
	Message  string          `json:"message"`
}

// Failure is an SDK's error.
type Failure struct {
	Type    string `json:"type"`
	Message string `json:"message"`
	Code    *int64 `json:"code"`
	Status  int    `json:"status"`
}

func parseHello(text []byte, version string) (Hello, error) {
	var hello Hello
	switch err := json.Unmarshal(text, &hello); {
	case err != nil || hello.Protocol == 0:
		return hello, fmt.Errorf("its first line is not a hello: %s", excerpt(text))
	case hello.Protocol != Protocol:
		return hello, fmt.Errorf("it speaks harness protocol %d, and this program speaks %d", hello.Protocol, Protocol)
	case hello.SDK != version:
		return hello, fmt.Errorf("it runs on SDK version %q, but was built for %q", hello.SDK, version)
	}
	return hello, nil
}

func parseLine(text []byte) (Line, error) {
	var line Line
	err := json.Unmarshal(text, &line)
	if err == nil {
		err = line.validate()
	}
	if err != nil {
		return line, fmt.Errorf("it wrote %s, which breaks the harness protocol: %w", excerpt(text), err)
	}
	return line, nil
}

func (l Line) validate() error {
	switch {
	case l.Event == Diagnostic && !slices.Contains(results.Channels(), l.Channel):
		return fmt.Errorf("a diagnostic's channel must be one of %v", results.Channels())
	case l.Event == Notification && (l.Method == "" || l.Client == ""):
		return errors.New("a notification needs a client and a method")
	case l.Event == Progress && (l.ID == 0 || l.Progress == ""):
		return errors.New("progress needs an id and a value")
	case l.Event != "":
		return nil
	case l.ID == 0:
		return errors.New("a line needs an event, or the id of an order")
	case !slices.Contains([]string{Result, Error, Unsupported, Broken}, l.Outcome):
		return errors.New("a reply's outcome must be result, error, unsupported or broken")
	}
	return nil
}

func excerpt(text []byte) string {
	const length = 120
	if len(text) > length {
		return fmt.Sprintf("%q…", text[:length])
	}
	return fmt.Sprintf("%q", text)
}
