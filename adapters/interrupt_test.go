//go:build unix

package adapters

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// stall makes the recipe stop, with out/ complete, while a grandchild holds a pipe open. Opening the pipe waits for
// that moment, and reading it to its end waits until the grandchild has gone.
func stall(s sample) (pipe string) {
	pipe = filepath.Join(s.root, "pipe")
	check(s.T, syscall.Mkfifo(pipe, 0o600))
	s.Setenv("SAMPLE_PIPE", pipe)
	write(s.T, s.dir, "build.sh", read(s.dir, "build.sh")+`
if [ -p "$SAMPLE_PIPE" ]; then (trap '' INT TERM HUP; sleep 3600 >"$SAMPLE_PIPE" & wait) & wait; fi`)
	return pipe
}

func interrupt(s sample, pipe string, stop func()) {
	held := must(os.Open(pipe))
	stop()
	must(io.ReadAll(held))
	check(s.T, errors.Join(held.Close(), os.Remove(pipe)))
}

func TestACancelledBuildLeavesNothing(t *testing.T) {
	s := newSample(t)
	pipe := stall(s)
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		_, err := s.cache.Build(ctx, s.spec("sample"), nil)
		ended <- err
	}()
	interrupt(s, pipe, cancel)
	equal(t, <-ended, context.Canceled)
	s.build("sample")
	s.ran("toolchain build build")
}

func TestAKilledRunLeavesNoProcess(t *testing.T) {
	if root := os.Getenv("SAMPLE_ROOT"); root != "" {
		sample{t, root, filepath.Join(root, "adapter"), must(OpenCache(filepath.Join(root, "cache")))}.build("sample")
		return
	}
	s := newSample(t)
	pipe := stall(s)
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "SAMPLE_ROOT="+s.root)
	check(t, child.Start())
	interrupt(s, pipe, func() { check(t, child.Process.Kill()) })
	fails(t, child.Wait(), "killed")
	s.build("sample")
	s.ran("toolchain build build")
}
