// Package promise tests that the Go API and the stored files of each release still work. CONTRIBUTING.md lists the
// other tests of the two promises.
package promise

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

const module = "github.com/mcpmatrix/mcp-matrix/"

// imports are packages by their paths.
type imports map[string]*types.Package

func (i imports) Import(path string) (*types.Package, error) {
	if i[path] == nil {
		return nil, os.ErrNotExist
	}
	return i[path], nil
}

// The released API is stored as source, since a later Go may not read an earlier one's export data.
func TestTheGoAPIOf010StillHolds(t *testing.T) {
	released := testenv.Archive(t, "testdata/0.1.0/api.txtar")
	known := load(t, module+"results", module+"reports", "io", "time")
	for _, name := range []string{"results", "reports"} {
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, name, released[name], 0)
		check(t, err)
		config := types.Config{Importer: known, IgnoreFuncBodies: true}
		old, err := config.Check(module+name, positions, []*ast.File{file}, nil)
		check(t, err)
		for _, change := range apidiff.Changes(old, known[module+name]).Changes {
			if !change.Compatible {
				t.Errorf("%s: %s", name, change.Message)
			}
		}
	}
}

func load(t *testing.T, paths ...string) imports {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Context: t.Context(), Mode: packages.NeedName | packages.NeedFiles | packages.NeedTypes}, paths...)
	check(t, err)
	known := imports{}
	for _, p := range loaded {
		if len(p.Errors) > 0 {
			t.Fatal(p.Errors)
		}
		known[p.PkgPath] = p.Types
		// go test keeps a result until a file changes that the test itself has looked at.
		for _, file := range p.GoFiles {
			_, err := os.Stat(file)
			check(t, err)
		}
	}
	return known
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
