// Package release tests what users install, outside the checkout.
package release

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

func inFolder(t *testing.T, dir string, command ...string) string {
	t.Helper()
	process := exec.CommandContext(t.Context(), command[0], command[1:]...)
	process.Dir, process.Env = dir, append(os.Environ(), "GITHUB_STEP_SUMMARY=", "MAKEFLAGS=")
	output, err := process.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
	return string(output)
}

// clone holds what is committed, and nothing else.
func clone(t *testing.T) string {
	t.Helper()
	testenv.Need(t, "git", "go")
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	inFolder(t, dir, "git", "clone", "--quiet", "file://"+root, ".")
	return dir
}

// checkRuns builds the embedded Go adapter anew, so that nothing comes from the checkout.
func checkRuns(t *testing.T, program string) {
	t.Helper()
	empty := t.TempDir()
	inFolder(t, empty, "env", "MCP_MATRIX_CACHE="+t.TempDir(), program, "run", "control", "duplicate-reply", "--sdk", "go", "--runtime", "local", "--out", "out")
	stored, err := os.ReadFile(filepath.Join(empty, "out", "results.json"))
	if passed := strings.Count(string(stored), `"verdict":"pass"`); err != nil || passed != 8 {
		t.Errorf("%d of 8 cells passed: %v", passed, err)
	}
	if script := inFolder(t, empty, program, "completion", "bash"); !strings.Contains(script, "complete ") {
		t.Errorf("the completion script is:\n%s", script)
	}
}

func TestInstallFromAClone(t *testing.T) {
	testenv.From(t, testenv.All)
	bin := t.TempDir()
	inFolder(t, clone(t), "env", "GOBIN="+bin, "CGO_ENABLED=0", "GOFLAGS=-trimpath", "go", "install", "./cmd/mcp-matrix")
	checkRuns(t, filepath.Join(bin, "mcp-matrix"))
}

func TestInstallFromAnArchive(t *testing.T) {
	testenv.From(t, testenv.All)
	testenv.Need(t, "make", "goreleaser", "tar")
	dist := filepath.Join(clone(t), "dist")
	inFolder(t, filepath.Dir(dist), "make", "dist")
	checksums, err := os.ReadFile(filepath.Join(dist, "checksums.txt"))
	if err != nil {
		t.Fatal(err)
	}
	installed := t.TempDir()
	for _, platform := range []string{"linux_amd64", "linux_arm64", "darwin_amd64", "darwin_arm64"} {
		archives, _ := filepath.Glob(filepath.Join(dist, "mcp-matrix_*_"+platform+".tar.gz"))
		if len(archives) != 1 {
			t.Fatalf("%s has the archives %v", platform, archives)
		}
		data, _ := os.ReadFile(archives[0])
		if line := fmt.Sprintf("%x  %s\n", sha256.Sum256(data), filepath.Base(archives[0])); !strings.Contains(string(checksums), line) {
			t.Errorf("checksums.txt lacks %s", line)
		}
		listing := "\n" + inFolder(t, dist, "tar", "-tzf", archives[0])
		for _, name := range []string{"mcp-matrix", "mcp-matrix-worker-linux-amd64", "mcp-matrix-worker-linux-arm64", "LICENSE", "docs/scenarios.md"} {
			if !strings.Contains(listing, "\n"+name+"\n") {
				t.Errorf("%s lacks %s:%s", archives[0], name, listing)
			}
		}
		if platform == runtime.GOOS+"_"+runtime.GOARCH {
			inFolder(t, installed, "tar", "-xzf", archives[0])
		}
	}
	checkRuns(t, filepath.Join(installed, "mcp-matrix"))
}
