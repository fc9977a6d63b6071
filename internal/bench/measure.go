//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// job is a command to measure.
type job struct {
	Args []string
	Dir  string
	// Memory turns sampling on, which takes some CPU away from the command.
	Memory bool
}

// usage is what a command and all of its descendants took.
type usage struct {
	Wall, CPU time.Duration
	Memory    memory
	Exit      int
	Output    string
}

func (u usage) failure(what string) error {
	return fmt.Errorf("%s exited with %d:\n%s", what, u.Exit, strings.ToValidUTF8(u.Output[max(0, len(u.Output)-2000):], ""))
}

// measure runs a job. It counts every child of this process, so nothing else may be running.
func measure(ctx context.Context, j job) (usage, error) {
	// An orphan's CPU time would go to init.
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return usage{}, err
	}
	var output strings.Builder
	command := interruptible(ctx, j.Args...)
	command.Dir, command.Stdout, command.Stderr = j.Dir, &output, &output
	before, started := childrenCPU(), time.Now()
	if err := command.Start(); err != nil {
		return usage{}, err
	}
	peak := func() memory { return memory{} }
	if j.Memory {
		peak = watchMemory(command.Process.Pid)
	}
	err := command.Wait()
	u := usage{Wall: time.Since(started), Memory: peak(), Exit: command.ProcessState.ExitCode(), Output: output.String()}
	if _, exited := errors.AsType[*exec.ExitError](err); exited {
		err = ctx.Err()
	}
	err = errors.Join(err, reapOrphans())
	u.CPU = childrenCPU() - before
	return u, err
}

// interruptible lets a command clean up after itself when ctx ends.
func interruptible(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, args[0], args[1:]...)
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	command.WaitDelay = 30 * time.Second
	return command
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
