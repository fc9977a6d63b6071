package outdir

import (
	"os"
	"path/filepath"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Read reads a results file or its folder, and finds the transcripts beside it. 0.1.0 stored the values of
// client.headers, so they are taken out here, before anything is written from them again.
func Read(path string) (*results.Results, Transcripts, error) {
	r, err := results.Read(path)
	if err != nil {
		return nil, nil, err
	}
	stored, cleaned := StoredIn(folderOf(path)), map[results.Key]results.Transcript{}
	// The catalogue holds no real secret.
	fromFile := map[string]*results.Scenario{}
	for i, scenario := range r.Scenarios {
		if scenario.File != "" {
			fromFile[scenario.ID] = &r.Scenarios[i]
		}
	}
	for i, cell := range r.Cells {
		scenario := fromFile[cell.Scenario]
		if scenario == nil {
			continue
		}
		secrets := &redact.Redactor{}
		transcript := secrets.Transcript(stored.read(cell.Key))
		if secrets.Size() > 0 {
			r.Cells[i], *scenario, cleaned[cell.Key] = secrets.Cell(cell), secrets.Scenario(*scenario), transcript
		}
	}
	return r, func(key results.Key) (files.Content, bool) {
		if transcript, changed := cleaned[key]; changed {
			return encoded(transcript), true
		}
		return stored(key)
	}, nil
}

// folderOf is the folder of the file that results.Read opens for a path.
func folderOf(path string) string {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return filepath.Dir(path)
	}
	for _, name := range []string{resultsFile, results.JournalPath} {
		if _, err := os.Stat(filepath.Join(path, name)); err == nil {
			return filepath.Dir(filepath.Join(path, name))
		}
	}
	return path
}

// ReadAll merges stored results. Each cell's transcript comes from where the cell was read.
func ReadAll(paths []string) (*results.Results, Transcripts, error) {
	var all []*results.Results
	byCell := map[results.Key]Transcripts{}
	for _, path := range paths {
		r, transcripts, err := Read(path)
		if err != nil {
			return nil, nil, err
		}
		all = append(all, r)
		for _, cell := range r.Cells {
			byCell[cell.Key] = transcripts
		}
	}
	merged, err := results.Merge(all...)
	return merged, func(key results.Key) (files.Content, bool) { return byCell[key](key) }, err
}
