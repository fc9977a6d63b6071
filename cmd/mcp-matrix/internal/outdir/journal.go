package outdir

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// Journal records a run in a folder of its own inside the output folder, so that an earlier report stays whole
// until the new one is.
type Journal struct {
	out, unfinished string
	lock            *flock.Flock
	file            *os.File
	// earlier is the unfinished run that this one resumes, or nil.
	earlier *results.Results
}

// Open claims an output folder. With resume, it picks up the run that was left unfinished there, if there is one.
func Open(out string, resume bool) (*Journal, error) {
	j := &Journal{out: out, unfinished: filepath.Join(out, filepath.Dir(results.JournalPath))}
	if err := os.MkdirAll(j.unfinished, 0o777); err != nil {
		return nil, fmt.Errorf("--out: %w", err)
	}
	j.lock = flock.New(filepath.Join(j.unfinished, "lock"))
	if locked, err := j.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("--out: %w", err)
	} else if !locked {
		return nil, fmt.Errorf("another run is writing to %s", out)
	}
	if !resume {
		return j, nil
	}
	data, err := os.ReadFile(j.path())
	if err == nil {
		j.earlier, err = results.DecodeJournal(data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, errors.Join(fmt.Errorf("%s: %w", j.path(), err), j.Close())
	}
	return j, nil
}

func (j *Journal) path() string { return filepath.Join(j.out, results.JournalPath) }

// Resumes reports whether there is an unfinished run to pick up.
func (j *Journal) Resumes() bool { return j.earlier != nil }

// Begin starts the journal anew, with those cells of the unfinished run that would be tested the same way now.
func (j *Journal) Begin(header *results.Results) error {
	if j.earlier == nil || j.earlier.Runner != header.Runner {
		j.earlier = &results.Results{}
	}
	unchanged := map[string]bool{}
	for _, scenario := range header.Scenarios {
		unchanged[scenario.ID] = slices.ContainsFunc(j.earlier.Scenarios, func(s results.Scenario) bool {
			return s.ID == scenario.ID && s.Digest == scenario.Digest
		})
	}
	j.earlier.Cells = slices.DeleteFunc(j.earlier.Cells, func(cell results.Cell) bool { return !unchanged[cell.Scenario] })
	return j.rewrite(header)
}

// rewrite replaces the journal in one step, so that being killed now loses nothing.
func (j *Journal) rewrite(header *results.Results) error {
	entries := []results.JournalEntry{{Begin: header}}
	for i := range j.earlier.Clients {
		entries = append(entries, results.JournalEntry{Client: &j.earlier.Clients[i]})
	}
	for i := range j.earlier.Cells {
		entries = append(entries, results.JournalEntry{Cell: &j.earlier.Cells[i]})
	}
	data, err := lines(entries...)
	if err == nil {
		err = files.Replace(j.path(), data)
	}
	if err == nil {
		j.file, err = os.OpenFile(j.path(), os.O_WRONLY|os.O_APPEND, 0)
	}
	return err
}

func lines(entries ...results.JournalEntry) ([]byte, error) {
	var data []byte
	for _, entry := range entries {
		line, err := json.Marshal(entry)
		if err != nil {
			return nil, err
		}
		data = append(append(data, line...), '\n')
	}
	return data, nil
}

func (j *Journal) append(entry results.JournalEntry) error {
	data, err := lines(entry)
	if err == nil {
		_, err = j.file.Write(data)
	}
	return err
}

// Join returns the cells that a client has already finished, unless it is no longer built the same way.
func (j *Journal) Join(client results.Client) ([]results.Cell, error) {
	if slices.ContainsFunc(j.earlier.Clients, func(c results.Client) bool { return sameBuild(c, client) }) {
		return slices.DeleteFunc(slices.Clone(j.earlier.Cells), func(cell results.Cell) bool { return cell.Client != client.ID }), nil
	}
	return nil, j.append(results.JournalEntry{Client: &client})
}

func sameBuild(a, b results.Client) bool {
	return a.ID == b.ID && a.Harness == b.Harness && a.Toolchain == b.Toolchain && a.Image == b.Image &&
		maps.Equal(a.Dependencies, b.Dependencies)
}

// Record stores a cell's transcript, and then the cell.
func (j *Journal) Record(finished runner.Finished) error {
	data, err := finished.Transcript.Encode()
	if err != nil {
		return err
	}
	if len(data) > 0 {
		path := filepath.Join(j.unfinished, results.TranscriptPath(finished.Cell.Key))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, data, 0o666)); err != nil {
			return err
		}
	}
	return j.append(results.JournalEntry{Cell: &finished.Cell})
}

// Close gives up the output folder.
func (j *Journal) Close() error {
	err := j.lock.Close()
	if j.file != nil {
		err = errors.Join(err, j.file.Close())
		j.file = nil
	}
	return err
}
