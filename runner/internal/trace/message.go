package trace

import (
	"net/http"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// The kinds of message.
const (
	Request      = "request"
	Notification = "notification"
	Response     = "response"
	Invalid      = "invalid"
)

// The methods that the wire layer and the judge know by name.
const (
	Initialize  = "initialize"
	Initialized = "notifications/initialized"
	Discover    = "server/discover"
	Cancelled   = "notifications/cancelled"
	CallTool    = "tools/call"
	Listen      = "subscriptions/listen"
)

// LegacyVersions lists the versions that open with initialize, newest first.
func LegacyVersions() []string {
	return []string{string(results.Legacy), "2025-06-18", "2025-03-26", "2024-11-05"}
}

// LastEventID is the header that makes a GET a resumption.
const LastEventID = "Last-Event-ID"

// Message is one stdio line or HTTP request from the client. It does not change once it is in a Log.
type Message struct {
	Raw []byte
	// Doc is nil, and Kind is empty, for an HTTP request that is not a POST and has no body.
	Doc    any
	Kind   string
	Method string
	Tool   string
	ID     any

	Verb   string
	Path   string
	Origin string
	Header http.Header

	// Peer names the session or the process within which ids are unique.
	Peer string
	// Step names the step that sent the message, if one did.
	Step string
	// Handled is closed when the server has answered the message, or the fault that took it first waits.
	Handled chan struct{}
}

// ParseMessage classifies what a client sent. It accepts anything.
func ParseMessage(raw []byte) *Message {
	doc, _ := jsondoc.Parse(raw)
	message := &Message{Raw: raw, Doc: doc, Kind: kindOf(doc), Method: jsondoc.GetString(doc, "/method")}
	message.ID, _ = jsondoc.Get(doc, "/id")
	if message.Method == CallTool {
		message.Tool = jsondoc.GetString(doc, "/params/name")
	}
	return message
}

func kindOf(doc any) string {
	has := func(pointer string) bool {
		_, found := jsondoc.Get(doc, pointer)
		return found
	}
	id, _ := jsondoc.Get(doc, "/id")
	switch named := jsondoc.GetString(doc, "/method") != ""; {
	case jsondoc.GetString(doc, "/jsonrpc") != "2.0":
		return Invalid
	case named && id != nil:
		return Request
	case named && !has("/id"):
		return Notification
	case !has("/method") && has("/result") != has("/error"):
		return Response
	}
	return Invalid
}

// Cancels reports whether the message is the cancellation of a request.
func (m *Message) Cancels(request *Message) bool {
	if m.Method != Cancelled || m.Peer != request.Peer || request.Kind != Request {
		return false
	}
	id, _ := jsondoc.Get(m.Doc, "/params/requestId")
	return jsondoc.Equal(id, request.ID)
}

// Resumes reports whether the message is a GET that continues an earlier stream.
func (m *Message) Resumes() bool {
	return m.Verb == http.MethodGet && m.Header.Get(LastEventID) != ""
}

// Sent is what the judge needs to know of a JSON-RPC message that the server wrote whole.
type Sent struct {
	ID     any
	Method string
	// Fingerprint tells one tool result from another.
	Fingerprint string
	// Version is the protocol version that an initialize result offers.
	Version string
}

// Summarise describes the messages in a payload: none if it is not JSON, several if it is a batch.
func Summarise(payload []byte) []Sent {
	doc, _ := jsondoc.Parse(payload)
	batch, isBatch := doc.([]any)
	if !isBatch {
		batch = []any{doc}
	}
	var all []Sent
	for _, message := range batch {
		if _, isObject := message.(jsondoc.Object); !isObject {
			continue
		}
		id, _ := jsondoc.Get(message, "/id")
		result, _ := jsondoc.Get(message, "/result")
		all = append(all, Sent{
			ID:          id,
			Method:      jsondoc.GetString(message, "/method"),
			Fingerprint: Fingerprint(result),
			Version:     jsondoc.GetString(result, "/protocolVersion"),
		})
	}
	return all
}

// Fingerprint is the start of a tool result's first text, which for the tool work is the call's marker.
func Fingerprint(result any) string {
	const length = 200
	text := jsondoc.GetString(result, "/content/0/text")
	return string([]byte(text[:min(len(text), length)]))
}
