//go:build unix

package docker

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"testing"

	"github.com/moby/moby/client"
)

// stalledBuild is a recipe that connects to TEST_PORT, and waits for as long as it lives.
const stalledBuild = "tiny@4.0.0"

// stall returns the port for stalledBuild, and a function that calls stop during the recipe and waits for its end.
func stall(t *testing.T) (port string, interrupt func(stop func())) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { _ = listener.Close() })
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), func(stop func()) {
		recipe := must(listener.Accept())
		stop()
		_, _ = io.ReadAll(recipe)
		_ = recipe.Close()
	}
}

func (l lab) reach(port string) {
	l.options.BuildNetwork, l.options.BuildEnv = "host", map[string]string{"TEST_PORT": port}
}

func TestACancelledBuildLeavesNothing(t *testing.T) {
	l := newLab(t)
	port, interrupt := stall(t)
	l.reach(port)
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		_, err := l.Start(ctx, l.cache, specOf(stalledBuild), nil)
		ended <- err
	}()
	interrupt(cancel)
	equal(t, errors.Is(<-ended, context.Canceled), true)
	l.holds(0, 0)
}

func TestAKilledProgramLeavesNothing(t *testing.T) {
	if spec := os.Getenv("TEST_SPEC"); spec != "" {
		engine := must(Connect(t.Context(), labOptions()))
		engine.owner, engine.options.Worker = os.Getenv("TEST_OWNER"), os.Getenv("TEST_WORKER")
		l := lab{t, engine, nil}
		l.reach(os.Getenv("TEST_PORT"))
		l.start(specOf(spec))
		must(io.ReadAll(os.Stdin))
		return
	}
	l := newLab(t)
	port, interrupt := stall(t)
	name, scratch := t.Name(), t.TempDir()
	// start returns a function that kills the program's whole process group, and waits until its guards have ended.
	start := func(t *testing.T, spec string) (kill func()) {
		// Each process inherits this pipe, so its end is the end of them all.
		alive, held, err := os.Pipe()
		check(t, err)
		child := exec.Command(os.Args[0], "-test.run=^"+name+"$")
		child.Env = append(os.Environ(), "TEST_SPEC="+spec, "TEST_OWNER="+l.owner, "TEST_WORKER="+l.options.Worker, "TEST_PORT="+port, "TMPDIR="+scratch)
		child.ExtraFiles, child.SysProcAttr = []*os.File{held}, &syscall.SysProcAttr{Setpgid: true}
		must(child.StdinPipe())
		check(t, errors.Join(child.Start(), held.Close()))
		return func() {
			check(t, syscall.Kill(-child.Process.Pid, syscall.SIGKILL))
			contains(t, child.Wait(), "killed")
			must(io.ReadAll(alive))
			check(t, alive.Close())
		}
	}
	t.Run("during a build", func(t *testing.T) {
		interrupt(start(t, stalledBuild))
		l.holds(0, 0)
		// The build's folder holds its variables. What is left is the test program's own.
		equal(t, len(must(os.ReadDir(scratch))), 1)
	})
	t.Run("before a container starts", func(t *testing.T) {
		created := l.api.Events(t.Context(), client.EventsListOptions{Filters: withLabel(l.workerLabel()+"=true").Add("event", "create")})
		kill := start(t, "tiny")
		select {
		case <-created.Messages:
		case err := <-created.Err:
			t.Error(err)
		}
		kill()
		l.holds(0, 1)
	})
}
