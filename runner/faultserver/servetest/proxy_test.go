package servetest

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mcpmatrix/mcp-matrix/results"
)

func TestAProxyWithoutFaultsIsTransparentToAnSDK(t *testing.T) {
	inEveryPairing(t, func(t *testing.T, p pairing) {
		progress, changed := make(chan any, 8), make(chan bool, 64)
		session := p.connect(t, &mcp.ClientOptions{
			ProgressNotificationHandler: func(_ context.Context, n *mcp.ProgressNotificationClientRequest) { progress <- n.Params.ProgressToken },
			ToolListChangedHandler:      func(context.Context, *mcp.ToolListChangedRequest) { changed <- true },
		})
		call := func(ctx context.Context, tool string, arguments any) (*mcp.CallToolResult, error) {
			return session.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: arguments, Meta: mcp.Meta{"progressToken": tool}})
		}
		if got := session.InitializeResult(); got.ServerInfo.Name != "real" || got.ProtocolVersion != string(p.revision) {
			t.Errorf("met %s in %s", got.ServerInfo.Name, got.ProtocolVersion)
		}
		contains(t, must(session.ListTools(t.Context(), nil)).Tools[0].Name, "ask")
		contains(t, textOf(must(call(t.Context(), "mirror", map[string]any{"region": "Zürich"}))), `{"region":"Zürich"}`)
		if _, err := call(t.Context(), "absent", nil); err == nil {
			t.Error("the real server's error was lost")
		}

		// Progress comes while the call is still open, and the cancellation reaches the tool.
		ctx, cancel := context.WithCancel(t.Context())
		ended := make(chan error)
		go func() { _, err := call(ctx, "wait", nil); ended <- err }()
		contains(t, receive(t, progress).(string), "wait")
		if cancel(); !errors.Is(receive(t, ended), context.Canceled) {
			t.Error("the call was not cancelled")
		}
		contains(t, textOf(must(call(t.Context(), "await-cancel", nil))), "cancelled")

		if p.revision == results.Legacy {
			contains(t, textOf(must(call(t.Context(), "ask", nil))), "<nil>")
		}
		awaitChange(t, session, changed)
	})
}

// awaitChange tries again, since nothing tells a stdio client when the proxy's GET stream has opened.
func awaitChange(t *testing.T, session *mcp.ClientSession, changed <-chan bool) {
	t.Helper()
	for range patience / time.Second {
		must(session.CallTool(t.Context(), &mcp.CallToolParams{Name: "change"}))
		select {
		case <-changed:
			return
		case <-time.After(time.Second):
			t.Log("no notification yet")
		}
	}
	t.Error("no change was announced")
}

func TestAFaultEditsTheRealReplyAndOnlyThat(t *testing.T) {
	inEveryPairing(t, func(t *testing.T, p pairing) {
		w := p.dial(t, "faults: [{skip-first: 1, do: [{reply: {set: {/result/content/0/text: injected}}}, reply]}]")
		for _, heard := range [][]string{{"real work"}, {"injected", "real work"}, {"real work"}} {
			w.call(5, "work", "{}")
			w.expect(`"progressToken":"p"`)
			for _, said := range heard {
				w.expect(`"id":5,`, text(said))
			}
			w.ends()
		}
	})
}

func TestAFaultCanTakeTheHandshakeOrASubscription(t *testing.T) {
	inEveryPairing(t, func(t *testing.T, p pairing) {
		p.Scenario = scenario(`faults:
  - {when: {method: initialize}, do: [{reply: {set: {/result/instructions: edited}}}]}
  - {when: {method: server/discover}, do: [{reply: {set: {/result/instructions: edited}}}]}
  - {when: {method: notifications/initialized}, do: [reply]}
  - {when: {method: subscriptions/listen}, do: [reply]}
  - {when: {resume: false}, transports: [http], do: [reply]}`)
		changed := make(chan bool, 64)
		session := p.connect(t, &mcp.ClientOptions{ToolListChangedHandler: func(context.Context, *mcp.ToolListChangedRequest) { changed <- true }})
		contains(t, session.InitializeResult().Instructions, "edited")
		awaitChange(t, session, changed)
	})
}

func TestAFaultsStatusIsNotLostToEarlierProgress(t *testing.T) {
	for _, upstream := range results.Transports() {
		for _, revision := range results.Revisions() {
			w := pairing{before(t, upstream, revision), results.HTTP, revision}.dial(t,
				"transports: [http]\nfaults: [{do: [{http: {status: 401, headers: {WWW-Authenticate: Bearer}}}]}]")
			response := w.post(w.callOf(1, "work", "{}"))
			if response.body != "" || response.status != http.StatusUnauthorized || response.header.Get("WWW-Authenticate") != "Bearer" {
				t.Errorf("before %s in %s: %d %v", upstream, revision, response.status, response.header)
			}
		}
	}
}

func TestSessionFaultsBeforeARealServer(t *testing.T) {
	for _, upstream := range results.Transports() {
		w := pairing{before(t, upstream, results.Legacy), results.HTTP, results.Legacy}.dial(t, `transports: [http]
revisions: [2025-11-25]
faults:
  - {when: {tool: mirror}, do: [{event: {id: ours, data: ""}}]}
  - {when: {tool: pid}, do: [reply, expire-session]}`)
		other := wireTo(t, w.url, results.Legacy).handshake()
		contains(t, w.post(w.callOf(1, "mirror", `{"a":1}`)).body, "id: ours")
		resume := w.request(http.MethodGet, "")
		resume.Header.Set("Last-Event-ID", "ours")
		contains(t, fetch(resume).body, `"id":1,`, text(`{"a":1}`))

		w.call(2, "pid", "{}")
		w.last(`"result"`)
		w.call(3, "pid", "{}")
		w.expect("<404>")
		other.call(3, "pid", "{}")
		other.last(`"result"`)
	}
}
