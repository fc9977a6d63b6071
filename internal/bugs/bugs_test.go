package bugs

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

func known(t *testing.T) []Bug {
	t.Helper()
	all, err := All()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestEveryEntryIsWhole(t *testing.T) {
	seen := map[string]bool{}
	for _, b := range known(t) {
		if _, err := adapters.Builtin().Find(b.Adapter); err != nil {
			t.Error(err)
		}
		if !strings.HasPrefix(b.Link, "https://github.com/") || b.Title == "" || b.Batch < 1 || b.Faulty == "" || b.Sound == "" || b.Faulty == b.Sound {
			t.Errorf("%s needs a link, a title, a batch and two releases", b.Link)
		}
		if !slices.Contains(Kinds(), b.Kind) {
			t.Errorf("%s has the unknown kind %q", b.Link, b.Kind)
		}
		if err := b.Validate(); err != nil {
			t.Errorf("%s: %v", b.Link, err)
		}
		if seen[b.Link+b.Scenario] {
			t.Errorf("%s is listed twice", b.Link)
		}
		seen[b.Link+b.Scenario] = true
	}
}

func TestAFewPairsAreCaught(t *testing.T) {
	testenv.Need(t, "go")
	program := filepath.Join(t.TempDir(), "mcp-matrix")
	if said, err := exec.Command("go", "build", "-o", program, "../../cmd/mcp-matrix").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	t.Setenv("MCP_MATRIX_RUNTIME", "local")
	for _, pair := range lists.GroupBy(lists.Filter(known(t), func(b Bug) bool { return b.Quick }), Bug.Pair) {
		adapter, _ := adapters.Builtin().Find(pair[0].Adapter)
		t.Run(pair[0].Pair(), func(t *testing.T) {
			testenv.Need(t, adapter.Programs...)
			if uncaught, err := Program(program).Uncaught(t.Context(), pair); err != nil || len(uncaught) > 0 {
				t.Errorf("not caught: %+v, %v", uncaught, err)
			}
		})
	}
}
