package docker

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

const heartbeat = 5 * time.Second

var (
	refusedForks = regexp.MustCompile(`(?m)^max [1-9]`)
	oomKills     = regexp.MustCompile(`(?m)^oom_kill [1-9]`)
)

// server is the worker inside a container.
type server struct {
	mutex  sync.Mutex
	out    *json.Encoder
	stop   context.CancelCauseFunc
	worker runner.Worker
}

// Serve is the container's side of a worker: it runs the cases that arrive on in, until in ends.
// It then returns at once, since the container's end takes every process with it.
func Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	output, err := readOutput()
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	s := &server{out: json.NewEncoder(out), stop: stop}
	s.send(reply{Hello: &output})
	go func() {
		for decoder := json.NewDecoder(in); ; {
			var next order
			if err := decoder.Decode(&next); err != nil {
				stop(err)
				return
			}
			go s.serveOrder(ctx, next) // The host sends no order while one is open.
		}
	}()
	<-ctx.Done()
	if err := context.Cause(ctx); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

func readOutput() (adapters.Output, error) {
	var failure error
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(harnessDir, name))
		failure = errors.Join(failure, err)
		return strings.TrimSpace(string(data))
	}
	toolchain, _, _ := strings.Cut(read(toolchainFile), "\n")
	output := adapters.Output{Version: read("version"), Dependencies: read("dependencies"), Toolchain: toolchain}
	return output, failure
}

func (s *server) serveOrder(ctx context.Context, next order) {
	done := make(chan error, 1)
	go func() { done <- s.run(ctx, next) }()
	for {
		select {
		case <-time.After(heartbeat):
			s.send(reply{})
		case err := <-done:
			last := reply{Done: true}
			if err != nil {
				last.Error = err.Error()
			}
			if ctx.Err() == nil {
				s.send(last)
			}
			return
		}
	}
}

func (s *server) run(ctx context.Context, next order) error {
	cases, err := next.cases()
	if err != nil {
		return err
	}
	if s.worker == nil {
		s.worker = runner.Local(next.Build)
	}
	return s.worker.Run(ctx, cases, next.Options, func(finished runner.Finished) {
		// The kernel's victim may have been this cell's harness or server, and the SDK would get the blame.
		if err := limitReached(); err != nil {
			s.stop(err)
		}
		if ctx.Err() == nil {
			s.send(reply{Finished: &finished})
		}
	})
}

func (s *server) send(next reply) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := s.out.Encode(next); err != nil {
		s.stop(err)
	}
}

// limitReached says if the container's limits have cost it a process, under either version of cgroups.
func limitReached() error {
	for _, limit := range []struct {
		file    string
		counted *regexp.Regexp
		what    string
	}{
		{"memory.events", oomKills, "memory"},
		{"memory/memory.oom_control", oomKills, "memory"},
		{"pids.events", refusedForks, "processes"},
		{"pids/pids.events", refusedForks, "processes"},
	} {
		if counters, err := os.ReadFile("/sys/fs/cgroup/" + limit.file); err == nil && limit.counted.Match(counters) {
			return errors.New("it ran out of " + limit.what)
		}
	}
	return nil
}
