package planted

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/bugs"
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
		if _, err := fetcherOf(b.Adapter); err != nil {
			t.Error(err)
		}
		if b.ID == "" || b.Title == "" || !filepath.IsLocal(b.File) || b.Old == "" || b.Old == b.New {
			t.Errorf("%q needs an id, a title, a file and an edit", b.ID)
		}
		if err := b.Validate(); err != nil {
			t.Errorf("%s: %v", b.ID, err)
		}
		if seen[b.ID] {
			t.Errorf("%s is listed twice", b.ID)
		}
		seen[b.ID] = true
	}
}

func TestAnEditNeedsOnePlaceAndCanBeUndone(t *testing.T) {
	const sound = "one two two"
	dir := t.TempDir()
	file := filepath.Join(dir, "client")
	if err := os.WriteFile(file, []byte(sound), 0o666); err != nil {
		t.Fatal(err)
	}
	holds := func(want string) {
		t.Helper()
		if got, err := os.ReadFile(file); err != nil || string(got) != want {
			t.Fatalf("the file holds %q (%v), want %q", got, err, want)
		}
	}
	for _, old := range []string{"two", "three"} {
		if _, err := (Bug{File: "client", Old: old}).plant(dir); err == nil {
			t.Errorf("%q was replaced", old)
		}
		holds(sound)
	}
	undo, err := Bug{File: "client", Old: "one", New: "1"}.plant(dir)
	if err != nil {
		t.Fatal(err)
	}
	holds("1 two two")
	if err := undo(); err != nil {
		t.Fatal(err)
	}
	holds(sound)
}

func TestEveryEditFitsThePinnedReleaseAndAQuickOneIsCaught(t *testing.T) {
	testenv.Need(t, "go")
	program := filepath.Join(t.TempDir(), "mcp-matrix")
	if said, err := exec.Command("go", "build", "-o", program, "../../cmd/mcp-matrix").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	t.Setenv("MCP_MATRIX_RUNTIME", "local")
	for _, group := range lists.GroupBy(known(t), func(b Bug) string { return b.Adapter }) {
		adapter, _ := adapters.Builtin().Find(group[0].Adapter)
		t.Run(adapter.Name, func(t *testing.T) {
			testenv.Need(t, adapter.Programs...)
			source, err := Fetch(t.Context(), adapter.Name, t.TempDir())
			if err != nil {
				t.Fatal(err)
			}
			for _, b := range group {
				if undo, err := b.plant(source.dir); err != nil {
					t.Error(err)
				} else if err := undo(); err != nil {
					t.Fatal(err)
				}
				if !b.Quick {
					continue
				}
				if caught, err := source.Caught(t.Context(), bugs.Program(program), b); err != nil || !caught {
					t.Errorf("%s is not caught by %s: %v", b.ID, b.Scenario, err)
				}
			}
		})
	}
}
