package planted

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/bugs"
)

// Copy is a working copy of an adapter's pinned release. It holds one bug at a time.
type Copy struct{ pinned, dir string }

// Fetch makes a working copy in dir, which must be empty.
func Fetch(ctx context.Context, name, dir string) (Copy, error) {
	adapter, err := adapters.Builtin().Find(name)
	if err != nil {
		return Copy{}, err
	}
	fetch, err := fetcherOf(name)
	if err != nil {
		return Copy{}, err
	}
	return Copy{pinned: name + "@" + adapter.Version, dir: dir}, fetch(ctx, adapter.Package, adapter.Version, dir)
}

// Caught reports whether the bug's scenario regresses from the pinned release to the copy with the bug.
func (c Copy) Caught(ctx context.Context, program bugs.Program, b Bug) (bool, error) {
	found, err := c.regressions(ctx, program, b, c.pinned, b.Scenario)
	return slices.Contains(found, b.Scenario), err
}

// Survey lists every scenario of the catalogue that the bug makes regress, and keeps the results under dir. The pinned
// release runs only if dir does not have its results yet.
func (c Copy) Survey(ctx context.Context, program bugs.Program, b Bug, dir string) ([]string, error) {
	pinned := filepath.Join(dir, c.pinned)
	if err := program.RunOnce(ctx, c.pinned, pinned); err != nil {
		return nil, err
	}
	return c.regressions(ctx, program, b, pinned, "--out", filepath.Join(dir, b.Adapter+"-"+b.ID))
}

func (c Copy) regressions(ctx context.Context, program bugs.Program, b Bug, sound string, args ...string) ([]string, error) {
	undo, err := b.plant(c.dir)
	if err != nil {
		return nil, err
	}
	found, err := program.Regressions(ctx, slices.Concat([]string{sound, b.Adapter + "@path:" + c.dir}, args, b.Narrowing())...)
	return found, errors.Join(err, undo())
}
