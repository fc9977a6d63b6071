package main

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"syscall"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/exit"
	"github.com/mcpmatrix/mcp-matrix/internal/files"
)

func exitCode(ctx context.Context, err error) int {
	if lost := console.Out.Failure(); lost != nil && !errors.Is(err, lost) {
		err = errors.Join(err, exit.NoResult("%w", lost))
	}
	if err == nil {
		return 0
	}
	if ctx.Err() != nil {
		console.Say("mcp-matrix: interrupted")
		return exit.CodeInterrupted
	}
	console.Say("mcp-matrix: %v", err)
	return codeOf(err)
}

// codeOf takes an error for bad usage or input, unless it has a code or the operating system failed.
func codeOf(err error) int {
	switch e := err.(type) { //nolint:errorlint // This is the walk through the wrapped errors.
	case exit.Error:
		return e.Code
	case syscall.Errno:
		if !slices.ContainsFunc(badNames, func(bad error) bool { return errors.Is(e, bad) }) {
			return exit.CodeNoResult
		}
	case interface{ Unwrap() error }:
		return codeOf(e.Unwrap())
	case interface{ Unwrap() []error }:
		order := []int{exit.CodeBadInput, exit.CodeFound, exit.CodeNoResult}
		return codeOf(slices.MinFunc(e.Unwrap(), func(a, b error) int { return slices.Index(order, codeOf(a)) - slices.Index(order, codeOf(b)) }))
	}
	if errors.Is(err, files.ErrBusy) {
		return exit.CodeNoResult
	}
	return exit.CodeBadInput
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
