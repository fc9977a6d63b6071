package servetest

import (
	"context"
	"maps"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/faultserver"
)

const crowd = 200

var faultCalls = []mcp.CallToolParams{
	{Name: "hang"},
	{Name: "disconnect"},
	{Name: "duplicate_response"},
	{Name: "truncated_response"},
	{Name: "response_after_cancellation"},
	{Name: "delay", Arguments: map[string]any{"delayMs": 30000}},
	{Name: "malformed_message", Arguments: map[string]any{"variant": "missing-jsonrpc"}},
	{Name: "session_loss", Arguments: map[string]any{"activation": "during_request"}},
	{Name: "invalid_progress", Arguments: map[string]any{"variant": "after-completion"}, Meta: mcp.Meta{"progressToken": "p"}},
	{Name: "protocol_ping_liveness", Arguments: map[string]any{"pingAfterMs": 0, "livenessTimeoutMs": 1000}},
}

func TestTwoHundredClientsAtOnce(t *testing.T) {
	testenv.From(t, testenv.All)
	options, fired := watching(faultserver.Options{}, results.EventFault)
	url := serveHTTP(t, options)
	goroutines, cold := runtime.NumGoroutine(), liveHeap()
	var heaps []int
	for range 4 {
		wave(t, url, fired)
		// Connections close a moment after their clients, and nothing announces that.
		for deadline := time.Now().Add(patience); runtime.NumGoroutine() > goroutines; time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("%d goroutines are left of %d", runtime.NumGoroutine(), goroutines)
			}
		}
		heaps = append(heaps, liveHeap())
	}
	t.Logf("goroutines: %d before, %d after; live heap in KiB: %d before, %v after each wave", goroutines, runtime.NumGoroutine(), cold, heaps)
	// What stays is what Go's runtime and the libraries keep once they have been used.
	if last := heaps[len(heaps)-1]; last > cold+2<<10 {
		t.Errorf("the live heap went from %d KiB to %v", cold, heaps)
	}
}

func liveHeap() int {
	// The second collection empties the pools.
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc >> 10)
}

// wave has every client connected, and every fault fired, before the healthy clients call.
func wave(t *testing.T, url string, fired <-chan results.Event) {
	transport := &http.Transport{MaxIdleConnsPerHost: crowd}
	defer transport.CloseIdleConnections()
	faults, giveUp := context.WithCancel(t.Context())
	defer giveUp()
	var connected, healthy, all sync.WaitGroup
	connected.Add(crowd)
	healthy.Add(crowd * 9 / 10)
	begin := make(chan struct{})
	for i := range crowd {
		all.Go(func() {
			call, revision := faultCalls[i/10%len(faultCalls)], results.Revisions()[i/100]
			if call.Name == "session_loss" {
				revision = results.Legacy
			}
			session := must(mcp.NewClient(&mcp.Implementation{Name: "crowd"}, nil).Connect(t.Context(),
				&mcp.StreamableClientTransport{Endpoint: url, HTTPClient: &http.Client{Transport: transport}},
				&mcp.ClientSessionOptions{ProtocolVersion: string(revision)}))
			defer func() { _ = session.Close() }()
			connected.Done()
			if connected.Wait(); i%10 == 0 {
				_, _ = session.CallTool(faults, &mcp.CallToolParams{Name: call.Name, Arguments: call.Arguments, Meta: maps.Clone(call.Meta)})
				return
			}
			defer healthy.Done()
			<-begin
			callInHealth(t, session)
		})
	}
	for range crowd / 10 {
		receive(t, fired)
	}
	close(begin)
	healthy.Wait()
	giveUp()
	all.Wait()
}

func callInHealth(t *testing.T, session *mcp.ClientSession) {
	for range 5 {
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "ping"})
		if err != nil || !strings.Contains(textOf(result), `"status":"ok"`) {
			t.Errorf("a healthy call failed: %v %v", result, err)
		}
	}
}
