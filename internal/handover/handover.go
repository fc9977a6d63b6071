// Package handover writes the folder that goes with a bug report: issue.md, and the scenario's file beside it.
package handover

import (
	"bytes"
	"context"
	"fmt"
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
	// inPlace is true when the scenario's own file lies in the folder, and needs no copy.
	inPlace bool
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
	return f, f.checkFor(scenario)
}

func (f *Folder) checkFor(scenario *scenarios.Scenario) error {
	path := filepath.Join(f.dir, f.file)
	there, _ := files.Read(path)
	original, _ := os.Stat(scenario.File)
	target, _ := os.Stat(path)
	f.inPlace = os.SameFile(original, target)
	switch {
	case f.file == "" || bytes.Equal(there, f.source):
		return files.Check(context.Background(), f.dir, issueFile)
	case f.inPlace:
		return fmt.Errorf("%s holds a secret or a home path, and its cleaned copy would replace it; give --out another folder", path)
	}
	return files.Check(context.Background(), f.dir, issueFile, files.Exactly(f.file))
}

// Write fills the folder, and returns the names of the files.
func (f *Folder) Write(r *results.Results, transcript func(results.Key) results.Transcript) ([]string, error) {
	issue := reports.Issue(f.shared(r), func(key results.Key) results.Transcript { return f.secrets.Transcript(transcript(key)) })
	contents, names := map[string]files.Content{issueFile: files.Bytes(issue)}, []string{issueFile}
	if f.file != "" && !f.inPlace {
		contents[f.file], names = files.Bytes(f.source), append(names, f.file)
	}
	return names, files.Write(context.Background(), f.dir, contents)
}

// shared cleans the results before they are rendered, since escaping for Markdown would disguise a secret.
func (f *Folder) shared(r *results.Results) *results.Results {
	shared := f.secrets.Results(r)
	for i := range shared.Scenarios {
		shared.Scenarios[i].File = f.file
	}
	return shared
}
