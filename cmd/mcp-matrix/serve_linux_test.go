package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

func TestNoProcessOfARealServerOutlivesAKilledServe(t *testing.T) {
	testenv.Need(t, "sh", "setsid", "env", "grep")
	// Each of these says "up" and then ignores its stdin. It ends by itself only after the test has given up.
	const stubborn = `sh -c 'echo up >&2; exec sleep 90'`
	for name, script := range map[string]string{
		"a grandchild":                stubborn + " & wait",
		"an orphan":                   "(" + stubborn + " &); exec sleep 90",
		"one in a session of its own": "setsid " + stubborn + " & wait",
		"one with no environment":     `env -i PATH="$PATH" ` + stubborn + " & wait",
		"one that follows a SIGTERM":  "trap '' TERM; kill -s TERM 0; " + stubborn + " & wait",
	} {
		t.Run(name, func(t *testing.T) {
			// Every descendant inherits stderr, so the pipe ends when the last of them has.
			stderr, sink, err := os.Pipe()
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = stderr.Close() }()
			_ = stderr.SetReadDeadline(time.Now().Add(time.Minute))
			server := exec.CommandContext(t.Context(), "mcp-matrix", "serve", "--", "sh", "-c", script)
			server.Stderr = sink
			if _, err := server.StdinPipe(); err != nil {
				t.Fatal(err)
			}
			if err := server.Start(); err != nil {
				t.Fatal(err)
			}
			_ = sink.Close()
			up := false
			for lines := bufio.NewScanner(stderr); !up && lines.Scan(); {
				up = strings.TrimSpace(lines.Text()) == "up"
			}
			_ = server.Process.Kill()
			_ = server.Wait()
			if _, err := io.Copy(io.Discard, stderr); !up || err != nil {
				t.Errorf("started: %t; waiting for the last process: %v", up, err)
			}
		})
	}
}

func TestNoDescendantOfAHarnessOutlivesAKilledRun(t *testing.T) {
	testenv.Need(t, "sh")
	dir := t.TempDir()
	const manifest = `format: 1
name: stubborn
version: 1.0.0
toolchain: {programs: [sh], version: [sh, -c, echo 1]}
build: [sh, -c, "mkdir -p out; echo 1.0.0 >out/version; : >out/dependencies"]
run: [sh, -c, '(echo up; exec sleep 90) >"$LIFE" & wait']
`
	if err := errors.Join(os.Mkdir(dir+"/adapter", 0o700), os.WriteFile(dir+"/adapter/adapter.yaml", []byte(manifest), 0o600), syscall.Mkfifo(dir+"/life", 0o600)); err != nil {
		t.Fatal(err)
	}
	// The pipe ends when the harness's child has. Our own writer keeps it from ending before that child has started.
	life, errRead := os.OpenFile(dir+"/life", os.O_RDONLY|syscall.O_NONBLOCK, 0)
	own, errWrite := os.OpenFile(dir+"/life", os.O_WRONLY, 0)
	run := exec.CommandContext(t.Context(), "mcp-matrix", "run", "control", "--runtime", "local", "--adapter", "adapter", "--sdk", "stubborn")
	run.Dir, run.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "TMPDIR=" + dir, "LIFE=" + dir + "/life"}
	if err := errors.Join(errRead, errWrite, life.SetReadDeadline(time.Now().Add(time.Minute)), run.Start()); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = life.Close() }()
	_, errUp := life.Read(make([]byte, 1))
	_, _ = own.Close(), run.Process.Kill()
	_ = run.Wait()
	if _, err := io.Copy(io.Discard, life); errUp != nil || err != nil {
		t.Errorf("waiting for the start: %v; for the end: %v", errUp, err)
	}
}

func toolCall(tool, arguments string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":%q,"arguments":%s}}`, tool, arguments)
}

// connect opens a connection that lasts as long as the test.
func (l *listening) connect(t *testing.T) net.Conn {
	t.Helper()
	address, _ := url.Parse(l.url)
	conn, err := net.Dial("tcp", address.Host)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(3 * time.Minute))
	return conn
}

// post returns the status, or 0 if the server hangs up. It leaves the body unread.
func post(t *testing.T, conn net.Conn, headers, body string) int {
	_, _ = fmt.Fprintf(conn, "POST /mcp HTTP/1.1\r\nHost: localhost\r\n%sContent-Length: %d\r\n\r\n", headers, len(body))
	_, _ = io.WriteString(conn, body)
	var status int
	if _, err := fmt.Fscanf(bufio.NewReader(conn), "HTTP/1.1 %d", &status); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error(err)
	}
	return status
}

func startQuietServe(t *testing.T, faults string, arguments ...string) *listening {
	t.Helper()
	file := t.TempDir() + "/load.yaml"
	if err := os.WriteFile(file, []byte("title: Load\ntransports: [http]\nfaults: [{times: always, do: ["+faults+"]}]"), 0o600); err != nil {
		t.Fatal(err)
	}
	// Nobody reads the rest of stderr, so the log's queue fills too.
	return startServe(t, append([]string{"--scenario", file}, arguments...)...)
}

func TestClientsTogetherCannotExhaustServesMemory(t *testing.T) {
	testenv.From(t, testenv.All)
	const hold = "{http: {status: 200}}, {wait: forever}"
	text := `"` + strings.Repeat("a", 4<<20-200) + `"`
	for name, c := range map[string]struct {
		clients      int
		faults, body string
	}{
		"large requests":       {200, hold, toolCall("work", `{"marker":`+text+`}`)},
		"dense requests":       {24, hold, `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"work"},"more":[` + strings.Repeat("0,", 2<<20-100) + `0]}`},
		"unread replies":       {32, "{reply: {pad: 64MiB}}", toolCall("work", "{}")},
		"requests to remember": {200, `{event: {id: "${n}"}}`, toolCall("work", `{"marker":`+text+`}`)},
	} {
		t.Run(name, func(t *testing.T) {
			server := startQuietServe(t, c.faults)
			statuses := make([]int, c.clients)
			var clients sync.WaitGroup
			for i := range c.clients {
				conn := server.connect(t)
				clients.Go(func() { statuses[i] = post(t, conn, "", c.body) })
			}
			clients.Wait()
			counts := map[int]int{}
			for _, status := range statuses {
				counts[status]++
			}
			if counts[http.StatusOK] == 0 || counts[http.StatusOK]+counts[http.StatusServiceUnavailable] != c.clients {
				t.Errorf("the statuses are %v", counts)
			}
			if status := post(t, server.connect(t), "", toolCall("ping", "{}")); status != http.StatusOK {
				t.Errorf("a small call got %d", status)
			}
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process.Pid))
			_, peak, _ := strings.Cut(string(status), "VmHWM:")
			var kibibytes int
			if _, err := fmt.Sscan(peak, &kibibytes); err != nil || kibibytes > 1<<20 {
				t.Errorf("the peak is over 1 GiB, or unknown: %v", err)
			}
			t.Logf("peak resident memory: %d MiB; statuses: %v", kibibytes>>10, counts)
		})
	}
}

func TestServeBoundsHeadsAndConnections(t *testing.T) {
	testenv.From(t, testenv.All)
	server, ping := startQuietServe(t, "reply"), toolCall("ping", "{}")
	first := server.connect(t)
	for range 2047 {
		server.connect(t)
	}
	if status := post(t, server.connect(t), "", ping); status != 0 {
		t.Errorf("one connection too many got %d", status)
	}
	if status := post(t, first, "Large: "+strings.Repeat("a", 40<<10)+"\r\n", ping); status != http.StatusRequestHeaderFieldsTooLarge {
		t.Errorf("a large head got %d", status)
	}
}

func TestABurstOfHandshakesStartsABoundedNumberOfProcesses(t *testing.T) {
	testenv.From(t, testenv.All)
	testenv.Need(t, "sh")
	// Each process says how many are alive. It ends late, as one that ignores the end of its stdin does.
	const script = `cd "$0"; : >$$; n=0; for p in *; do kill -0 $p 2>/dev/null && n=$((n+1)); done; echo $n >>../counts
read -r _; echo '{"jsonrpc":"2.0","id":1,"result":{}}'; exec sleep 90`
	pids := t.TempDir()
	server := startQuietServe(t, "reply", "--", "sh", "-c", script, pids)
	var clients sync.WaitGroup
	for range 100 {
		conn := server.connect(t)
		clients.Go(func() { post(t, conn, "", `{"jsonrpc":"2.0","id":1,"method":"initialize"}`) })
	}
	clients.Wait()
	counts, _ := os.ReadFile(pids + "/../counts")
	most := 0
	for count := range strings.FieldsSeq(string(counts)) {
		alive, _ := strconv.Atoi(count)
		most = max(most, alive)
	}
	if t.Logf("at most %d processes", most); most < 32 || most > 40 {
		t.Error("that is not from 32 to 40")
	}
}
