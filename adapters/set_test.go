package adapters

import (
	"io/fs"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

func TestDefaultsAreTheFiveOfficialSDKsInOrder(t *testing.T) {
	got := Set{Builtin().Defaults()}.names()
	if want := []string{"typescript", "python", "go", "rust", "csharp"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEveryAdapterFileIsEmbeddedAndNoBuildOutputIs(t *testing.T) {
	testenv.Need(t, "git")
	for _, adapter := range Builtin().All() {
		listed, err := exec.Command("git", "ls-files", "--cached", "--others", "--exclude-standard", adapter.Name).Output()
		if err != nil {
			t.Skip("not a checkout")
		}
		sources := slices.DeleteFunc(strings.Fields(string(listed)), func(name string) bool {
			return strings.HasPrefix(path.Base(name), ".")
		})
		var got []string
		_ = fs.WalkDir(embedded, adapter.Name, func(name string, entry fs.DirEntry, _ error) error {
			if !entry.IsDir() {
				got = append(got, name)
			}
			return nil
		})
		slices.Sort(sources)
		slices.Sort(got)
		if !slices.Equal(got, sources) {
			t.Errorf("embedded %v, but the source is %v", got, sources)
		}
	}
}
