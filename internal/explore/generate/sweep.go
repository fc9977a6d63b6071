package generate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
)

// persistentTimes is how often a fault that will not go away fires: well above what counts as a storm.
const persistentTimes = 100

// kind is one sort of fault. Whether a variant can do it is left to the scenario loader to say.
type kind struct {
	what string
	do   []string
}

func head(status int, headers string) string {
	return fmt.Sprintf("http: {status: %d, headers: {%s}}", status, headers)
}

func kinds() []kind {
	all := []kind{
		{"the server says nothing", []string{"wait: forever"}},
		{"the reply comes after the deadline", []string{"wait: 1500ms", "reply"}},
		{"the reply comes twice", []string{"reply", "reply"}},
		{"the reply is an error", []string{send(errorReply)}},
		{"the reply has another id", []string{"reply: {set: {/id: 987654}}"}},
		{"the reply has its id as text", []string{`reply: {set: {/id: "${idText}"}}`}},
		{"the reply is in a batch", []string{`send: ["${reply}"]`}},
		{"text that is not JSON comes first", []string{send("not JSON"), "reply"}},
		{"bytes that are not UTF-8 come first", []string{"raw: {hex: fffe0a0a}", "reply"}},
		{"an unknown notification comes first", []string{send(`{"jsonrpc":"2.0","method":"notifications/unheard-of"}`), "reply"}},
		{"an unknown request comes first", []string{send(`{"jsonrpc":"2.0","id":"s1","method":"unheard/of"}`), "reply"}},
		{"a request with the same id comes first", []string{send(`{"jsonrpc":"2.0","id":${id},"method":"ping"}`), "reply"}},
		{"the server cancels it", []string{send(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":${id}}}`), "reply"}},
		{"the session expires", []string{"expire-session"}},
		{"the session expires after the reply", []string{"reply", "expire-session"}},
		{"the server restarts", []string{"restart: {down: 100ms}"}},
		{"the stream stays open after the reply", []string{"reply", "wait: forever"}},
		{"the reply is HTML", []string{head(200, "Content-Type: text/html"), raw("<p>Hello</p>")}},
		{"the reply has no content type", []string{head(200, ""), "reply"}},
		{"the reply is shorter than its length", []string{head(200, `Content-Type: application/json, Content-Length: "9999"`), "reply"}},
		{"the request is redirected to itself", []string{head(307, `Location: "${url}"`)}},
	}
	for _, how := range []string{"clean", "drop", "abort", "stdout"} {
		ending := "close: " + how
		all = append(all,
			kind{"the server closes (" + how + ")", []string{ending}},
			kind{"the server closes (" + how + ") after the head", []string{head(200, "Content-Type: text/event-stream"), ending}},
			kind{"the server closes (" + how + ") after an event id", []string{"event: {id: e1, retry: 10}", ending}},
			kind{"the server closes (" + how + ") after the reply", []string{"reply", ending}})
	}
	for _, status := range []int{202, 204, 400, 401, 404, 429, 500, 503} {
		all = append(all, kind{fmt.Sprintf("the status is %d", status), []string{head(status, "")}})
	}
	return all
}

// sweep injects each kind of fault at each message; those that a client might retry, also again and again.
func sweep(points []point) []Draft {
	var drafts []Draft
	for _, p := range points {
		for _, k := range kinds() {
			if !k.fits(p) {
				continue
			}
			draft := p.strike(k.what, k.do...)
			// Closing means one thing on stdio and another on HTTP.
			draft.class += string(p.Transport)
			drafts = append(drafts, draft)
			if k.invitesRetry() && p.Has(protocol.HTTP) {
				drafts = append(drafts, persistent(p, k))
			}
		}
		if p.Has(protocol.Process) && p.method == "tools/list" {
			drafts = append(drafts, stubbornServers(p.Variant)...)
		}
	}
	return drafts
}

// fits leaves out faults that speak of a reply or an id where the message has none.
func (k kind) fits(p point) bool {
	text := strings.Join(k.do, " ")
	aboutReply := strings.Contains(text, "${id") || strings.Contains(text, "${reply") || strings.Contains(text, "reply: ")
	return p.reply != nil || !aboutReply
}

func (k kind) invitesRetry() bool {
	text := strings.Join(k.do, " ")
	return !slices.Contains(k.do, "reply") && slices.ContainsFunc([]string{"close: clean", "close: drop", "307", "429", "503", "expire"},
		func(sign string) bool { return strings.Contains(text, sign) })
}

func persistent(p point, k kind) Draft {
	draft := p.strike(k.what, k.do...)
	draft.class += " always"
	if p.method == "" {
		// A client comes back to a stream with another kind of GET.
		draft.Faults[0].When = strings.Replace(p.when, ", resume: false", "", 1)
	}
	draft.Faults[0].Times = persistentTimes
	return draft
}

// stubbornServers are the faults of a stdio conversation's end, which has no message.
func stubbornServers(variant protocol.Variant) []Draft {
	var drafts []Draft
	for _, ignored := range []string{"stdin-eof", "sigterm", "stdin-eof, sigterm"} {
		for _, grandchild := range []bool{false, true} {
			draft := Draft{Variant: variant, Server: []string{"ignore: [" + ignored + "]"}, Steps: []Step{closeStep}}
			if grandchild {
				draft.Server = append(draft.Server, "grandchild: true")
			}
			draft.class = draft.Title()
			drafts = append(drafts, draft)
		}
	}
	return drafts
}

// cuts ends each reply at each of its structural boundaries.
func cuts(points []point) []Draft {
	var drafts []Draft
	for _, p := range points {
		if p.reply == nil {
			continue
		}
		text := jsondoc.Text(p.reply)
		for _, at := range boundaries(text) {
			what, part := fmt.Sprintf("the reply is cut after %d of its characters", at), text[:at]
			drafts = append(drafts, p.strike(what+", in a whole frame", send(part)))
			if p.Has(protocol.Process) {
				drafts = append(drafts, p.strike(what+", and the server exits", raw(part), "close: drop"))
				continue
			}
			inBody := p.strike(what+", and the JSON body ends", raw(part))
			inBody.Server = []string{"replies: json"}
			drafts = append(drafts, inBody, p.strike(what+", and the connection closes", raw("data: "+part), "close: drop"))
		}
	}
	return drafts
}

// boundaries lists the offsets that follow a bracket, a colon or a comma of compact JSON, short of its end.
func boundaries(text string) []int {
	var offsets []int
	inString := false
	for i := 0; i < len(text)-1; i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case c == '$' && !inString:
			i += strings.IndexByte(text[i:], '}')
		case !inString && strings.IndexByte("{}[]:,", c) >= 0:
			offsets = append(offsets, i+1)
		}
	}
	return offsets
}
