package adapters

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

func TestPythonUsesPipsMirrorEvenWhereUvIsInstalled(t *testing.T) {
	testenv.Need(t, "python3", "uv")
	var asked atomic.Bool
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/mcp/" {
			asked.Store(true)
		}
		http.NotFound(w, r)
	}))
	defer mirror.Close()
	dir := t.TempDir()
	write(t, dir, "pip.conf", "[global]\nindex-url = "+mirror.URL+"\n")
	t.Setenv("PIP_CONFIG_FILE", dir+"/pip.conf")
	_, err := must(OpenCache(dir)).Build(t.Context(), must(Builtin().ParseSpec("python", nil)), nil)
	fails(t, err, "No matching distribution")
	equal(t, asked.Load(), true)
}

func TestAnSDKThatAsksForANewerGo(t *testing.T) {
	testenv.From(t, testenv.All)
	testenv.Need(t, "go")
	// The SDK asks for a later Go than this one, which is the oldest that can fetch another.
	const old = "go1.21.13"
	t.Setenv("GOTOOLCHAIN", old+"+auto")
	build, err := must(OpenCache("")).Build(t.Context(), must(Builtin().ParseSpec("go", nil)), nil)
	check(t, err)
	equal(t, hello(t, build), build.Version)
	equal(t, build.Client.Toolchain, old)
	compiler := strings.Fields(run(t, build.Dir, "go", "version", "harness"))[1]
	equal(t, "go"+build.Client.Dependencies["go"], compiler)
}
