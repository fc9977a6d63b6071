package generate

import (
	"fmt"
	"net/http"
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
	// needsReply marks a fault that speaks of a reply or an id, which some messages lack.
	needsReply bool
	// invitesRetry marks a fault after which a client might send the message again.
	invitesRetry bool
}

func does(what string, do ...string) kind { return kind{what: what, do: do} }

func (k kind) aboutReply() kind {
	k.needsReply = true
	return k
}

func (k kind) retriedIf(retried bool) kind {
	k.invitesRetry = retried
	return k
}

func head(status int, headers string) string {
	return fmt.Sprintf("http: {status: %d, headers: {%s}}", status, headers)
}

func kinds() []kind {
	all := []kind{
		does("the server says nothing", "wait: forever"),
		does("the reply comes after the deadline", "wait: 1500ms", "reply"),
		does("the reply comes twice", "reply", "reply"),
		does("the reply is an error", send(errorReply)).aboutReply(),
		does("the reply has another id", "reply: {set: {/id: 987654}}").aboutReply(),
		does("the reply has its id as text", `reply: {set: {/id: "${idText}"}}`).aboutReply(),
		does("the reply is in a batch", `send: ["${reply}"]`).aboutReply(),
		does("text that is not JSON comes first", send("not JSON"), "reply"),
		does("bytes that are not UTF-8 come first", "raw: {hex: fffe0a0a}", "reply"),
		does("an unknown notification comes first", send(`{"jsonrpc":"2.0","method":"notifications/unheard-of"}`), "reply"),
		does("an unknown request comes first", send(`{"jsonrpc":"2.0","id":"s1","method":"unheard/of"}`), "reply"),
		does("a request with the same id comes first", send(`{"jsonrpc":"2.0","id":${id},"method":"ping"}`), "reply").aboutReply(),
		does("the server cancels it", send(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":${id}}}`), "reply").aboutReply(),
		does("the session expires", "expire-session").retriedIf(true),
		does("the session expires after the reply", "reply", "expire-session"),
		does("the server restarts", "restart: {down: 100ms}"),
		does("the stream stays open after the reply", "reply", "wait: forever"),
		does("the reply is HTML", head(200, "Content-Type: text/html"), raw("<p>Hello</p>")),
		does("the reply has no content type", head(200, ""), "reply"),
		does("the reply is shorter than its length", head(200, `Content-Type: application/json, Content-Length: "9999"`), "reply"),
		does("the request is redirected to itself", head(307, `Location: "${url}"`)).retriedIf(true),
	}
	for _, how := range []string{"clean", "drop", "abort", "stdout"} {
		ending, retried := "close: "+how, how == "clean" || how == "drop"
		all = append(all,
			does("the server closes ("+how+")", ending).retriedIf(retried),
			does("the server closes ("+how+") after the head", head(200, "Content-Type: text/event-stream"), ending).retriedIf(retried),
			does("the server closes ("+how+") after an event id", "event: {id: e1, retry: 10}", ending).retriedIf(retried),
			does("the server closes ("+how+") after the reply", "reply", ending))
	}
	for _, status := range []int{202, 204, 400, 401, 404, 429, 500, 503} {
		all = append(all, does(fmt.Sprintf("the status is %d", status), head(status, "")).retriedIf(status == 429 || status == 503))
	}
	return all
}

// sweep injects each kind of fault at each message; those that a client might retry, also again and again.
func sweep(points []point) []Draft {
	var drafts []Draft
	for _, p := range points {
		for _, k := range kinds() {
			if k.needsReply && p.reply == nil {
				continue
			}
			draft := p.inject(k.what, k.do...)
			// Closing means one thing on stdio and another on HTTP.
			draft.class += p.Transport
			drafts = append(drafts, draft)
			if k.invitesRetry && p.Has(protocol.HTTP) {
				drafts = append(drafts, persistent(p, k))
			}
		}
		if p.Has(protocol.Process) && p.method == "tools/list" {
			drafts = append(drafts, stubbornServers(p.Variant)...)
		}
	}
	return drafts
}

func persistent(p point, k kind) Draft {
	draft := p.inject(k.what, k.do...)
	draft.class += " always"
	if p.verb == http.MethodGet {
		// A client comes back to a stream with another kind of GET.
		draft.Faults[0].When = "{verb: GET}"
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
			drafts = append(drafts, p.inject(what+", in a whole frame", send(part)))
			if p.Has(protocol.Process) {
				drafts = append(drafts, p.inject(what+", and the server exits", raw(part), "close: drop"))
				continue
			}
			inBody := p.inject(what+", and the JSON body ends", raw(part))
			inBody.Server = []string{"replies: json"}
			drafts = append(drafts, inBody, p.inject(what+", and the connection closes", raw("data: "+part), "close: drop"))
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
