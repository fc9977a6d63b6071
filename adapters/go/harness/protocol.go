package main

import (
	"encoding/json"
	"errors"
	"log"
	"runtime/debug"
	"strings"
	"sync"
)

type object = map[string]any

type order struct {
	ID        int64           `json:"id"`
	Op        string          `json:"op"`
	Client    string          `json:"client"`
	TimeoutMs float64         `json:"timeoutMs"`
	Transport string          `json:"transport"`
	URL       string          `json:"url"`
	Command   []string        `json:"command"`
	Revision  string          `json:"revision"`
	Options   connectOptions  `json:"options"`
	Name      string          `json:"name"`
	Args      json.RawMessage `json:"args"`
	Progress  bool            `json:"progress"`
	Kind      string          `json:"kind"`
	Pages     string          `json:"pages"`
	URI       string          `json:"uri"`
	Target    int64           `json:"target"`
}

type connectOptions struct {
	Headers       map[string]string `json:"headers"`
	KeepaliveMs   float64           `json:"keepalive"`
	MaxRetries    *int              `json:"max-retries"`
	Stderr        string            `json:"stderr"`
	Elicitation   string            `json:"elicitation"`
	Sampling      bool              `json:"sampling"`
	Roots         bool              `json:"roots"`
	Notifications bool              `json:"notifications"`

	Auth              string       `json:"auth"`
	ClientCredentials *knownClient `json:"client-credentials"`
	Preregistered     *knownClient `json:"preregistered"`
	MetadataDocument  string       `json:"metadata-document"`
	TokenStore        string       `json:"token-store"`
}

type knownClient struct{ ID, Secret, Issuer string }

func (o order) decodeArgs(into any) error {
	if len(o.Args) == 0 {
		return nil
	}
	if err := json.Unmarshal(o.Args, into); err != nil {
		return broken("args: " + err.Error())
	}
	return nil
}

// A refusal is the harness's own answer, as opposed to an error of the SDK.
type refusal struct{ outcome, message string }

func (r refusal) Error() string { return r.message }

func unsupported(message string) error { return refusal{"unsupported", message} }
func broken(message string) error      { return refusal{"broken", message} }

// output writes whole lines from any goroutine.
type output struct {
	mu      sync.Mutex
	encoder *json.Encoder
}

func (out *output) send(message object) {
	out.mu.Lock()
	defer out.mu.Unlock()
	if err := out.encoder.Encode(message); err != nil {
		log.Fatal(err)
	}
}

func hello() object {
	revisions := []string{"2025-11-25"}
	options := []string{"headers", "keepalive", "max-retries", "stderr", "elicitation", "progress-details", "sampling", "roots"}
	if speaksDiscover {
		revisions = append(revisions, "2026-07-28")
		options = append(options, "auto")
	}
	return object{
		"protocol": 1, "sdk": linkedVersion(), "revisions": revisions,
		"transports": []string{"stdio", "http"}, "options": append(options, oauthOptions...),
		"orders": []string{
			"connect", "call", "list", "read", "prompt", "listen", "ping", "cancel", "close", "complete", "add-root", "delay-answers", "page",
		},
	}
}

func linkedVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range info.Deps {
			if module.Path == "github.com/modelcontextprotocol/go-sdk" {
				return strings.TrimPrefix(module.Version, "v")
			}
		}
	}
	return ""
}

func reply(id int64, result any, err error) object {
	if err != nil {
		return failure(id, err)
	}
	// Encoded here, so that a value which cannot be encoded does not look like a crash of the SDK.
	encoded, err := json.Marshal(result)
	if err != nil {
		return failure(id, broken("encoding the result: "+err.Error()))
	}
	return object{"id": id, "outcome": "result", "result": json.RawMessage(encoded)}
}

func failure(id int64, err error) object {
	detail := object{"message": err.Error()}
	var own refusal
	if errors.As(err, &own) {
		return object{"id": id, "outcome": own.outcome, "error": detail}
	}
	if code, ok := errorCode(err); ok {
		detail["type"], detail["code"] = "jsonrpc.Error", code
	}
	return object{"id": id, "outcome": "error", "error": detail}
}
