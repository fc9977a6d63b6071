package servetest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/faultserver"
)

const asRealServer = "real-server"

// TestMain lets the test binary be a real stdio server.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == asRealServer {
		_ = realServer().Run(context.Background(), &mcp.StdioTransport{})
		return
	}
	os.Exit(m.Run())
}

func textOf(result *mcp.CallToolResult) string { return result.Content[0].(*mcp.TextContent).Text }

// realServer is a server of go-sdk's, with none of our wire layer.
func realServer() *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "real", Version: "1"}, nil)
	add := func(name, schema string, do func(context.Context, *mcp.CallToolRequest) any) {
		server.AddTool(&mcp.Tool{Name: name, InputSchema: json.RawMessage(schema)}, func(ctx context.Context, call *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: fmt.Sprint(do(ctx, call))}}}, nil
		})
	}
	progress := func(ctx context.Context, call *mcp.CallToolRequest) {
		_ = call.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{ProgressToken: call.Params.GetProgressToken(), Progress: 1, Message: string(call.Params.Arguments)})
	}
	const anything = `{"type":"object"}`
	cancelled, released := make(chan struct{}, 16), make(chan struct{})
	add("mirror", `{"type":"object","properties":{"region":{"type":"string","x-mcp-header":"Region"}}}`,
		func(_ context.Context, call *mcp.CallToolRequest) any { return string(call.Params.Arguments) })
	add("work", anything, func(ctx context.Context, call *mcp.CallToolRequest) any {
		progress(ctx, call)
		return "real work"
	})
	add("wait", anything, func(ctx context.Context, call *mcp.CallToolRequest) any {
		progress(ctx, call)
		select {
		case <-ctx.Done():
			cancelled <- struct{}{}
		case <-released:
		}
		return string(call.Params.Arguments)
	})
	add("release", anything, func(context.Context, *mcp.CallToolRequest) any { close(released); return "released" })
	add("await-cancel", anything, func(context.Context, *mcp.CallToolRequest) any { <-cancelled; return "cancelled" })
	add("ask", anything, func(ctx context.Context, call *mcp.CallToolRequest) any { return call.Session.Ping(ctx, nil) })
	add("change", anything, func(context.Context, *mcp.CallToolRequest) any {
		add("new", anything, nil)
		return "changed"
	})
	add("pid", anything, func(context.Context, *mcp.CallToolRequest) any { return os.Getpid() })
	add("exit", anything, func(context.Context, *mcp.CallToolRequest) any { os.Exit(7); return nil })
	return server
}

func listen(t *testing.T, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL + "/real"
}

// before gives the options of a proxy in front of the real server.
func before(t *testing.T, upstream results.Transport, revision results.Revision) faultserver.Options {
	if upstream == results.Stdio {
		return faultserver.Options{Command: []string{must(os.Executable()), asRealServer}}
	}
	server := realServer()
	settings := &mcp.StreamableHTTPOptions{Stateless: revision == results.Modern, PropagateRequestCancellation: true}
	return faultserver.Options{Upstream: listen(t, mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, settings))}
}

// pairing is a client's transport and revision, and the options of a proxy for it.
type pairing struct {
	faultserver.Options
	front    results.Transport
	revision results.Revision
}

func inEveryPairing(t *testing.T, test func(*testing.T, pairing)) {
	for _, upstream := range results.Transports() {
		t.Run("before "+string(upstream), func(t *testing.T) {
			inEveryCell(t, func(t *testing.T, front results.Transport, revision results.Revision) {
				test(t, pairing{before(t, upstream, revision), front, revision})
			})
		})
	}
}

func (p pairing) dial(t *testing.T, faults string) *wire {
	t.Helper()
	if faults != "" {
		p.Scenario = scenario(faults)
	}
	return dial(t, p.Options, p.front, p.revision)
}

func (p pairing) connect(t *testing.T, options *mcp.ClientOptions) *mcp.ClientSession {
	t.Helper()
	var transport mcp.Transport
	var sent <-chan results.Event
	p.Options, sent = watching(p.Options, results.EventSend)
	if p.front == results.HTTP {
		transport = &mcp.StreamableClientTransport{Endpoint: serveHTTP(t, p.Options)}
	} else {
		stdin, stdout, _ := serveStdio(t, p.Options)
		transport = &mcp.IOTransport{Reader: stdout, Writer: stdin}
	}
	client := mcp.NewClient(&mcp.Implementation{Name: "test"}, options)
	session := must(client.Connect(t.Context(), transport, &mcp.ClientSessionOptions{ProtocolVersion: string(p.revision)}))
	t.Cleanup(func() { _ = session.Close() })
	// go-sdk subscribes in the background, and a change before the acknowledgement is announced to nobody.
	for acknowledged := p.revision == results.Legacy; !acknowledged; {
		acknowledged = strings.Contains(receive(t, sent).Text, "subscriptions/acknowledged")
	}
	return session
}
