package docker

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

func TestWhichBuildIsTheWorker(t *testing.T) {
	testenv.From(t, testenv.Standard)
	self, arch := program(), runtime.GOARCH
	beside := self + "-worker-linux-" + arch
	if runtime.GOOS == "linux" {
		equal(t, must(findWorker("", self, arch)), self)
	}
	// A program that is no static Linux build looks beside itself.
	equal(t, must(findWorker("", filepath.Join(binDir, "mcp-matrix.exe"), arch)), beside)
	equal(t, must(findWorker(beside, self, arch)), beside)

	_, err := findWorker("", self, "s390x")
	contains(t, err, "mcp-matrix-worker-linux-s390x, or pass --worker FILE")
	_, err = findWorker(beside, self, "s390x")
	contains(t, err, "but the engine runs linux/s390x")
	_, err = findWorker("binary_test.go", self, arch)
	contains(t, err, "not a build of mcp-matrix")
	_, err = findWorker(filepath.Join(os.TempDir(), "no such worker"), self, arch)
	contains(t, err, "no such worker")
}
