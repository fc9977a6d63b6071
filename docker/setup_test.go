package docker

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/moby/moby/client"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

var binDir string

func TestMain(m *testing.M) {
	binDir = must(os.MkdirTemp("", "mcp-matrix-test-"))
	defer func() { _ = os.RemoveAll(binDir) }()
	m.Run()
}

// program builds mcp-matrix, with its worker beside it, as `make build` does.
var program = sync.OnceValue(func() string {
	for _, target := range [][2]string{{runtime.GOOS, "mcp-matrix"}, {"linux", "mcp-matrix-worker-linux-" + runtime.GOARCH}} {
		build := exec.Command("go", "build", "-trimpath", "-o", filepath.Join(binDir, target[1]), "../cmd/mcp-matrix")
		build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+target[0])
		if output, err := build.CombinedOutput(); err != nil {
			panic(string(output))
		}
	}
	return filepath.Join(binDir, "mcp-matrix")
})

// lab is the machine's engine under an owner of its own, so that a test sees and removes only what it has made.
type lab struct {
	testing.TB
	*Engine
	cache *adapters.Cache
}

func labOptions() Options {
	options := Options{BuildNetwork: os.Getenv("MCP_MATRIX_BUILD_NETWORK"), BaseImages: map[string]string{}}
	for pair := range strings.SplitSeq(os.Getenv("MCP_MATRIX_BASE_IMAGE"), ",") {
		name, image, _ := strings.Cut(pair, "=")
		options.BaseImages[name] = image
	}
	return options
}

func newLab(t testing.TB) lab {
	testenv.From(t, testenv.All)
	engine, err := Connect(t.Context(), labOptions())
	if err != nil {
		testenv.Missing(t, err.Error())
	}
	engine.owner = "mcp-matrix-test-" + strings.ToLower(rand.Text())
	engine.options.Worker = program() + "-worker-linux-" + runtime.GOARCH
	t.Cleanup(func() {
		_, err := engine.Clean(context.Background())
		check(t, errors.Join(err, engine.Close()))
	})
	return lab{t, engine, must(adapters.OpenCache(t.TempDir()))}
}

func specOf(text string, with ...string) adapters.Spec {
	name, _, _ := strings.Cut(text, "@")
	return must(must(adapters.Builtin().With(filepath.Join("testdata", name))).ParseSpec(text, with))
}

func (l lab) start(spec adapters.Spec) runner.Worker {
	l.Helper()
	worker, err := l.Start(l.Context(), l.cache, spec, nil)
	check(l, err)
	l.Cleanup(func() { check(l, worker.Close()) })
	return worker
}

// holds checks how many containers and images of this owner the engine has.
func (l lab) holds(containers, images int) {
	l.Helper()
	label := withLabel(l.owner)
	equal(l, fmt.Sprintf("%d containers, %d images",
		len(must(l.api.ContainerList(l.Context(), client.ContainerListOptions{All: true, Filters: label})).Items),
		len(must(l.api.ImageList(l.Context(), client.ImageListOptions{Filters: label})).Items),
	), fmt.Sprintf("%d containers, %d images", containers, images))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func contains(t testing.TB, got any, want string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(got), want) {
		t.Errorf("got %v, want %q in it", got, want)
	}
}

func write(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	check(t, os.MkdirAll(filepath.Dir(path), 0o777))
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}
