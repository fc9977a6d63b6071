package outdir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// Finish renders a run's results, and returns the folder that holds them. Those of a partial run stay beside the
// journal; those of a whole one take the place of the earlier report.
func (j *Journal) Finish(r *results.Results) (string, error) {
	// Everything is written before anything is moved, because moving cannot run out of space.
	names, err := Render(j.unfinished, r, TranscriptsIn(j.unfinished))
	if err != nil || r.Partial {
		return j.unfinished, err
	}
	j.removeEarlierTranscripts()
	for _, cell := range r.Cells {
		names = append(names, results.TranscriptPath(cell.Key))
	}
	for _, name := range names {
		if err := j.promote(name); err != nil {
			return j.unfinished, err
		}
	}
	return j.out, errors.Join(j.Close(), os.RemoveAll(j.unfinished))
}

func (j *Journal) promote(name string) error {
	from, to := filepath.Join(j.unfinished, name), filepath.Join(j.out, name)
	// A cell that was never run has no transcript.
	if _, err := os.Stat(from); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// removeEarlierTranscripts removes only what the earlier results name: the folder may hold the user's own files.
func (j *Journal) removeEarlierTranscripts() {
	earlier, err := results.Read(filepath.Join(j.out, resultsFile))
	if err != nil {
		return
	}
	for _, cell := range earlier.Cells {
		path := filepath.Join(j.out, results.TranscriptPath(cell.Key))
		if os.Remove(path) == nil {
			_ = os.Remove(filepath.Dir(path)) // This works only for a folder that is now empty.
		}
	}
}
