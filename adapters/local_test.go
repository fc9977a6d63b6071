package adapters

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/results"
)

func TestTheFormat1SampleBuilds(t *testing.T) {
	s := newSample(t)
	build := s.build("sample")
	want := results.Client{
		ID: "sample@1.2.0", Adapter: "sample", Version: "1.2.0", Toolchain: "compiler 1", Runtime: "local",
		Title: "Sample SDK", Package: "sample-sdk", Repository: "https://example.com/sample-sdk",
		Dependencies: map[string]string{"sample-sdk": "1.2.0", "left-pad": "1.3.0", "twice": "9.0.0, 10.0.0"},
		Harness:      s.spec("sample").Adapter.Digest(),
		Flags:        []string{"--adapter", s.dir, "--sdk", "sample@1.2.0"},
	}
	if !reflect.DeepEqual(build.Client, want) {
		t.Errorf("got %+v, want %+v", build.Client, want)
	}
	equal(t, run(t, build.Dir, append(append([]string{"env"}, build.Env...), build.Command...)...), "hello")
	equal(t, read(s.build("sample@1.9.0").Dir, "built"), "1.2.0\n1.9.0\n")
}

func TestWhatTheCacheIsKeyedBy(t *testing.T) {
	s := newSample(t)
	s.build("sample")
	s.ran("toolchain build")
	must(must(OpenCache(filepath.Dir(s.cache.Dir()))).Build(t.Context(), s.spec("sample"), func() { t.Error("building again") }))
	s.ran("")

	s.build("sample@1.9.0")
	s.build("sample", "left-pad@1.0.0")
	s.ran("build build")

	t.Setenv("RUSTUP_TOOLCHAIN", "another")
	s.build("sample")
	s.ran("toolchain")

	s.install("compiler 2.0")
	equal(t, s.build("sample").Client.Toolchain, "compiler 2.0")
	s.ran("toolchain build")

	write(t, s.dir, "more.txt", "")
	s.build("sample")
	s.ran("toolchain build")
}

func TestVersionsAndLatest(t *testing.T) {
	s := newSample(t)
	equal(t, fmt.Sprint(must(s.spec("sample").Adapter.Versions(t.Context()))), "[0.9.0 1.0.0 1.2.0 1.9.0 1.10.0 2.0.0rc1]")
	equal(t, s.build("sample@latest").Client.ID, "sample@1.10.0")

	_, err := s.try("sample@1.5.0")
	_, typed := errors.AsType[*NoSuchVersion](err)
	equal(t, typed, true)
	fails(t, err, "sample@1.5.0 does not exist; nearest: 1.0.0, 1.2.0, 1.9.0, 1.10.0")
}

func TestForcedDependencies(t *testing.T) {
	s := newSample(t)
	one, two := s.build("sample", "left-pad@1.0.0").Client, s.build("sample", "sample:left-pad@1.1.0").Client
	equal(t, strings.HasPrefix(one.ID, "sample@1.2.0+with."), true)
	equal(t, one.ID == two.ID, false)
	equal(t, two.Dependencies["left-pad"], "1.1.0")
	equal(t, fmt.Sprint(two.Flags[2:]), "[--sdk sample@1.2.0 --with left-pad@1.1.0]")

	_, err := s.try("sample", "unused@1.0.0")
	fails(t, err, "--with unused@1.0.0 had no effect: the client does not depend on that package")
	_, err = s.try("sample", "twice@8.0.0")
	fails(t, err, "--with twice@8.0.0 had no effect: the recipe installed 9.0.0, 10.0.0")
}

func TestAFailedBuildIsExplainedAndNotKept(t *testing.T) {
	const leave = "mkdir out; touch out/dependencies; "
	for recipe, want := range map[string]string{
		"seq 1000; echo broken >&2; exit 1": "999\n  1000\n  broken",
		"exit 7":                            "sh build.sh: exit status 7",
		"true":                              "the recipe left no out/version",
		leave + "echo 1.9.0 >out/version":   "the recipe installed 1.9.0 instead of 1.2.0",
		leave + "echo unknown >out/version": `out/version holds "unknown"`,
	} {
		s := newSample(t)
		write(t, s.dir, "build.sh", recipe)
		for range 2 {
			_, err := s.try("sample")
			failure, typed := errors.AsType[*BuildError](err)
			equal(t, typed && strings.Count(failure.Output, "\n") < 30, true)
			fails(t, err, want)
		}
	}
}

func TestAMissingToolchainHasACure(t *testing.T) {
	s := newSample(t)
	write(t, s.root, "bin/sample-compiler", "#!/bin/sh\necho 'no default toolchain' >&2\nexit 1\n")
	_, err := s.try("sample")
	missing, _ := errors.AsType[*MissingToolchain](err)
	equal(t, *missing, MissingToolchain{"`sample-compiler --version` failed: no default toolchain", "install the sample compiler"})

	check(t, os.RemoveAll(filepath.Join(s.root, "bin")))
	_, err = s.try("sample")
	missing, _ = errors.AsType[*MissingToolchain](err)
	equal(t, missing.Cause, "sample-compiler is not on PATH")
}

func TestRunsAtOnceBuildOnce(t *testing.T) {
	s := newSample(t)
	var builds atomic.Int32
	var runs sync.WaitGroup
	for i := range 8 {
		spec := s.spec([]string{"sample@1.2.0", "sample@1.9.0"}[i%2])
		runs.Go(func() {
			build := must(must(OpenCache(filepath.Dir(s.cache.Dir()))).Build(t.Context(), spec, func() { builds.Add(1) }))
			equal(t, "sample@"+read(build.Dir, "version"), spec.String()+"\n")
		})
	}
	runs.Wait()
	equal(t, builds.Load(), 2)
}

func TestCleanRemovesOnlyTheCache(t *testing.T) {
	s := newSample(t)
	check(t, s.cache.Clean())
	write(t, s.root, "cache/notes.txt", "mine")
	must(s.cache.Build(t.Context(), s.spec("sample"), func() { fails(t, s.cache.Clean(), "another run is building") }))
	check(t, s.cache.Clean())
	equal(t, fmt.Sprint(must(os.ReadDir(filepath.Join(s.root, "cache")))), "[- notes.txt]")
}
