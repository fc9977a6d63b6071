//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
)

// job is a command to measure.
type job struct {
	args []string
	dir  string
	// sampleMemory takes some CPU away from the command.
	sampleMemory bool
	offline      bool
	// allowedExit is no failure, like 0.
	allowedExit int
}

// usage is what a command and all of its descendants took.
type usage struct {
	wall, cpu time.Duration
	// memory is the peak of the summed PSS, in bytes.
	memory int64
	exit   int
	output string
}

func (u usage) failure(what string) error {
	return fmt.Errorf("%s exited with %d:\n%s", what, u.exit, strings.ToValidUTF8(u.output[max(0, len(u.output)-2000):], ""))
}

// measure runs a job. It counts every child of this process, so nothing else may be running.
func measure(ctx context.Context, j job) (usage, error) {
	// An orphan's CPU time would go to init.
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return usage{}, err
	}
	var output strings.Builder
	command := exec.CommandContext(ctx, j.args[0], j.args[1:]...)
	command.Dir, command.Stdout, command.Stderr = j.dir, &output, &output
	// An interrupt lets the command clean up after itself.
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	command.WaitDelay = 30 * time.Second
	if j.offline {
		takeOffline(command)
	}
	peak := func() int64 { return 0 }
	if j.sampleMemory {
		peak = watchMemory()
	}
	before, started := childrenCPU(), time.Now()
	err := command.Run()
	u := usage{wall: time.Since(started), memory: peak(), exit: command.ProcessState.ExitCode(), output: output.String()}
	if _, exited := errors.AsType[*exec.ExitError](err); exited {
		err = ctx.Err()
		if err == nil && u.exit != j.allowedExit {
			err = u.failure(j.args[0])
		}
	}
	err = errors.Join(err, reapOrphans())
	u.cpu = childrenCPU() - before
	return u, err
}

// inTurns alternates two commands, so that a change in the machine's load meets both. It returns their median times.
func inTurns(samples int, runA, runB func() (usage, error)) (a, b usage, err error) {
	var as, bs []usage
	for range samples {
		a, errA := runA()
		b, errB := runB()
		if err := errors.Join(errA, errB); err != nil {
			return a, b, err
		}
		as, bs = append(as, a), append(bs, b)
	}
	return medianUsage(as), medianUsage(bs), nil
}

func medianUsage(all []usage) usage {
	return usage{
		wall: median(lists.Map(all, func(u usage) time.Duration { return u.wall })),
		cpu:  median(lists.Map(all, func(u usage) time.Duration { return u.cpu })),
	}
}

func median(values []time.Duration) time.Duration {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func childrenCPU() time.Duration {
	var used unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_CHILDREN, &used) // It fails only on a bad argument.
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// reapOrphans adds those that outlived their parents to childrenCPU, and ends any that stay.
func reapOrphans() error {
	var stayed error
	for deadline := time.Now().Add(10 * time.Second); ; {
		pid, err := unix.Wait4(-1, nil, unix.WNOHANG, nil)
		if errors.Is(err, unix.ECHILD) {
			return stayed
		}
		if time.Now().After(deadline) {
			stayed = errors.New("the command left a process running")
			for _, orphan := range descendants(os.Getpid()) {
				_ = unix.Kill(orphan, unix.SIGKILL)
			}
		}
		if pid <= 0 {
			time.Sleep(10 * time.Millisecond)
		}
	}
}
