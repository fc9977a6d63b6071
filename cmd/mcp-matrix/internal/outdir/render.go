// Package outdir fills the folder that --out names: with a journal while a run lasts, and with its reports after.
package outdir

import (
	"bytes"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	resultsFile = "results.json"
	pageFile    = "report.html"
)

// Render writes results and their reports to dir, and returns their paths within it.
func Render(dir string, r *results.Results, transcript func(results.Key) results.Transcript) ([]string, error) {
	// Rendering is the peak of a run's memory, and most of that would be garbage.
	defer debug.SetGCPercent(debug.SetGCPercent(20))
	encoded, err := r.Encode()
	if err != nil {
		return nil, err
	}
	contents := map[string][]byte{resultsFile: encoded, "report.md": reports.Markdown(r)}
	maps.Copy(contents, reports.Pictures(r))
	names := slices.Sorted(maps.Keys(contents))
	for _, name := range names {
		if err := files.Replace(filepath.Join(dir, name), contents[name]); err != nil {
			return nil, err
		}
	}
	err = files.ReplaceWith(filepath.Join(dir, pageFile), func(w io.Writer) error { return reports.WriteHTML(w, r, transcript) })
	if err != nil {
		return nil, err
	}
	return slices.Sorted(slices.Values(append(names, pageFile))), nil
}

// TranscriptsIn finds a cell's transcript in the first of some folders that has it. Without one it gives nil.
func TranscriptsIn(dirs ...string) func(results.Key) results.Transcript {
	return func(key results.Key) results.Transcript {
		for _, dir := range dirs {
			if data, err := os.ReadFile(filepath.Join(dir, results.TranscriptPath(key))); err == nil {
				transcript, _ := results.ReadTranscript(bytes.NewReader(data))
				return transcript
			}
		}
		return nil
	}
}
