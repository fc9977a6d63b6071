package main

import (
	"context"
	"errors"
	"fmt"
	"io"
)

// The exit codes. The first that applies wins, in this order.
const (
	exitInterrupted = 130
	exitBadInput    = 2
	exitFound       = 1
	exitNoResult    = 3
)

// exitError ends a command with a code. Any other error is bad usage or input.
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

func exitCode(ctx context.Context, err error, stderr io.Writer) int {
	if err == nil {
		return 0
	}
	if ctx.Err() != nil {
		_, _ = fmt.Fprintln(stderr, "mcp-matrix: interrupted")
		return exitInterrupted
	}
	_, _ = fmt.Fprintln(stderr, "mcp-matrix:", err)
	exit := exitError{code: exitBadInput}
	errors.As(err, &exit)
	return exit.code
}
