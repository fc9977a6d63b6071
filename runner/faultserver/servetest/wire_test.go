// Package servetest tests the fault server as serve runs it, through what faultserver exports.
package servetest

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/faultserver"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// patience only ends a test that would hang.
const patience = time.Minute

const (
	initialize  = `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}`
	initialized = `{"jsonrpc":"2.0","method":"notifications/initialized"}`
	modernMeta  = `"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}`
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func scenario(faults string) *scenarios.Scenario {
	return must(scenarios.Parse("test", []byte("title: Test\n"+faults)))
}

func receive[T any](t *testing.T, from <-chan T) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(patience):
		t.Fatal("nothing came")
		panic("unreachable")
	}
}

func contains(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Fatalf("%.600s\nlacks %s", got, part)
		}
	}
}

func serveHTTP(t *testing.T, options faultserver.Options) string {
	t.Helper()
	urls, ended := make(chan string, 1), make(chan error, 1)
	go func() {
		defer close(urls)
		ended <- faultserver.ServeHTTP(t.Context(), options, faultserver.Endpoint{Host: "127.0.0.1", Path: "/mcp"}, func(at faultserver.Addresses) { urls <- at.URL })
	}()
	t.Cleanup(func() {
		if err := receive(t, ended); !errors.Is(err, context.Canceled) {
			t.Error(err)
		}
	})
	return receive(t, urls)
}

// serveStdio returns the client's ends of the pipes, and the exit code to come.
func serveStdio(t *testing.T, options faultserver.Options) (stdin, stdout *os.File, exit <-chan int) {
	t.Helper()
	in, stdin, errIn := os.Pipe()
	stdout, out, errOut := os.Pipe()
	if err := errors.Join(errIn, errOut); err != nil {
		t.Fatal(err)
	}
	codes := make(chan int, 1)
	go func() {
		defer close(codes)
		code, err := faultserver.ServeStdio(t.Context(), options, in, out)
		if err != nil && t.Context().Err() == nil {
			t.Error(err)
		}
		_, _ = in.Close(), out.Close()
		codes <- code
	}()
	t.Cleanup(func() {
		receive(t, codes)
		_, _ = stdin.Close(), stdout.Close()
	})
	return stdin, stdout, codes
}

// wire is a client without an SDK. It hears each message, and <401>, <end>, <cut> or <exit 0> for what is no message.
type wire struct {
	t        *testing.T
	revision results.Revision
	heard    chan string
	stdin    *os.File
	url      string
	session  string
}

func dial(t *testing.T, options faultserver.Options, transport results.Transport, revision results.Revision) *wire {
	t.Helper()
	if transport == results.HTTP {
		return wireTo(t, serveHTTP(t, options), revision).handshake()
	}
	w := wireTo(t, "", revision)
	stdin, stdout, exit := serveStdio(t, options)
	w.stdin = stdin
	go func() {
		_ = w.hear(stdout)
		w.heard <- fmt.Sprintf("<exit %d>", <-exit)
	}()
	return w.handshake()
}

func wireTo(t *testing.T, url string, revision results.Revision) *wire {
	return &wire{t: t, url: url, revision: revision, heard: make(chan string, 1024)}
}

func (w *wire) handshake() *wire {
	w.t.Helper()
	if w.revision == results.Modern {
		return w
	}
	if w.stdin != nil {
		w.send(initialize)
		w.expect(`"protocolVersion"`)
	} else {
		response := w.post(initialize)
		contains(w.t, response.body, `"protocolVersion"`)
		w.session = response.header.Get("Mcp-Session-Id")
	}
	w.notify(initialized)
	return w
}

// fetched is a whole HTTP response.
type fetched struct {
	status int
	header http.Header
	body   string
}

// fetch follows no redirect.
func fetch(request *http.Request) fetched {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		panic(err)
	}
	defer func() { _ = response.Body.Close() }()
	return fetched{response.StatusCode, response.Header, string(must(io.ReadAll(response.Body)))}
}

func (w *wire) request(verb, message string) *http.Request {
	request := must(http.NewRequestWithContext(w.t.Context(), verb, w.url, strings.NewReader(message)))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	if w.session != "" {
		request.Header.Set("Mcp-Session-Id", w.session)
	}
	if doc, _ := jsondoc.Parse([]byte(message)); w.revision == results.Modern {
		request.Header.Set("MCP-Protocol-Version", string(w.revision))
		request.Header.Set("Mcp-Method", jsondoc.GetString(doc, "/method"))
		request.Header.Set("Mcp-Name", jsondoc.GetString(doc, "/params/name"))
	}
	return request
}

func (w *wire) post(message string) fetched {
	return fetch(w.request(http.MethodPost, message))
}

// notify sends what has no answer, and returns once the server has taken it.
func (w *wire) notify(message string) {
	w.t.Helper()
	if w.stdin != nil {
		w.send(message)
	} else if response := w.post(message); response.body != "" || response.status != http.StatusAccepted {
		w.t.Fatalf("%s got %d", message, response.status)
	}
}

func (w *wire) send(message string) {
	if w.stdin != nil {
		must(w.stdin.WriteString(message + "\n"))
	} else {
		go w.exchange(w.request(http.MethodPost, message))
	}
}

func (w *wire) exchange(request *http.Request) {
	response, err := http.DefaultClient.Do(request)
	if err == nil {
		defer func() { _ = response.Body.Close() }()
		if response.StatusCode != http.StatusOK {
			w.heard <- fmt.Sprintf("<%d>", response.StatusCode)
		}
		err = w.hear(response.Body)
	}
	if err == nil {
		w.heard <- "<end>"
	} else if request.Context().Err() == nil {
		w.heard <- "<cut>"
	}
}

func (w *wire) hear(from io.Reader) error {
	lines := bufio.NewScanner(from)
	lines.Buffer(nil, 8<<20)
	for lines.Scan() {
		if line := lines.Text(); line != "" && !strings.HasPrefix(line, "event:") && !strings.HasPrefix(line, ":") {
			w.heard <- strings.TrimPrefix(line, "data: ")
		}
	}
	return lines.Err()
}

// message makes a request whose progress token is "p".
func (w *wire) message(id int, method, params string) string {
	meta := `"progressToken":"p"`
	if w.revision == results.Modern {
		meta += "," + modernMeta
	}
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q,"params":{%s"_meta":{%s}}}`, id, method, params, meta)
}

func (w *wire) callOf(id int, tool, arguments string) string {
	return w.message(id, "tools/call", fmt.Sprintf(`"name":%q,"arguments":%s,`, tool, arguments))
}

func (w *wire) call(id int, tool, arguments string) {
	w.send(w.callOf(id, tool, arguments))
}

// expect takes the next thing heard, which must hold every part.
func (w *wire) expect(parts ...string) string {
	w.t.Helper()
	heard := receive(w.t, w.heard)
	contains(w.t, heard, parts...)
	return heard
}

// ends expects the end of an HTTP response.
func (w *wire) ends() {
	w.t.Helper()
	if w.stdin == nil {
		w.expect("<end>")
	}
}

// last expects the last message about a call.
func (w *wire) last(parts ...string) string {
	w.t.Helper()
	heard := w.expect(parts...)
	w.ends()
	return heard
}

func cancelOf(id int) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":%d}}`, id)
}

func inEveryCell(t *testing.T, test func(*testing.T, results.Transport, results.Revision)) {
	for _, transport := range results.Transports() {
		for _, revision := range results.Revisions() {
			t.Run(fmt.Sprint(transport, " ", revision), func(t *testing.T) { test(t, transport, revision) })
		}
	}
}

// watching gives options whose server reports each event of one type.
func watching(options faultserver.Options, kind results.EventType) (faultserver.Options, <-chan results.Event) {
	events := make(chan results.Event, 4096)
	options.Observe = func(event results.Event) {
		if event.Type == kind {
			events <- event
		}
	}
	return options, events
}
