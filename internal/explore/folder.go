package explore

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
)

// Folder is where findings are kept. Several explorations may share one.
type Folder string

// Check refuses a file of the user's that has a name which a finding about one of the adapters could get.
func (dir Folder) Check(ctx context.Context, adapters []string) error {
	patterns := lists.Map(adapters, func(adapter string) string { return adapter + "-*-" + strings.Repeat("[0-9a-f]", 6) + ".yaml" })
	return files.Check(ctx, string(dir), patterns...)
}

// Path is that of a finding's file.
func (dir Folder) Path(f *Finding) string { return filepath.Join(string(dir), f.ID+".yaml") }

// Keep writes a finding, even after an interrupt, or removes one that has been merged into another.
func (dir Folder) Keep(f *Finding) error {
	name := filepath.Base(dir.Path(f))
	if f.Cases == 0 {
		return files.Write(context.Background(), string(dir), nil, name)
	}
	err := files.Write(context.Background(), string(dir), map[string]files.Content{name: files.Bytes(f.YAML())})
	// To start on a finding while the search goes on must not end the search.
	if _, edited := errors.AsType[*files.Refusal](err); edited {
		console.Err.Printf("%s has been edited, and stays as it is.\n", dir.Path(f))
		return nil
	}
	return err
}
