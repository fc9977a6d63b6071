package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	quickScenario = "title: Quick\nfaults: [{do: [reply]}]\n"
	// Its server is an orphan that ignores all but SIGKILL.
	stuckScenario = "title: Stuck\ntransports: stdio\nserver: {ignore: [stdin-eof, sigterm], grandchild: true}\n" +
		"faults: [{do: [{wait: forever}]}]\nsteps: [{call: work, timeout: 1h}]\n"
	markVariable = "MCP_MATRIX_TEST_MARK"
)

// runFolder is a folder to run in, with a temporary folder of its own.
type runFolder struct {
	t   *testing.T
	dir string
}

func newRunFolder(t *testing.T) runFolder {
	t.Helper()
	testenv.Need(t, "go", "sh")
	f := runFolder{t, t.TempDir()}
	f.write("tmp/.keep", "")
	f.write("quick.yaml", quickScenario)
	f.write("stuck.yaml", stuckScenario)
	if output, err := f.run("", "control").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return f
}

func (f runFolder) write(name, content string) {
	f.t.Helper()
	path := filepath.Join(f.dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
		f.t.Fatal(err)
	}
}

func (f runFolder) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(f.dir, name))
	return string(data)
}

// run prepares a run of the Go SDK into out/, after a line of shell such as a ulimit.
func (f runFolder) run(shell string, args ...string) *exec.Cmd {
	return f.command(shell, append([]string{"run", "--sdk", "go", "--out", "out"}, args...)...)
}

func (f runFolder) command(shell string, args ...string) *exec.Cmd {
	args = slices.Concat([]string{"-c", shell + "\nexec \"$@\"", "sh", "mcp-matrix"}, args)
	command := exec.CommandContext(f.t.Context(), "sh", args...)
	command.Dir = f.dir
	command.Env = append(os.Environ(), "TMPDIR="+filepath.Join(f.dir, "tmp"), markVariable+"="+f.dir, "GITHUB_STEP_SUMMARY=", "MCP_MATRIX_RUNTIME=local")
	return command
}

// processes counts those that descend from a run in this folder.
func (f runFolder) processes() (count int) {
	all, _ := filepath.Glob("/proc/[0-9]*/environ")
	for _, path := range all {
		if environment, _ := os.ReadFile(path); bytes.Contains(environment, []byte(markVariable+"="+f.dir+"\x00")) {
			count++
		}
	}
	return count
}

// until polls, because another process's files and descendants raise no event.
func (f runFolder) until(what string, holds func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatal("never saw that " + what)
		}
	}
}

func (f runFolder) results(path string) *results.Results {
	f.t.Helper()
	r, err := results.Read(filepath.Join(f.dir, path))
	if err != nil {
		f.t.Fatal(err)
	}
	return r
}

func TestAnEndedRunLosesNothingAndLeavesNothing(t *testing.T) {
	for signal, code := range map[syscall.Signal]int{syscall.SIGINT: exitInterrupted, syscall.SIGTERM: exitInterrupted, syscall.SIGKILL: -1} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			f := newRunFolder(t)
			earlier := f.read("out/results.json") + f.read("out/report.md")
			running := f.run("", "quick.yaml", "stuck.yaml")
			if err := running.Start(); err != nil {
				t.Fatal(err)
			}
			f.until("the quick cells ended", func() bool { return strings.Count(f.read("out/"+results.JournalPath), `{"cell"`) == 4 })
			// The runner, the harness, and a wrapper and its child for each stuck cell.
			f.until("the stuck cells began", func() bool { return f.processes() >= 6 })
			if output, _ := f.run("", "quick.yaml").CombinedOutput(); !bytes.Contains(output, []byte("out: another run is writing there")) {
				t.Errorf("a second run into the same folder said: %s", output)
			}
			_ = running.Process.Signal(signal)
			if _ = running.Wait(); running.ProcessState.ExitCode() != code {
				t.Errorf("it ended with %s", running.ProcessState)
			}
			f.until("every process ended", func() bool { return f.processes() == 0 })

			if left, _ := os.ReadDir(filepath.Join(f.dir, "tmp")); len(left) != 1 {
				t.Errorf("temporary files are left: %v", left)
			}
			if f.read("out/results.json")+f.read("out/report.md") != earlier {
				t.Error("the earlier report has changed")
			}
			if partial := f.results("out/unfinished"); !partial.Partial || len(partial.Cells) != 4 {
				t.Errorf("partial is %t, with %d cells", partial.Partial, len(partial.Cells))
			}
			checkResumes(t, f)
		})
	}
}

func checkResumes(t *testing.T, f runFolder) {
	t.Helper()
	transcript := results.TranscriptPath(f.results("out/unfinished").Cells[0].Key)
	before := f.read("out/unfinished/" + transcript)
	f.write("stuck.yaml", quickScenario)
	if output, err := f.run("", "quick.yaml", "stuck.yaml", "--resume").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if whole := f.results("out"); whole.Partial || len(whole.Cells) != 8 {
		t.Errorf("after --resume, partial is %t, with %d cells", whole.Partial, len(whole.Cells))
	}
	if before == "" || f.read("out/"+transcript) != before {
		t.Error("a cell that had finished was run again")
	}
}

// A limit on file size fails a write just as a full disk does, and needs no mount.
func TestAFailedWriteStopsTheRunAndKeepsWhatFinished(t *testing.T) {
	f := newRunFolder(t)
	earlier := f.read("out/results.json")
	for i := range 60 {
		f.write(fmt.Sprintf("many/case-%d.yaml", i), quickScenario)
	}
	limited := f.run("ulimit -f 64; ulimit -n 1024", "many/")
	output, _ := limited.CombinedOutput()
	if limited.ProcessState.ExitCode() != exitNoResult || !bytes.Contains(output, []byte("file too large")) {
		t.Fatalf("it ended with %s\n%s", limited.ProcessState, output)
	}
	if partial := f.results("out/" + results.JournalPath); !partial.Partial || len(partial.Cells) == 0 || f.read("out/results.json") != earlier {
		t.Errorf("partial is %t, with %d cells; or the earlier results have changed", partial.Partial, len(partial.Cells))
	}
	if output, err := f.run("ulimit -n 1024", "many/", "--resume").CombinedOutput(); err != nil || len(f.results("out").Cells) != 240 {
		t.Errorf("--resume: %v\n%s", err, output)
	}
}
