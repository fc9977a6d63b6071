// Package handover writes the folder that goes with a bug report: issue.md, and the scenario's file beside it.
package handover

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

const issueFile = "issue.md"

// Folder is a place that has been checked, and what will go there.
type Folder struct {
	dir string
	// file is empty for the control, which no file can stand for.
	file    string
	source  []byte
	secrets *redact.Redactor
}

// Prepare checks, before anything runs, that the folder can be written and that no file of the user's will be lost.
func Prepare(dir string, scenario *scenarios.Scenario) (*Folder, error) {
	source, hidden, err := shareable(scenario)
	if err != nil {
		return nil, err
	}
	f := &Folder{dir: dir, source: source, secrets: hidden}
	switch {
	case scenario.File != "":
		f.file = filepath.Base(scenario.File)
	case scenario.ID != results.Control:
		f.file = scenario.ID + ".yaml"
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("--out cannot be used: %w", err)
	}
	return f, f.checkFor(scenario)
}

func (f *Folder) checkFor(scenario *scenarios.Scenario) error {
	issue, err := os.ReadFile(filepath.Join(f.dir, issueFile))
	earlier := err == nil && bytes.Contains(issue, []byte("mcp-matrix repro "))
	if !earlier && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s holds an %s that repro did not write; give --out another folder", f.dir, issueFile)
	}
	path := filepath.Join(f.dir, f.file)
	if there, err := os.ReadFile(path); err != nil || bytes.Equal(there, f.source) {
		return nil
	}
	original, _ := os.Stat(scenario.File)
	if target, _ := os.Stat(path); os.SameFile(original, target) {
		return fmt.Errorf("%s holds a secret or a home path, and its cleaned copy would replace it; give --out another folder", path)
	}
	if !earlier || !bytes.Contains(issue, []byte(f.file)) {
		return fmt.Errorf("%s is another file than the scenario's; give --out another folder", path)
	}
	return nil
}

// Write fills the folder, and returns the names of the files.
func (f *Folder) Write(r *results.Results, transcript func(results.Key) results.Transcript) ([]string, error) {
	issue := reports.Issue(f.shared(r), func(key results.Key) results.Transcript { return f.secrets.Transcript(transcript(key)) })
	if f.file == "" {
		return []string{issueFile}, files.Replace(filepath.Join(f.dir, issueFile), issue)
	}
	return []string{issueFile, f.file},
		errors.Join(files.Replace(filepath.Join(f.dir, issueFile), issue), files.Replace(filepath.Join(f.dir, f.file), f.source))
}

// shared cleans the results before they are rendered, since escaping for Markdown would disguise a secret.
func (f *Folder) shared(r *results.Results) *results.Results {
	shared := f.secrets.Results(r)
	for i := range shared.Scenarios {
		shared.Scenarios[i].File = f.file
	}
	return shared
}
