// Package planted holds small bugs to put into the pinned SDKs, one at a time, and tests that the catalogue catches them.
package planted

import (
	"bytes"
	"embed"
	"fmt"
	"os"
	"path/filepath"

	"github.com/mcpmatrix/mcp-matrix/internal/bugs"
	"github.com/mcpmatrix/mcp-matrix/internal/datafiles"
)

// Bug is an entry of a file in data/, which is named after its adapter. No release has these bugs: a model chose them
// from the SDK's source, before it had seen the catalogue.
type Bug struct {
	Adapter string `yaml:"-"`
	ID      string `yaml:"id"`
	// Title says what the SDK does wrong once the bug is in it.
	Title string `yaml:"title"`
	// New replaces Old, which must occur exactly once in File.
	File string `yaml:"file"`
	Old  string `yaml:"old"`
	New  string `yaml:"new"`

	bugs.Detection `yaml:",inline"`
}

//go:embed data/*.yaml
var data embed.FS

// All reads the bugs, by adapter and then in the order of their file.
func All() ([]Bug, error) {
	var all []Bug
	err := datafiles.Each(data, func(adapter string, entries []Bug) {
		for _, bug := range entries {
			bug.Adapter = adapter
			all = append(all, bug)
		}
	})
	return all, err
}

// plant edits the working copy in dir, and returns what undoes the edit.
func (b Bug) plant(dir string) (undo func() error, err error) {
	file := filepath.Join(dir, filepath.FromSlash(b.File))
	sound, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if n := bytes.Count(sound, []byte(b.Old)); n != 1 {
		return nil, fmt.Errorf("%s has %q %d times, not once; if the pinned release has changed, update %s in data/%s.yaml", b.File, b.Old, n, b.ID, b.Adapter)
	}
	undo = func() error { return os.WriteFile(file, sound, 0o666) }
	return undo, os.WriteFile(file, bytes.Replace(sound, []byte(b.Old), []byte(b.New), 1), 0o666)
}
