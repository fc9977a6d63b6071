package main

// The exit codes that docs/ci.md promises.
const (
	exitFound       = 1
	exitBadInput    = 2
	exitNoResult    = 3
	exitInterrupted = 130
)
