package gate

import (
	"bytes"
	"cmp"
	"os"
	"regexp"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/exit"
	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// JUnitFile is where JUnit XML goes. If it is empty, none is written.
type JUnitFile string

// ownJUnit tells the file of an earlier run from another tool's tests, and from what is no test at all.
var ownJUnit = regexp.MustCompile(`(?s)\A<\?xml[^>]*>\s*<testsuites [^>]*name="mcp-matrix".*(</testsuites>|/>)\s*\z`)

// Check refuses the file before a run rather than after it.
func (f JUnitFile) Check() error {
	if f == "" {
		return nil
	}
	return exit.InFlag("junit", cmp.Or(files.CheckContent(string(f), ownJUnit.Match), files.CheckPlace(string(f))))
}

// Write makes a failed test of each cell that reaches failOn.
func (f JUnitFile) Write(r *results.Results, failOn results.Verdict) error {
	if f == "" {
		return nil
	}
	err := files.Update(string(f), func() ([]byte, error) { return reports.JUnit(r, failOn), files.CheckContent(string(f), ownJUnit.Match) })
	if err != nil {
		return exit.NoResult("--junit: %w", err)
	}
	return nil
}

// Decision is how a gate took a cell: Fail if it failed on it, Skip if it let it by, Inconclusive if it could not tell.
type Decision struct {
	As     results.Verdict
	Reason string
}

// WriteDecisions makes the tests agree with a gate. A failed cell that the gate accepts is skipped, as test
// frameworks report an expected failure.
func (f JUnitFile) WriteDecisions(r *results.Results, decisions map[results.Key]Decision) error {
	gated := *r
	gated.Cells = lists.Map(r.Cells, func(cell results.Cell) results.Cell {
		if decision, decided := decisions[cell.Key]; decided {
			cell.Verdict, cell.Reason = decision.As, decision.Reason
		} else if cell.Verdict == results.Fail {
			cell.Verdict, cell.Reason = results.Skip, "fails, but the gate accepts it"
		}
		return cell
	})
	return f.Write(&gated, results.Fail)
}

// AddToStepSummary appends pages to GitHub's step summary, if there is one. No result depends on it.
func AddToStepSummary(pages ...[]byte) {
	path := os.Getenv("GITHUB_STEP_SUMMARY")
	if path == "" {
		return
	}
	if err := files.Append(path, append(bytes.Join(pages, []byte("\n")), '\n')); err != nil {
		console.Say("The step summary was not written: %v.", err)
	}
}
