package generate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
)

const (
	errorReply = `{"jsonrpc":"2.0","id":${id},"error":{"code":-32603,"message":"Internal error","data":{}}}`
	// nesting is past the recursion limit of common JSON parsers, and short enough to read past in a file.
	nesting = 1100
)

// replacement is a value to put in a field's place.
type replacement struct{ what, json string }

func replacements() []replacement {
	return []replacement{
		{"is null", "null"}, {"is true", "true"}, {"is empty text", `""`}, {"is other text", `"other"`},
		{"is an empty array", "[]"}, {"is an empty object", "{}"}, {"is -1", "-1"}, {"is 0.5", "0.5"},
		{"is 2^64", "18446744073709551616"}, {"is 1e999", "1e999"},
		{"is nested very deeply", strings.Repeat("[", nesting) + strings.Repeat("]", nesting)},
	}
}

// edits drops, repeats and replaces each field of each reply, of an error reply, and of a progress notification.
func edits(points []point) []Draft {
	var drafts []Draft
	for _, p := range points {
		if p.reply == nil {
			continue
		}
		drafts = append(drafts, editsOf(p, "the reply", p.reply, "")...)
		if p.method == "tools/call" {
			drafts = append(drafts, editsOf(p, "an error reply", withExpansion(errorReply, "/id", "${id}"), "/error")...)
		}
		if p.tracked {
			for _, draft := range editsOf(p, "a progress notification", withExpansion(progressMessage, "/params/progressToken", "${progressToken}"), "/params") {
				draft.Faults[0].Do = append(draft.Faults[0].Do, "reply")
				drafts = append(drafts, draft)
			}
		}
	}
	return drafts
}

// withExpansion parses one of this package's messages, which has an expansion in the place of the value at pointer.
func withExpansion(text, pointer, expansion string) any {
	doc, _ := jsondoc.Parse([]byte(strings.Replace(text, expansion, "0", 1)))
	doc, _ = jsondoc.Set(doc, pointer, verbatim(expansion))
	return doc
}

func editsOf(p point, subject string, message any, under string) []Draft {
	var drafts []Draft
	for _, pointer := range pointers(message, "") {
		if !strings.HasPrefix(pointer, under) {
			continue
		}
		add := func(what string, edited any) {
			what = fmt.Sprintf("%s of %s %s", pointer, subject, what)
			drafts = append(drafts, p.inject(what, send(jsondoc.Text(edited))))
		}
		add("is missing", jsondoc.Unset(message, pointer))
		add("is repeated", repeated(message, pointer))
		old, _ := jsondoc.Get(message, pointer)
		for _, r := range replacements() {
			if edited, _ := jsondoc.Set(message, pointer, verbatim(r.json)); string(jsondoc.Encode(old)) != r.json {
				add(r.what, edited)
			}
		}
	}
	return drafts
}

var escapeToken = strings.NewReplacer("~", "~0", "/", "~1")

// pointers lists a value's fields, and those of the first item of each array: the others have its shape.
func pointers(value any, at string) []string {
	var all []string
	visit := func(token string, child any) {
		all = append(append(all, at+"/"+token), pointers(child, at+"/"+token)...)
	}
	switch value := value.(type) {
	case jsondoc.Object:
		for _, member := range value {
			visit(escapeToken.Replace(member.Key), member.Value)
		}
	case []any:
		if len(value) > 0 {
			visit("0", value[0])
		}
	}
	return all
}

func repeated(message any, pointer string) any {
	at, token := pointer[:strings.LastIndexByte(pointer, '/')], pointer[strings.LastIndexByte(pointer, '/')+1:]
	parent, _ := jsondoc.Get(message, at)
	switch container := parent.(type) {
	case jsondoc.Object:
		i := slices.IndexFunc(container, func(m jsondoc.Member) bool { return escapeToken.Replace(m.Key) == token })
		parent = append(slices.Clone(container), container[i])
	case []any:
		parent = append(slices.Clone(container), container[0])
	}
	edited, _ := jsondoc.Set(message, at, parent)
	return edited
}
