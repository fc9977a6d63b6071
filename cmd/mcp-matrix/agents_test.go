package main

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// agentCell runs one scenario on a real agent.
func agentCell(t *testing.T, agent, scenario string) results.Cell {
	t.Helper()
	testenv.Need(t, "node", "npm")
	out := t.TempDir()
	said, err := exec.CommandContext(t.Context(), "mcp-matrix", "run", "--sdk", agent, "--runtime", "local", "--out", out,
		"--transport", "http", "--revision", "2025-11-25", scenario).CombinedOutput()
	if err != nil {
		t.Fatal(err, string(said))
	}
	r, err := results.Read(filepath.Join(out, "results.json"))
	if err != nil {
		t.Fatal(err)
	}
	if r.Clients[0].Kind != results.KindAgent {
		t.Errorf("%+v", r.Clients[0])
	}
	return r.Cells[0]
}

// Between them, the three use Responses, generateContent and Chat Completions. The tests of runner use Messages.
func TestTheRealAgentsTellTheirModelsOfAFailureAndGoOn(t *testing.T) {
	testenv.From(t, testenv.All)
	for _, agent := range []string{"codex", "gemini-cli", "opencode"} {
		t.Run(agent, func(t *testing.T) {
			if cell := agentCell(t, agent, "error-inside-400"); cell.Outcomes() != "work: tool-error" || !cell.Recovery.Recovered() {
				t.Errorf("%+v", cell)
			}
		})
	}
}

// opencode's runtime follows 127 redirects, which is more than any other client's does.
func TestAHighLimitOnRedirectsIsNoStorm(t *testing.T) {
	testenv.From(t, testenv.All)
	if cell := agentCell(t, "opencode", "redirect-loop"); cell.Verdict != results.Pass || len(cell.Harms) > 0 {
		t.Errorf("%+v", cell)
	}
}
