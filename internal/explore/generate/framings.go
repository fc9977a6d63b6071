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
			all = append(all, framing{kind{"the line comes a byte at a time", []string{`raw: {text: "${reply}\n", split: 1}`}}, "stdio-framing", false})
		}
		for _, f := range all {
			draft := p.strike(f.what, f.do...)
			if draft.LegalBy = f.rule; f.json {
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
		all = append(all, framing{kind{spelling[0], []string{send(spelling[1])}}, "valid-message", false})
	}
	// JSON allows it, but MCP does not say that a line may hold more than its message.
	return append(all, framing{kind{"the reply has white space around it", []string{send(" " + text + " ")}}, "tolerance", false})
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
	all := []framing{{kind{"the event comes a byte at a time", []string{fmt.Sprintf("raw: {text: %s, split: 1}", Quote(plain))}}, "sse-framing", false}}
	for _, variant := range [][2]string{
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
		all = append(all, framing{kind{variant[0], []string{raw(variant[1])}}, "sse-framing", false})
	}
	return all
}

// idleEvents put each combination of fields that carries no message before the reply.
func idleEvents(variant protocol.Variant) []framing {
	fields := []string{"name: message", "id: e1", "retry: 1000", `data: ""`}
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
		if strings.Contains(event, "data") {
			rule = "sse-priming"
			if !variant.Has(protocol.Sessions) || !strings.Contains(event, "id") {
				continue
			}
		}
		all = append(all, framing{kind{"the event " + event + " comes first", []string{"event: " + event, "reply"}}, rule, false})
	}
	return all
}

func headFramings() []framing {
	all := []framing{{kind{"the JSON body comes a byte at a time", []string{`raw: {text: "${reply}", split: 1}`}}, "json-and-sse", true}}
	for _, mediaType := range []string{"text/event-stream", "application/json"} {
		// HTTP allows capitals, but MCP spells its types only in lower case, so no rule of its own binds a client there.
		for _, variant := range [][2]string{
			{mediaType + "; charset=utf-8", "json-and-sse"}, {mediaType + ";charset=UTF-8", "json-and-sse"}, {strings.ToUpper(mediaType), "tolerance"},
		} {
			do := []string{head(200, "content-type: "+Quote(variant[0])), "reply"}
			all = append(all, framing{kind{"the content type is " + variant[0], do}, variant[1], false})
		}
	}
	return all
}
