package proxy

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/memlimit"
	"github.com/mcpmatrix/mcp-matrix/internal/procgroup"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// stopStep is how long a program has to exit after its input ends, and again after SIGTERM.
const stopStep = 700 * time.Millisecond

// program is a real server on stdio.
type program struct {
	engine  *fault.Engine
	command []string
	stderr  io.Writer
}

// instance is one process of a program. It ends with the server at the latest.
type instance struct {
	command *exec.Cmd
	group   *procgroup.Group
	stdout  *os.File
	// stop begins to end the process.
	stop   context.CancelFunc
	exited chan struct{}

	writing sync.Mutex
	stdin   io.WriteCloser
}

// start runs the program. The caller must call read.
func (p program) start() (*instance, error) {
	command := exec.Command(p.command[0], p.command[1:]...)
	// A pipe of our own can be read to its end after the process has gone.
	stdout, sink, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = sink.Close() }()
	command.Stdout, command.Stderr, command.WaitDelay = sink, p.stderr, stopStep
	group := new(procgroup.Group)
	stdin, err := command.StdinPipe()
	if err == nil {
		err = group.Start(command)
	}
	if err != nil {
		_ = stdout.Close()
		return nil, fmt.Errorf("the real server cannot be started: %w", err)
	}
	ctx, stop := context.WithCancel(p.engine.Context())
	i := &instance{command: command, group: group, stdin: stdin, stdout: stdout, stop: stop, exited: make(chan struct{})}
	go func() {
		// The exit code says all that the error would.
		_ = command.Wait()
		close(i.exited)
		stop()
	}()
	if supervise := func() { i.endWith(ctx) }; !p.engine.Go(supervise) {
		supervise()
	}
	return i, nil
}

// endWith ends the process as a stdio client should, and then whatever it has started.
func (i *instance) endWith(ctx context.Context) {
	<-ctx.Done()
	_ = i.stdin.Close()
	for _, insist := range []func(){i.group.Terminate, i.group.Kill} {
		select {
		case <-i.exited:
		case <-time.After(stopStep):
		}
		insist()
	}
	<-i.exited
}

// read passes on each line that the process writes, and returns its exit code.
func (i *instance) read(engine *fault.Engine, line func([]byte)) int {
	stdout := &memlimit.MessageReader{Reader: i.stdout, Limit: engine.Memory}
	lines := bufio.NewScanner(stdout)
	lines.Buffer(nil, maxUpstreamMessage)
	for lines.Scan() {
		stdout.Size = 0
		// After an error, what is left is only part of a line.
		if lines.Err() == nil {
			line(bytes.Clone(lines.Bytes()))
		}
	}
	if err := lines.Err(); err != nil {
		engine.Note(results.Event{}, "stopping the real server, as its line cannot be read: "+err.Error())
	}
	_ = i.stdout.Close()
	i.stop()
	<-i.exited
	if code := i.command.ProcessState.ExitCode(); code >= 0 {
		return code
	}
	return 1
}

// write sends one line. A process that takes none has gone, which its reader notices.
func (i *instance) write(message []byte) {
	i.writing.Lock()
	defer i.writing.Unlock()
	_, _ = i.stdin.Write(append(bytes.Clone(oneLine(message)), '\n'))
}
