package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"syscall"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/files"
)

// The exit codes. The first that applies wins, in this order.
const (
	exitInterrupted = 130
	exitBadInput    = 2
	exitFound       = 1
	exitNoResult    = 3
)

// exitError ends a command with a code. For any other error, see codeOf.
type exitError struct {
	code int
	error
}

func (e exitError) Unwrap() error { return e.error }

// found says that the command worked, and met what it was told to fail on.
func found(format string, args ...any) error {
	return exitError{exitFound, fmt.Errorf(format, args...)}
}

// noResult says that a result could not be had.
func noResult(format string, args ...any) error {
	return exitError{exitNoResult, fmt.Errorf(format, args...)}
}

func exitCode(ctx context.Context, err error) int {
	if lost := console.Out.Failure(); lost != nil && !errors.Is(err, lost) {
		err = errors.Join(err, noResult("%w", lost))
	}
	if err == nil {
		return 0
	}
	if ctx.Err() != nil {
		say("mcp-matrix: interrupted")
		return exitInterrupted
	}
	say("mcp-matrix: %v", err)
	return codeOf(err)
}

// codeOf takes an error for bad usage or input, unless it has a code or the operating system failed.
func codeOf(err error) int {
	switch e := err.(type) { //nolint:errorlint // This is the walk through the wrapped errors.
	case exitError:
		return e.code
	case syscall.Errno:
		if !slices.ContainsFunc(badNames, func(bad error) bool { return errors.Is(e, bad) }) {
			return exitNoResult
		}
	case interface{ Unwrap() error }:
		return codeOf(e.Unwrap())
	case interface{ Unwrap() []error }:
		order := []int{exitBadInput, exitFound, exitNoResult}
		return codeOf(slices.MinFunc(e.Unwrap(), func(a, b error) int { return slices.Index(order, codeOf(a)) - slices.Index(order, codeOf(b)) }))
	}
	if errors.Is(err, files.ErrBusy) {
		return exitNoResult
	}
	return exitBadInput
}

// badNames are the errors with which the operating system says that a path or an address was ill chosen.
var badNames = []error{
	fs.ErrNotExist, fs.ErrExist, fs.ErrPermission,
	syscall.ENOTDIR, syscall.EISDIR, syscall.ELOOP, syscall.ENAMETOOLONG, syscall.EINVAL, syscall.ENOEXEC, syscall.EADDRNOTAVAIL,
}

// interruptible makes a whole command end on Ctrl-C.
func interruptible(action cli.ActionFunc) cli.ActionFunc {
	return func(ctx context.Context, command *cli.Command) error {
		return untilInterrupted(ctx, func() error { return action(ctx, command) })
	}
}

// untilInterrupted is for work that starts no process, and that may be deep in rendering or waiting for a pipe when
// Ctrl-C comes. The work gets a moment to remove its drafts; the files in place are whole whenever it ends.
func untilInterrupted(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return errors.Join(err, ctx.Err())
	case <-ctx.Done():
	}
	select {
	case <-done:
	case <-time.After(500 * time.Millisecond):
	}
	return ctx.Err()
}
