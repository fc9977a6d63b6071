package main

import (
	"os"

	"golang.org/x/term"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
)

// colour reports whether stdout takes colours.
func colour() bool {
	return term.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// say tells the user something on stderr, which keeps stdout for results.
func say(format string, args ...any) { console.Err.Printf(format+"\n", args...) }
