package generate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
)

// framing is a way to send a reply that the grammar of its transport, or of JSON, allows.
type framing struct {
	kind
	rule string
	json bool
}

// framings sends each reply in ways that must change nothing.
func framings(points []point) []Draft {
	var drafts []Draft
	for _, p := range points {
		// Only a result has an outcome that must stay the same.
		if _, isResult := jsondoc.Get(p.reply, "/result"); !isResult {
			continue
		}
		all := spellings(p.reply)
		if p.Has(protocol.HTTP) {
			all = slices.Concat(all, streamFramings(), idleEvents(p.Variant), headFramings())
		} else {
			all = append(all, framing{does("the line comes a byte at a time", `raw: {text: "${reply}\n", split: 1}`), "stdio-framing", false})
		}
		for _, f := range all {
			draft := p.inject(f.what, f.do...)
			draft.LegalBy = f.rule
			if f.json {
				draft.Server = []string{"replies: json"}
			}
			drafts = append(drafts, draft)
		}
	}
	return drafts
}

// spellings are the same JSON value in other words.
func spellings(reply any) []framing {
	text := jsondoc.Text(reply)
	var spaced strings.Builder
	from := 0
	for _, at := range boundaries(text) {
		spaced.WriteString(text[from:at] + " \t")
		from = at
	}
	var all []framing
	for _, spelling := range [][2]string{
		{"the reply's keys are in reverse order", jsondoc.Text(reversed(reply))},
		{"the reply has white space between its tokens", spaced.String() + text[from:]},
		{"the reply's keys are written with escapes", strings.NewReplacer(`"jsonrpc"`, `"json\u0072pc"`, `"result"`, `"\u0072esult"`, `"id"`, `"\u0069d"`).Replace(text)},
		{"the reply's version is written with an escape", strings.Replace(text, `"2.0"`, `"2\u002e0"`, 1)},
	} {
		all = append(all, framing{does(spelling[0], send(spelling[1])), "valid-message", false})
	}
	// JSON allows it, but MCP does not say that a line may hold more than its message.
	return append(all, framing{does("the reply has white space around it", send(" "+text+" ")), "tolerance", false})
}

func reversed(value any) any {
	object, isObject := value.(jsondoc.Object)
	if !isObject {
		return value
	}
	var out jsondoc.Object
	for _, member := range slices.Backward(object) {
		out = append(out, jsondoc.Member{Key: member.Key, Value: reversed(member.Value)})
	}
	return out
}

// streamFramings vary one thing at a time in the event that carries the reply.
func streamFramings() []framing {
	const plain = "event: message\ndata: ${reply}\n\n"
	all := []framing{{does("the event comes a byte at a time", fmt.Sprintf("raw: {text: %s, split: 1}", Quote(plain))), "sse-framing", false}}
	for _, spelling := range [][2]string{
		{"lines end in CRLF", strings.ReplaceAll(plain, "\n", "\r\n")},
		// The comment spares a parser the wait for an LF that might follow the last CR.
		{"lines end in CR", strings.ReplaceAll(plain+": end\n", "\n", "\r")},
		{"no space follows the colons", strings.ReplaceAll(plain, ": ", ":")},
		{"the event has no name", "data: ${reply}\n\n"},
		{"the event's name follows its data", "data: ${reply}\nevent: message\n\n"},
		{"the event has an empty name", "event:\ndata: ${reply}\n\n"},
		{"the event has an empty data line first", "data:\ndata: ${reply}\n\n"},
		{"the event has an empty data line last", "data: ${reply}\ndata:\n\n"},
		{"the stream opens with a byte order mark", "\ufeffdata: ${reply}\n\n"},
		{"blank lines come first", "\n\n\n" + plain},
		{"a comment comes first", ": hello\n\n" + plain},
		{"the event holds a comment", ": hello\n" + plain},
		{"the event has an unknown field", "colour: blue\n" + plain},
		{"the event has a field with no colon", "colour\n" + plain},
		{"the event has a retry that is no number", "retry: soon\n" + plain},
		{"the event has an empty id", "id:\n" + plain},
	} {
		all = append(all, framing{does(spelling[0], raw(spelling[1])), "sse-framing", false})
	}
	return all
}

// idleEvents put each combination of fields that carries no message before the reply.
func idleEvents(variant protocol.Variant) []framing {
	const id, data = "id: e1", `data: ""`
	fields := []string{"name: message", id, "retry: 1000", data}
	var all []framing
	for combination := 1; combination < 1<<len(fields); combination++ {
		var chosen []string
		for i, field := range fields {
			if combination&(1<<i) != 0 {
				chosen = append(chosen, field)
			}
		}
		event, rule := "{"+strings.Join(chosen, ", ")+"}", "sse-framing"
		// An event with no data is never dispatched. One with empty data is, and only one revision gives it a meaning.
		if slices.Contains(chosen, data) {
			rule = "sse-priming"
			if !variant.Has(protocol.Sessions) || !slices.Contains(chosen, id) {
				continue
			}
		}
		all = append(all, framing{does("the event "+event+" comes first", "event: "+event, "reply"), rule, false})
	}
	return all
}

func headFramings() []framing {
	all := []framing{{does("the JSON body comes a byte at a time", `raw: {text: "${reply}", split: 1}`), "json-and-sse", true}}
	for _, mediaType := range []string{"text/event-stream", "application/json"} {
		// HTTP allows capitals, but MCP spells its types only in lower case, so no rule of its own binds a client there.
		for _, spelling := range [][2]string{
			{mediaType + "; charset=utf-8", "json-and-sse"}, {mediaType + ";charset=UTF-8", "json-and-sse"}, {strings.ToUpper(mediaType), "tolerance"},
		} {
			do := []string{head(200, "content-type: "+Quote(spelling[0])), "reply"}
			all = append(all, framing{does("the content type is "+spelling[0], do...), spelling[1], false})
		}
	}
	return all
}
