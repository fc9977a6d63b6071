package adapters

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

// sample is a copy of testdata/format-1 with its toolchain and an empty cache, all under an awkward path.
type sample struct {
	*testing.T
	root, dir string
	cache     *Cache
}

func newSample(t *testing.T) sample {
	testenv.Need(t, "sh")
	s := sample{T: t, root: filepath.Join(t.TempDir(), "my prøjects é")}
	s.dir = filepath.Join(s.root, "adapter")
	check(t, os.CopyFS(s.dir, os.DirFS("testdata/format-1")))
	s.install("compiler 1")
	t.Setenv("PATH", filepath.Join(s.root, "bin")+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("SAMPLE_LOG", filepath.Join(s.root, "log"))
	s.cache = must(OpenCache(filepath.Join(s.root, "cache")))
	return s
}

func (s sample) install(version string) {
	write(s.T, s.root, "bin/sample-compiler", "#!/bin/sh\necho toolchain >>\"$SAMPLE_LOG\"\necho "+version+"\necho more\n")
}

func (s sample) spec(text string, with ...string) Spec {
	return must(must(Builtin().With(s.dir)).ParseSpec(text, with))
}

func (s sample) try(text string, with ...string) (Build, error) {
	return s.cache.Build(s.Context(), s.spec(text, with...), nil)
}

func (s sample) build(text string, with ...string) Build {
	s.Helper()
	build, err := s.try(text, with...)
	check(s.T, err)
	return build
}

// ran checks which of the adapter's commands have run since the last call.
func (s sample) ran(want string) {
	s.Helper()
	log, _ := os.ReadFile(os.Getenv("SAMPLE_LOG"))
	_ = os.Remove(os.Getenv("SAMPLE_LOG"))
	equal(s.T, strings.Join(strings.Fields(string(log)), " "), want)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func fails(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, name)
	check(t, os.MkdirAll(filepath.Dir(path), 0o777))
	check(t, os.WriteFile(path, []byte(text), 0o755))
}

func read(parts ...string) string { return string(must(os.ReadFile(filepath.Join(parts...)))) }

func run(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Stderr = dir, t.Output()
	output, err := cmd.Output()
	check(t, err)
	return strings.TrimSpace(string(output))
}

// commit makes dir a repository if it is not one, commits all in it, and returns the hash.
func commit(t *testing.T, dir string) string {
	t.Helper()
	testenv.Need(t, "git")
	run(t, dir, "git", "init", "--quiet", "--initial-branch=main")
	run(t, dir, "git", "add", "--all")
	run(t, dir, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false", "commit", "--quiet", "--message=Change")
	return run(t, dir, "git", "rev-parse", "HEAD")
}
