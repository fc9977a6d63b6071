package main

import (
	"encoding/json"
	"encoding/xml"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/mcpmatrix/mcp-matrix/internal/baseline"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

var (
	kills    = flag.Int("kills", 8, "how many commands TestKillsAtRandomMoments kills")
	killSeed = flag.Uint64("kill-seed", 1, "the seed of its moments")
)

// writingCommands write under kept/. ARG stands for one of two values, so that each run has files to change.
var writingCommands = []struct {
	line string
	args [2]string
}{
	{"run quick.yaml ARG --sdk go --out kept/run --junit kept/run.xml --resume", [2]string{"control", "server-ping"}},
	{"run ARG --sdk go --transport stdio --baseline kept/known.yaml --update-baseline", [2]string{"wrong.yaml", "quick.yaml"}},
	{"report ARG --out kept/report --junit kept/report.xml", [2]string{"one", "two"}},
	{"report ARG --publish kept/site", [2]string{"one", "two"}},
	{"compare go@1.4.0 go ARG --transport http --out kept/compare --junit kept/compare.xml", [2]string{"control", "quick.yaml"}},
	{"history go@1.3.1..1.4.0 ARG --transport http --out kept/history", [2]string{"control", "priming-event"}},
	{"repro ARG --sdk go --transport stdio --out kept/repro", [2]string{"quick.yaml", "server-ping"}},
	{"explore --sdk go --cases ARG --transport http --revision 2025-11-25 --no-catalogue --out kept/findings", [2]string{"12", "13"}},
}

func TestKillsAtRandomMoments(t *testing.T) {
	testenv.From(t, testenv.All)
	f := newRunFolder(t)
	f.write("wrong.yaml", "title: Wrong\nsteps: [{call: work, expect: {outcome: error}}]\n")
	for _, dir := range []string{"run/unfinished", "report/badges", "site", "compare", "history", "repro", "findings"} {
		f.write("kept/"+dir+"/mine.txt", "Mine.")
	}
	f.succeed("run control --sdk go --out one")
	f.succeed("run quick.yaml server-ping --sdk go@1.4.0 --sdk go --out two")
	random := rand.New(rand.NewPCG(*killSeed, 0))
	took := make([]time.Duration, len(writingCommands))
	for i, c := range writingCommands {
		f.succeed(strings.Replace(c.line, "ARG", c.args[0], 1))
		took[i] = f.succeed(strings.Replace(c.line, "ARG", c.args[1], 1))
	}
	missed, midWrite := 0, 0
	for killed, turns := 0, make([]int, len(writingCommands)); killed < *kills; {
		i := killed % len(writingCommands)
		line := strings.Replace(writingCommands[i].line, "ARG", writingCommands[i].args[turns[i]%2], 1)
		turns[i]++
		before := f.kept()
		command := f.command("", strings.Fields(line)...)
		// Writing is a small part of a command's time, so every other kill follows a change to a file.
		if random.IntN(2) == 0 {
			f.killAfter(command, time.Duration(random.Float64()*float64(took[i])))
		} else {
			f.killAtChange(command, 1+random.IntN(24))
		}
		if command.ProcessState.Exited() {
			missed++
			continue
		}
		killed++
		f.until("every process of "+line+" ended", func() bool { return f.processes() == 0 })
		left := f.kept()
		f.checkWhole(line, left)
		took[i] = f.succeed(line)
		after := f.kept()
		for name := range before {
			if after[name] != "" && left[name] == "" && !isDraft(name) {
				t.Errorf("a kill of %s lost %s", line, name)
			}
			if path.Base(name) == "mine.txt" && after[name] != "Mine." {
				t.Errorf("%s lost the user's %s", line, name)
			}
		}
		for name, text := range left {
			// These commands always write the same bytes.
			if strings.HasPrefix(line, "report") && !isDraft(name) && !isRecord(name) && text != before[name] && text != after[name] {
				t.Errorf("after a kill of %s, %s is neither the old file nor the new one", line, name)
			}
		}
		if slices.ContainsFunc(slices.Collect(maps.Keys(left)), isDraft) {
			midWrite++
		}
		for name := range after {
			if isDraft(name) {
				t.Fatalf("the run after a kill of %s left %s", line, name)
			}
		}
	}
	t.Logf("%d kills, %d of them with a lock or a draft in place; %d more came after the end", *kills, midWrite, missed)
}

// succeed runs a command to its end, and returns how long that took.
func (f runFolder) succeed(line string) time.Duration {
	f.t.Helper()
	started := time.Now()
	if output, err := f.command("", strings.Fields(line)...).CombinedOutput(); err != nil {
		f.t.Fatalf("%s: %v\n%s", line, err, output)
	}
	return time.Since(started)
}

func (f runFolder) killAfter(command *exec.Cmd, delay time.Duration) {
	f.must(command.Start())
	defer time.AfterFunc(delay, func() { _ = command.Process.Kill() }).Stop()
	_ = command.Wait()
}

// killAtChange kills at about the nth time that a file is created, moved or removed in a folder under kept/.
func (f runFolder) killAtChange(command *exec.Cmd, n int) {
	fd, err := unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK)
	f.must(err)
	changes := os.NewFile(uintptr(fd), "inotify")
	defer func() { _ = changes.Close() }()
	for name := range f.kept() {
		_, err := unix.InotifyAddWatch(fd, filepath.Join(f.dir, "kept", path.Dir(name)), unix.IN_CREATE|unix.IN_MOVED_TO|unix.IN_DELETE)
		f.must(err)
	}
	f.must(command.Start())
	go func() {
		for event := make([]byte, unix.SizeofInotifyEvent+unix.NAME_MAX+1); n > 0; n-- {
			if _, err := changes.Read(event); err != nil {
				return
			}
		}
		_ = command.Process.Kill()
	}()
	_ = command.Wait()
}

func (f runFolder) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f runFolder) kept() map[string]string { return textFilesIn(f.t, filepath.Join(f.dir, "kept")) }

func isRecord(name string) bool { return strings.HasSuffix(name, ".mcp-matrix/written") }

func isDraft(name string) bool { return strings.Contains(name, ".mcp-matrix") && !isRecord(name) }

// checkWhole reads each file as its own reader would. That the next run takes them all for ours shows the same by digest.
func (f runFolder) checkWhole(line string, texts map[string]string) {
	for name, text := range texts {
		var err error
		switch file, ext := filepath.Join(f.dir, "kept", name), path.Ext(name); {
		case isDraft(name) || isRecord(name) || ext == ".txt":
		case path.Base(name) == "results.json" || path.Base(name) == "journal.jsonl":
			_, err = results.Read(file)
		case name == "known.yaml":
			_, err = baseline.Read(file)
		case ext == ".yaml":
			_, err = scenarios.Load(file)
		case ext == ".json":
			err = json.Unmarshal([]byte(text), new(any))
		case ext == ".jsonl":
			_, err = results.ReadTranscript(strings.NewReader(text))
		case ext == ".xml" || ext == ".svg":
			err = xml.Unmarshal([]byte(text), &struct{}{})
		case !strings.HasSuffix(text, map[string]string{".html": "</html>"}[ext]+"\n"):
			err = fmt.Errorf("it ends after %d bytes", len(text))
		}
		if err != nil {
			f.t.Errorf("a kill of %s tore %s: %v", line, name, err)
		}
	}
}
