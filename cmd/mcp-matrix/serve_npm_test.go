package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofrs/flock"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

const (
	inspectorPackage  = "@modelcontextprotocol/inspector@2.12.0"
	inspectorNode     = "22.19.0"
	everythingPackage = "@modelcontextprotocol/server-everything@2026.8.31"
)

// nodeProgram installs a package in the user's cache folder, once, and returns the command that runs one of its files.
// MCP_MATRIX_TEST_NODE names the node program to use in place of the one on PATH.
func nodeProgram(t *testing.T, pinned, file, leastNode string) []string {
	t.Helper()
	node, err := exec.LookPath(cmp.Or(os.Getenv("MCP_MATRIX_TEST_NODE"), "node"))
	if err != nil {
		testenv.Missing(t, err.Error())
	}
	said, err := exec.CommandContext(t.Context(), node, "--version").Output()
	if version := strings.Trim(string(said), "v\r\n"); err != nil || adapters.CompareVersions(version, leastNode) < 0 {
		testenv.Missing(t, pinned+" needs Node "+leastNode+", not "+version+"; set MCP_MATRIX_TEST_NODE to a newer node program")
	}
	t.Setenv("PATH", filepath.Dir(node)+string(os.PathListSeparator)+os.Getenv("PATH"))
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	dir := filepath.Join(cache, "mcp-matrix-tests", filepath.Base(pinned))
	npmInstallOnce(t, dir, pinned)
	return []string{node, filepath.Join(dir, "node_modules", pinned[:strings.LastIndex(pinned, "@")], file)}
}

func npmInstallOnce(t *testing.T, dir, pinned string) {
	t.Helper()
	if err := os.MkdirAll(dir, 0o777); err != nil {
		t.Fatal(err)
	}
	lock, done := flock.New(filepath.Join(dir, "lock")), filepath.Join(dir, "installed")
	if err := lock.Lock(); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = lock.Unlock() }()
	if _, err := os.Stat(done); err == nil {
		return
	}
	testenv.Need(t, "npm")
	install := exec.CommandContext(t.Context(), "npm", "install", "--prefix", dir, "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund", pinned)
	if out, err := install.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if err := os.WriteFile(done, nil, 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestInspectorListsAndCallsTheTools(t *testing.T) {
	testenv.From(t, testenv.All)
	inspector := nodeProgram(t, inspectorPackage, "clients/launcher/build/index.js", inspectorNode)
	targets := map[string][]string{"stdio": {"mcp-matrix", "serve"}, "http": {startServe(t).url}}
	for transport, target := range targets {
		for _, era := range []string{"legacy", "modern"} {
			ask := func(want, question string) string {
				t.Helper()
				arguments := append(append([]string{inspector[1], "--cli"}, target...), strings.Fields("--format json --protocol-era "+era+" --method "+question)...)
				command := exec.CommandContext(t.Context(), inspector[0], arguments...)
				// Inspector keeps a catalogue in the home folder.
				command.Env = append(os.Environ(), "HOME="+t.TempDir())
				var stderr strings.Builder
				command.Stderr = &stderr
				out, err := command.Output()
				if err != nil || !strings.Contains(string(out), want) {
					t.Errorf("%s on %s, %s: %v\n%s\n%s", question, transport, era, err, out, stderr.String())
				}
				return string(out)
			}
			tools := 11
			if transport == "http" && era == "legacy" {
				tools++
			}
			if got := strings.Count(ask(`"truncated_response"`, "tools/list"), `"inputSchema"`); got != tools {
				t.Errorf("%d tools on %s, %s", got, transport, era)
			}
			ask(`{\"status\":\"delayed\",\"delayMs\":25}`, "tools/call --tool-name delay --tool-arg delayMs=25")
			if era == "legacy" {
				ask("protocol_ping_succeeded", "tools/call --tool-name protocol_ping_liveness --tool-arg pingAfterMs=0 livenessTimeoutMs=30000")
			}
		}
	}
}
