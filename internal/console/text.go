package console

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"golang.org/x/term"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
)

// Colour reports whether stdout takes colours.
func Colour() bool { return Redraws(os.Stdout) && os.Getenv("NO_COLOR") == "" }

// Redraws reports whether a stream is a terminal that takes escape codes.
func Redraws(stream *os.File) bool {
	return term.IsTerminal(int(stream.Fd())) && os.Getenv("TERM") != "dumb"
}

// Say tells the user something on stderr, which keeps stdout for results.
func Say(format string, args ...any) { Err.Printf(format+"\n", args...) }

// Table aligns rows on stdout. Control characters in a value are spelled out, so that it stays text.
func Table(rows [][]string) {
	var aligned strings.Builder
	table := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	// Writing to memory cannot fail.
	for _, row := range rows {
		_, _ = fmt.Fprintln(table, strings.Join(lists.Map(row, prose.Visible), "\t"))
	}
	_ = table.Flush()
	Out.Print(aligned.String())
}
