// Package checkup holds the scenarios that take a new harness through every operation, and words what went wrong.
package checkup

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

//go:embed checks.txtar
var archive []byte

// Scenarios returns the control, and then one scenario for each operation and option.
func Scenarios() ([]*scenarios.Scenario, error) {
	checks := []*scenarios.Scenario{scenarios.Control()}
	for _, file := range txtar.Parse(archive).Files {
		check, err := scenarios.Parse(strings.TrimSuffix(file.Name, ".yaml"), file.Data)
		if err != nil {
			return nil, err
		}
		checks = append(checks, check)
	}
	return checks, nil
}

// Row is how one check went, over all transports and revisions.
type Row struct {
	// State is "ok", "lacks" (the SDK has no API for it), "wrong", or "unchecked" after a failed control.
	State, Check, Detail string
}

// Wrong is the state of a check that the harness failed.
const Wrong = "wrong"

// Examine words one check's cells.
func Examine(check *scenarios.Scenario, cells []results.Cell, transcript func(results.Key) results.Transcript) Row {
	row := Row{State: "lacks", Check: check.ID}
	for _, cell := range cells {
		switch {
		case cell.Scenario != check.ID:
		case cell.Verdict == results.Skip && row.State == "lacks" && row.Detail == "":
			row.Detail = cell.Reason
		case cell.Verdict == results.Pass:
			row.State, row.Detail = "ok", check.Title
		case cell.Verdict == results.Inconclusive && transcript(cell.Key) == nil && check.ID != results.Control:
			return Row{"unchecked", check.ID, "the control failed"}
		case cell.Verdict != results.Skip:
			where := fmt.Sprintf("%s, %s: ", cell.Transport, cell.Revision)
			return Row{Wrong, check.ID, where + explain(cell, transcript(cell.Key))}
		}
	}
	return row
}

func explain(cell results.Cell, transcript results.Transcript) string {
	if len(cell.Findings) == 0 {
		return cell.Reason
	}
	finding := cell.Findings[0]
	text := fmt.Sprintf("expected %s; saw %s", finding.Expected, finding.Seen)
	if i := slices.IndexFunc(transcript, func(e results.Event) bool {
		return e.Type == results.EventOutcome && e.Step == finding.Step
	}); i >= 0 {
		text += fmt.Sprintf("; the reply to %s was: %s %s", transcript[i].Step, transcript[i].Outcome, transcript[i].Text)
	}
	return text
}
