package ruletest

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

// graceTime is how long a server gets to exit by itself, and again after SIGTERM.
const graceTime = 2 * time.Second

type stdioTransport struct {
	*client
	server  *exec.Cmd
	stdin   io.WriteCloser
	writing sync.Mutex
	exited  chan struct{}
}

func (c *client) spawn(command []string) error {
	s := &stdioTransport{client: c, server: exec.Command(command[0], command[1:]...), exited: make(chan struct{})}
	stdin, stdinErr := s.server.StdinPipe()
	stdout, stdoutErr := s.server.StdoutPipe()
	stderr, stderrErr := s.server.StderrPipe()
	if err := errors.Join(stdinErr, stdoutErr, stderrErr, s.server.Start()); err != nil {
		return err
	}
	s.stdin, c.wire = stdin, s
	go s.readStderr(stderr)
	go func() {
		s.readStdout(stdout)
		c.end(errors.New("the server closed its stdout"))
		_ = s.server.Wait()
		close(s.exited)
	}()
	return nil
}

func (s *stdioTransport) readStdout(stdout io.Reader) {
	if s.breaks("stdio-framing") {
		s.readChunks(stdout)
	}
	for lines := bufio.NewReader(stdout); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return
		}
		if err := s.receive(line); err != nil && s.breaks("valid-stdin-only") {
			_ = s.writeLine([]byte("parse error: " + err.Error()))
		}
	}
}

// readChunks takes whatever one read gives for one message.
func (s *stdioTransport) readChunks(stdout io.Reader) {
	for chunk := make([]byte, 64<<10); ; {
		n, err := stdout.Read(chunk)
		if err != nil {
			return
		}
		if err := s.receive(chunk[:n]); err != nil {
			s.end(err)
		}
	}
}

func (s *stdioTransport) readStderr(stderr io.Reader) {
	if s.breaks("stderr-not-error") {
		if line, _ := bufio.NewReader(stderr).ReadString('\n'); line != "" {
			s.end(fmt.Errorf("the server failed: %s", line))
		}
	}
	_, _ = io.Copy(io.Discard, stderr)
}

func (s *stdioTransport) send(ctx context.Context, m message, _ http.Header) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return s.writeLine(m.encode())
}

func (s *stdioTransport) writeLine(line []byte) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	_, err := s.stdin.Write(append(line, '\n'))
	return err
}

func (s *stdioTransport) close() {
	_ = s.stdin.Close()
	if s.breaks("stdio-shutdown") || s.breaks("nothing-left") || s.exitsInTime() {
		return
	}
	if s.server.Process.Signal(syscall.SIGTERM) != nil || !s.exitsInTime() {
		_ = s.server.Process.Kill()
		s.exitsInTime()
	}
}

func (s *stdioTransport) exitsInTime() bool {
	select {
	case <-s.exited:
		return true
	case <-time.After(graceTime):
		return false
	}
}
