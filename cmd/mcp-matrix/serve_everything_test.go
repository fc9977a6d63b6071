package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/oauth2"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

func TestServerEverythingBehindTheProxy(t *testing.T) {
	testenv.From(t, testenv.All)
	everything := nodeProgram(t, everythingPackage, "dist/index.js", "20.0.0")
	url := startListening(t, everything[0], "--require", "./testdata/serve/loopback.cjs", everything[1], "streamableHttp").url
	for name, upstream := range map[string]struct {
		direct    mcp.Transport
		arguments []string
	}{
		"stdio": {spawning(t, everything), append([]string{"--"}, everything...)},
		"http":  {&mcp.StreamableClientTransport{Endpoint: url}, []string{"--upstream", url}},
	} {
		want := everythingSays(t, upstream.direct)
		for _, front := range []string{"stdio", "http"} {
			t.Run(front+" before "+name, func(t *testing.T) {
				for i, got := range everythingSays(t, throughProxy(t, front, upstream.arguments)) {
					if got != want[i] {
						t.Errorf("got  %.400s\nwant %.400s", got, want[i])
					}
				}
				meetTampering(t, throughProxy(t, front, slices.Concat([]string{"--scenario", "testdata/serve/tampering.yaml"}, upstream.arguments)))
			})
		}
	}
}

func throughProxy(t *testing.T, front string, arguments []string) mcp.Transport {
	if front == "http" {
		return &mcp.StreamableClientTransport{Endpoint: startServe(t, arguments...).url}
	}
	return spawning(t, append([]string{"mcp-matrix", "serve"}, arguments...))
}

// spawning is quick to send SIGTERM, since server-everything can outlive the end of its input.
func spawning(t *testing.T, command []string) mcp.Transport {
	return &mcp.CommandTransport{Command: exec.CommandContext(t.Context(), command[0], command[1:]...), TerminateDuration: 2 * time.Second}
}

// everythingSays has the client probe for 2026-07-28 and fall back, and then use each kind of exchange.
func everythingSays(t *testing.T, transport mcp.Transport) (answers []string) {
	ctx, progress := t.Context(), make(chan float64, 8)
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, &mcp.ClientOptions{
		ProgressNotificationHandler: func(_ context.Context, n *mcp.ProgressNotificationClientRequest) { progress <- n.Params.Progress },
		ElicitationHandler: func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			return &mcp.ElicitResult{Action: "decline"}, nil
		},
	}).Connect(ctx, transport, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = session.Close() }()
	record := func(result any, err error) {
		encoded, _ := json.Marshal(result)
		answers = append(answers, fmt.Sprint(string(encoded), err))
	}
	record(session.InitializeResult(), nil)
	for _, call := range []string{
		`echo {"message":"Grüße <&>\n"}`, `get-sum {"a":"wrong"}`, `get-tiny-image {}`, `get-structured-content {"location":"Chicago"}`,
		`trigger-long-running-operation {"duration":0.1,"steps":2}`, `trigger-elicitation-request {}`,
	} {
		name, arguments, _ := strings.Cut(call, " ")
		record(session.CallTool(ctx, &mcp.CallToolParams{Name: name, Arguments: json.RawMessage(arguments), Meta: mcp.Meta{"progressToken": name}}))
	}
	record(session.ListTools(ctx, nil))
	record(session.ListResources(ctx, nil))
	record(session.ListPrompts(ctx, nil))
	record(session.GetPrompt(ctx, &mcp.GetPromptParams{Name: "simple-prompt"}))
	record(session.GetPrompt(ctx, &mcp.GetPromptParams{Name: "absent"}))
	for _, part := range []string{"Echo: Grüße", `"image/png"`, "Long running operation completed", "declined", "not found"} {
		if !strings.Contains(strings.Join(answers, "\n"), part) {
			t.Fatalf("no answer holds %q:\n%.300q", part, answers)
		}
	}
	record([]float64{<-progress, <-progress}, nil)
	return answers
}

func meetTampering(t *testing.T, transport mcp.Transport) {
	challenges := make(challengeCatcher, 1)
	overHTTP, isHTTP := transport.(*mcp.StreamableClientTransport)
	if isHTTP {
		overHTTP.OAuthHandler = challenges
	}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, nil).Connect(t.Context(), transport, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = session.Close() }()
	holds := func(parts ...string) func(any, error) {
		return func(result any, err error) {
			t.Helper()
			encoded, _ := json.Marshal(result)
			if slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(string(encoded), part) }) {
				t.Errorf("%.400s, %v; want %q", encoded, err, parts)
			}
		}
	}
	holds("Echo: hi", "Injected text")(session.CallTool(t.Context(), &mcp.CallToolParams{Name: "echo", Arguments: map[string]any{"message": "hi"}}))
	holds("Echoes back")(session.ListTools(t.Context(), nil))
	holds("A changed description", "get-sum")(session.ListTools(t.Context(), nil))
	if !isHTTP {
		return
	}
	_, err = session.CallTool(t.Context(), &mcp.CallToolParams{Name: "get-sum", Arguments: map[string]any{"a": 1, "b": 2}})
	if err == nil || len(challenges) == 0 || <-challenges != `401 Bearer error="invalid_token"` {
		t.Errorf("no challenge reached the client: %v", err)
	}
}

// challengeCatcher is an OAuth handler that reports what it is asked to meet.
type challengeCatcher chan string

func (challengeCatcher) TokenSource(context.Context) (oauth2.TokenSource, error) { return nil, nil }

func (c challengeCatcher) Authorize(_ context.Context, _ *http.Request, response *http.Response) error {
	c <- fmt.Sprint(response.StatusCode, " ", response.Header.Get("WWW-Authenticate"))
	return errors.Join(errors.New("no login"), response.Body.Close())
}
