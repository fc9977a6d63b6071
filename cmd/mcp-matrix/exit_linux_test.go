package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sync/errgroup"
)

func TestCtrlCEndsACommandThatWaitsForItsInput(t *testing.T) {
	for _, args := range [][]string{{"report", "in.json", "--out", "out"}, {"compare", "in.json", "in.json"}, {"check", "in.json"}, {"list", "in.json"}} {
		command := exec.CommandContext(t.Context(), "mcp-matrix", args...)
		command.Dir = t.TempDir()
		input := filepath.Join(command.Dir, "in.json")
		if err := syscall.Mkfifo(input, 0o600); err != nil {
			t.Fatal(err)
		}
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		// This returns once the command has opened the other end.
		pipe, err := os.OpenFile(input, os.O_WRONLY, 0)
		if err != nil {
			t.Fatal(err)
		}
		_ = command.Process.Signal(os.Interrupt)
		_ = command.Wait()
		_ = pipe.Close()
		if command.ProcessState.ExitCode() != exitInterrupted {
			t.Errorf("%s ended with %s", args[0], command.ProcessState)
		}
	}
}

func TestAPortThatIsTakenIsNoBadInput(t *testing.T) {
	taken, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	command := exec.CommandContext(t.Context(), "mcp-matrix", "serve", "--transport", "http", "--port", fmt.Sprint(taken.Addr().(*net.TCPAddr).Port))
	if output, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != exitNoResult {
		t.Errorf("it ended with %s\n%s", command.ProcessState, output)
	}
}

func TestBaselineUpdatesAtOnceKeepEachOthersEntries(t *testing.T) {
	const runs = 6
	f := newRunFolder(t)
	var group errgroup.Group
	for i := range runs {
		name := fmt.Sprintf("wrong-%d.yaml", i)
		f.write(name, "title: Wrong\nsteps: [{call: work, expect: {outcome: error}}]\n")
		group.Go(f.command("", "run", name, "--sdk", "go", "--transport", "stdio", "--baseline", "known.yaml", "--update-baseline").Run)
	}
	if err := group.Wait(); err != nil || strings.Count(f.read("known.yaml"), "scenario: wrong-") != runs {
		t.Errorf("%v\n%s", err, f.read("known.yaml"))
	}
}
