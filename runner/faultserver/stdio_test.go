//go:build unix

package faultserver

import (
	"slices"
	"syscall"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/match"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func TestWhatEachActionDoesToAStdioProcess(t *testing.T) {
	for do, want := range map[string]struct {
		stdout, stderr string
		code           int
	}{
		"[reply]":                 {workReply + "\n", "", 0},
		`[{raw: "${reply}\r\n"}]`: {workReply + "\r\n", "", 0},
		"[{raw: {text: oh, stream: stderr}}, reply]": {workReply + "\n", "oh", 0},
		"[{raw: half}, {close: clean}]":              {"half", "", 0},
		"[{raw: half}, {close: drop}]":               {"half", "", 1},
		"[{close: stdout}]":                          {"", "", 0},
		"[restart]":                                  {"", "", 1},
	} {
		server := spawnShim(t, startTestCell(t, "faults: [{do: "+do+"}]", results.Stdio, results.Legacy))
		server.ask(initializeRequest)
		stdout := server.ask(workRequest)
		_ = server.stdin.Close()
		if code := server.exitCode(); stdout != want.stdout || server.stderr.String() != want.stderr || code != want.code {
			t.Errorf("%s: stdout %q, stderr %q, exit %d", do, stdout, server.stderr.String(), code)
		}
	}
}

func waitForProcess(t *testing.T, cell *Cell, what string) {
	t.Helper()
	cell.engine.Log.WaitFor(t.Context(), func(e recording.Entry) bool { return e.Matches(&match.Matcher{Process: what}, nil) })
}

func TestAStubbornServerRecordsTheShutdownAndEndsWithTheCell(t *testing.T) {
	cell := startTestCell(t, "server: {ignore: [stdin-eof, sigterm]}", results.Stdio, results.Legacy)
	server := spawnShim(t, cell)
	server.ask(initializeRequest)
	_ = server.stdin.Close()
	waitForProcess(t, cell, recording.StdinEOF)
	_ = server.Process.Signal(syscall.SIGTERM)
	waitForProcess(t, cell, recording.Sigterm)
	cell.Close()
	if code := server.exitCode(); code != 1 {
		t.Errorf("exit %d, want 1: only the end of the cell may end it", code)
	}
	var life []string
	for _, event := range cell.engine.Log.Recording().Transcript() {
		if event.Type == results.EventProcess {
			life = append(life, event.Text)
		}
	}
	if want := []string{"start", "stdin-eof", "sigterm", "exit"}; !slices.Equal(life, want) {
		t.Errorf("its life was %v, want %v", life, want)
	}
}

func TestAGrandchildOutlivesItsWrapper(t *testing.T) {
	server := spawnShim(t, startTestCell(t, "server: {grandchild: true}", results.Stdio, results.Legacy))
	server.ask(initializeRequest)
	_ = server.Process.Kill()
	_, _ = server.Process.Wait()
	if got := server.ask(workRequest); got != workReply+"\n" {
		t.Errorf("got %q", got)
	}
}

func TestCountersOutliveTheProcess(t *testing.T) {
	cell := startTestCell(t, "faults: [{do: [{close: drop}]}]", results.Stdio, results.Legacy)
	for _, want := range []string{"", workReply + "\n"} {
		server := spawnShim(t, cell)
		server.ask(initializeRequest)
		if got := server.ask(workRequest); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
