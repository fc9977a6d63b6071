// Package harness starts a harness process and speaks the protocol of docs/adapters.md with it.
package harness

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/subject"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Protocol is the version of the harness protocol.
const Protocol = 1

// Hello is a harness's first line.
type Hello struct {
	Protocol int    `json:"protocol"`
	SDK      string `json:"sdk"`
	subject.Features
}

// firstOrders are those of a harness whose hello lists none. Stored adapters rely on this list never growing.
var firstOrders = []string{"connect", "call", "list", "read", "prompt", "listen", "ping", "cancel", "close"}

func parseHello(text []byte, version string) (Hello, error) {
	var hello Hello
	switch err := json.Unmarshal(text, &hello); {
	case err != nil || hello.Protocol == 0:
		return hello, fmt.Errorf("its first line is not a hello: %s", excerpt(text))
	case hello.Protocol != Protocol:
		return hello, fmt.Errorf("it speaks harness protocol %d, and this program speaks %d", hello.Protocol, Protocol)
	case hello.SDK != version:
		return hello, fmt.Errorf("it runs on SDK version %q, but was built for %q", hello.SDK, version)
	case hello.Orders == nil:
		hello.Orders = firstOrders
	}
	return hello, nil
}

func parseLine(text []byte) (subject.Line, error) {
	var line subject.Line
	err := json.Unmarshal(text, &line)
	if err == nil {
		err = validate(line)
	}
	if err != nil {
		return line, fmt.Errorf("it wrote %s, which breaks the harness protocol: %w", excerpt(text), err)
	}
	return line, nil
}

func validate(l subject.Line) error {
	switch {
	case l.Event == subject.Diagnostic && !slices.Contains(results.Channels(), l.Channel):
		return fmt.Errorf("a diagnostic's channel must be one of %v", results.Channels())
	case l.Event == subject.Notification && (l.Method == "" || l.Client == ""):
		return errors.New("a notification needs a client and a method")
	case l.Event == subject.Progress && (l.ID == 0 || l.Progress == ""):
		return errors.New("progress needs an id and a value")
	case l.Event != "":
		return nil
	case l.ID == 0:
		return errors.New("a line needs an event, or the id of an order")
	case !slices.Contains([]string{subject.Result, subject.Error, subject.Unsupported, subject.Broken}, l.Outcome):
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
