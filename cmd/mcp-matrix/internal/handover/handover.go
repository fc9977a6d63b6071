// Package handover writes the folder that goes with a bug report: issue.md, and the scenario's file beside it.
package handover

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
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
	secrets secrets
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
	issue := reports.Issue(f.shared(r), func(key results.Key) results.Transcript { return f.secrets.transcript(transcript(key)) })
	if f.file == "" {
		return []string{issueFile}, files.Replace(filepath.Join(f.dir, issueFile), issue)
	}
	return []string{issueFile, f.file},
		errors.Join(files.Replace(filepath.Join(f.dir, issueFile), issue), files.Replace(filepath.Join(f.dir, f.file), f.source))
}

// shared cleans the results before they are rendered, since escaping for Markdown would disguise a secret.
func (f *Folder) shared(r *results.Results) *results.Results {
	hide, shared := f.secrets.hide, *r
	step := func(s *results.Step) { s.Message = hide(s.Message) }
	text := func(s *string) { *s = hide(*s) }
	shared.Scenarios = edited(r.Scenarios, func(s *results.Scenario) {
		s.File, s.Title, s.Description, s.References = f.file, hide(s.Title), hide(s.Description), edited(s.References, text)
	})
	shared.Clients = edited(r.Clients, func(c *results.Client) {
		dependencies := map[string]string{}
		for name, version := range c.Dependencies {
			dependencies[name] = hide(version)
		}
		c.Flags, c.Toolchain, c.Dependencies = edited(c.Flags, text), hide(c.Toolchain), dependencies
	})
	shared.NotRun = edited(r.NotRun, func(n *results.NotRun) { n.Client, n.Cause, n.Cure = hide(n.Client), hide(n.Cause), hide(n.Cure) })
	shared.Cells = edited(r.Cells, func(c *results.Cell) {
		c.Reason, c.Notes, c.Steps, c.Probe = hide(c.Reason), edited(c.Notes, text), edited(c.Steps, step), edited(c.Probe, step)
		c.Diagnostics = edited(c.Diagnostics, func(d *results.Diagnostic) { d.Message = hide(d.Message) })
		c.Findings = edited(c.Findings, func(found *results.Finding) { found.Expected, found.Seen = hide(found.Expected), hide(found.Seen) })
	})
	return &shared
}

func edited[S ~[]T, T any](items S, edit func(*T)) S {
	items = slices.Clone(items)
	for i := range items {
		edit(&items[i])
	}
	return items
}
