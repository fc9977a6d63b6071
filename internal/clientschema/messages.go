// Package clientschema describes the messages that a client may send in each version of the protocol. A test holds it
// to the specification's schemas, which are not ours to ship. It is more lenient than they are in three places, where
// the specification's TypeScript source or JSON-RPC allows more: a null id in an error, a fraction in an elicitation's
// answer, and the settings inside a capability.
package clientschema

import (
	"sync"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
)

// The versions that changed a client's messages.
const (
	march2025    = "2025-03-26"
	june2025     = "2025-06-18"
	november2025 = "2025-11-25"
	july2026     = "2026-07-28"
)

const reserved = "io.modelcontextprotocol/"

// Schema is the description of one version.
type Schema struct {
	// messages are the client's requests and notifications, and results its answers to the server's requests, by method.
	messages, results map[string]shape
}

var schemas = sync.OnceValue(func() map[string]*Schema {
	all := map[string]*Schema{}
	for _, variant := range protocol.All().Variants() {
		for _, name := range variant.Versions() {
			if all[name] == nil {
				all[name] = version(name).schema()
			}
		}
	}
	return all
})

// Of returns the description of a version, or nil.
func Of(name string) *Schema { return schemas()[name] }

// Has reports whether the version has a client's request or notification with this method.
func (s *Schema) Has(method string) bool { return s.messages[method] != nil }

// InAnyVersion reports whether some version has the method. Any other belongs to an extension.
func InAnyVersion(method string) bool {
	for _, s := range schemas() {
		if s.Has(method) {
			return true
		}
	}
	return false
}

// Message tests a request or a notification whose method the version has.
func (s *Schema) Message(doc any) *Problem {
	if described := s.messages[jsondoc.GetString(doc, "/method")]; described != nil {
		return described(doc)
	}
	return nil
}

// Result tests the result of a server's request with this method.
func (s *Schema) Result(method string, result any) *Problem {
	if described := s.results[method]; described != nil {
		return described(result)
	}
	return nil
}

var (
	framed       = fields{"jsonrpc": word("2.0")}
	call         = object(framed, fields{"method": text, "id?": identifier, "params?": anyObject})
	success      = object(framed, fields{"id": identifier, "result": anyObject})
	null         = accepting("null", func(value any) bool { return value == nil })
	failure      = object(framed, fields{"id?": either(identifier, null), "error": object(fields{"code": integer, "message": text})})
	role         = word("user", "assistant")
	loggingLevel = word("debug", "info", "notice", "warning", "error", "critical", "alert", "emergency")
)

// Envelope tests what every message has, whatever its method and version.
func Envelope(doc any) *Problem {
	_, named := jsondoc.Get(doc, "/method")
	_, succeeded := jsondoc.Get(doc, "/result")
	_, failed := jsondoc.Get(doc, "/error")
	switch {
	case succeeded && failed:
		return &Problem{"/error", "stands beside a result"}
	case named || (!succeeded && !failed):
		return call(doc)
	case succeeded:
		return success(doc)
	}
	return failure(doc)
}

// version compares as a date does.
type version string

func (v version) since(first version, s shape) shape {
	if v < first {
		return nil
	}
	return s
}

// legacy is for a member that 2026-07-28 dropped.
func (v version) legacy(s shape) shape {
	if v >= july2026 {
		return nil
	}
	return s
}

func (v version) schema() *Schema {
	s := &Schema{results: v.results(), messages: map[string]shape{}}
	requestMeta := fields{"_meta?": object(fields{"progressToken?": identifier})}
	notificationMeta := fields{"_meta?": object(fields{reserved + "subscriptionId?": v.since(july2026, identifier)})}
	if v >= july2026 {
		requestMeta = fields{"_meta": object(fields{
			"progressToken?": identifier, reserved + "protocolVersion": text, reserved + "clientCapabilities": v.capabilities(),
			reserved + "clientInfo?": v.implementation(), reserved + "logLevel?": loggingLevel,
		})}
	}
	for method, params := range v.requests() {
		s.messages[method] = object(fields{"id": identifier}, asParams(object(requestMeta, params)))
	}
	for method, params := range v.notifications() {
		s.messages[method] = object(asParams(object(notificationMeta, params)))
		if method == "notifications/cancelled" {
			s.messages[method] = object(fields{"params": object(notificationMeta, params)})
		}
	}
	return s
}

// asParams lets params be left out where they may be empty.
func asParams(params shape) fields {
	if params(jsondoc.Object{}) == nil {
		return fields{"params?": params}
	}
	return fields{"params": params}
}

func (v version) requests() map[string]fields {
	page, resource := fields{"cursor?": text}, fields{"uri": text}
	inputs, state := v.since(july2026, mapOf(either(v.sampled(), v.roots(), v.elicited()))), v.since(july2026, text)
	all := map[string]fields{
		"tools/list": page, "prompts/list": page, "resources/list": page, "resources/templates/list": page,
		"tools/call": {
			"name": text, "arguments?": anyObject, "inputResponses?": inputs, "requestState?": state,
			"task?": v.since(november2025, v.legacy(object(fields{"ttl?": integer}))),
		},
		"prompts/get":    {"name": text, "arguments?": mapOf(text), "inputResponses?": inputs, "requestState?": state},
		"resources/read": {"uri": text, "inputResponses?": inputs, "requestState?": state},
		"completion/complete": {
			"argument": object(fields{"name": text, "value": text}),
			"context?": v.since(june2025, object(fields{"arguments?": mapOf(text)})),
			"ref": either(
				object(fields{"type": word("ref/prompt"), "name": text, "title?": v.since(june2025, text)}),
				object(fields{"type": word("ref/resource"), "uri": text})),
		},
	}
	if v >= july2026 {
		all["server/discover"] = fields{}
		all["subscriptions/listen"] = fields{"notifications": object(fields{
			"toolsListChanged?": boolean, "promptsListChanged?": boolean, "resourcesListChanged?": boolean, "resourceSubscriptions?": listOf(text),
		})}
		return all
	}
	all["initialize"] = fields{"protocolVersion": text, "capabilities": v.capabilities(), "clientInfo": v.implementation()}
	all["ping"], all["logging/setLevel"] = fields{}, fields{"level": loggingLevel}
	all["resources/subscribe"], all["resources/unsubscribe"] = resource, resource
	if v >= november2025 {
		task := fields{"taskId": text, "_meta?": anything}
		all["tasks/get"], all["tasks/result"], all["tasks/cancel"], all["tasks/list"] = task, task, task, page
	}
	return all
}

func (v version) notifications() map[string]fields {
	all := map[string]fields{"notifications/cancelled": {"requestId": identifier, "reason?": text}}
	if v >= july2026 {
		return all
	}
	all["notifications/initialized"], all["notifications/roots/list_changed"] = fields{}, fields{}
	all["notifications/progress"] = fields{"progressToken": identifier, "progress": number, "total?": number, "message?": v.since(march2025, text)}
	if v >= november2025 {
		all["notifications/cancelled"] = fields{"requestId?": identifier, "reason?": text}
		all["notifications/tasks/status"] = fields{
			"taskId": text, "status": word("working", "input_required", "completed", "failed", "cancelled"), "statusMessage?": text,
			"createdAt": text, "lastUpdatedAt": text, "ttl": either(integer, null), "pollInterval?": integer,
		}
	}
	return all
}

func (v version) results() map[string]shape {
	return map[string]shape{
		"ping":                   object(fields{"_meta?": anyObject}),
		"sampling/createMessage": v.sampled(),
		"roots/list":             v.roots(),
		"elicitation/create":     v.since(june2025, v.elicited()),
	}
}
