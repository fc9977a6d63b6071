//go:build unix

package servetest

import (
	"net/http"
	"regexp"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/faultserver"
)

func (w *wire) pid() int {
	w.t.Helper()
	w.call(1, "pid", "{}")
	return must(strconv.Atoi(regexp.MustCompile(`"text":"(\d+)"`).FindStringSubmatch(w.last(`"result"`))[1]))
}

// awaitExit polls, as only a parent is told of an exit.
func awaitExit(t *testing.T, pid int) {
	t.Helper()
	for deadline := time.Now().Add(patience); syscall.Kill(pid, 0) == nil; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("process %d lives on", pid)
		}
	}
}

func TestEachSessionHasAProcessThatEndsWithIt(t *testing.T) {
	var last int
	t.Run("serving", func(t *testing.T) {
		url := serveHTTP(t, before(t, results.Stdio, results.Legacy))
		deleting, crashing, staying := wireTo(t, url, results.Legacy).handshake(), wireTo(t, url, results.Legacy).handshake(), wireTo(t, url, results.Legacy).handshake()
		pid := deleting.pid()
		fetch(deleting.request(http.MethodDelete, ""))
		awaitExit(t, pid)

		crashing.call(1, "exit", "{}")
		crashing.expect("<502>")
		crashing.last("exited with code 7")
		for _, w := range []*wire{deleting, crashing} {
			w.call(2, "pid", "{}")
			w.expect("<404>")
		}
		last = staying.pid()
	})
	awaitExit(t, last)
}

func TestClientsThatShareAProcessKeepTheirOwnIds(t *testing.T) {
	url := serveHTTP(t, before(t, results.Stdio, results.Modern))
	clients := map[string]*wire{"first": wireTo(t, url, results.Modern), "second": wireTo(t, url, results.Modern)}
	for name, w := range clients {
		w.call(1, "wait", `{"who":"`+name+`"}`)
		w.expect(`"progressToken":"p"`, name)
	}
	third := wireTo(t, url, results.Modern)
	third.call(1, "release", "{}")
	third.last("released")
	for name, w := range clients {
		w.last(`"id":1,`, name)
	}

	pid := third.pid()
	third.call(1, "exit", "{}")
	third.expect("<502>")
	if third.last("exited"); third.pid() == pid {
		t.Error("no new process took over")
	}
}

func TestAStdioProxyExitsAsTheRealServerDoes(t *testing.T) {
	w := dial(t, before(t, results.Stdio, results.Legacy), results.Stdio, results.Legacy)
	w.call(1, "exit", "{}")
	w.expect("<exit 7>")
}

func TestARealServerThatIgnoresEverythingIsKilled(t *testing.T) {
	testenv.Need(t, "sh")
	var pid int
	t.Run("serving", func(t *testing.T) {
		w := dial(t, faultserver.Options{Command: []string{"sh", "-c", "trap '' TERM; echo $$; while :; do sleep 1; done"}}, results.Stdio, results.Modern)
		pid = must(strconv.Atoi(w.expect()))
	})
	awaitExit(t, pid)
}

func TestAnOlderStdioServerRefusesTheProbeAsOneOnHTTPWould(t *testing.T) {
	testenv.Need(t, "sh")
	older := []string{"sh", "-c", `read -r _; echo '{"jsonrpc":"2.0","id":1,"error":{"code":-32601,"message":"no"}}'; read -r _`}
	w := dial(t, faultserver.Options{Command: older}, results.HTTP, results.Modern)
	w.send(w.message(5, "server/discover", ""))
	w.expect("<400>")
	w.expect("<end>")
}
