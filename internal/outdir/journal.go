package outdir

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// journal records a run in a folder of its own inside the output folder, so that an earlier report stays whole
// until the new one is.
type journal struct {
	out, unfinished string
	// folder is the unfinished one, which stays locked while the run lasts.
	folder *files.Folder
	file   *os.File
	// earlier is the unfinished run that this one resumes, or nil.
	earlier *results.Results
}

// openJournal claims an output folder for a run of some adapters, and refuses one in which a user's file is in the way. With
// resume, it picks up the run that was left unfinished there, if there is one.
func openJournal(ctx context.Context, out string, adapters []string, resume bool) (*journal, error) {
	j := &journal{out: out, unfinished: filepath.Join(out, filepath.Dir(results.JournalPath))}
	err := Check(ctx, out, adapters...)
	if err == nil {
		j.folder, err = files.TryOpen(j.unfinished)
	}
	if errors.Is(err, files.ErrBusy) {
		return nil, fmt.Errorf("%s: %w", out, files.ErrBusy)
	} else if err != nil {
		return nil, err
	}
	err = errors.Join(j.folder.Check(claims(adapters)...), files.CheckContent(j.path(), isJournal))
	if err == nil && resume {
		err = j.readEarlier()
	}
	if err != nil {
		return nil, errors.Join(err, j.close())
	}
	return j, nil
}

// isJournal goes by the first line, since a file that grows has no one digest.
func isJournal(data []byte) bool { return bytes.HasPrefix(data, []byte(`{"begin":{"format":`)) }

func (j *journal) readEarlier() error {
	data, err := files.Read(j.path())
	if err != nil || len(data) == 0 {
		return err
	}
	j.earlier, err = results.DecodeJournal(data)
	if err != nil {
		return fmt.Errorf("%s: %w", j.path(), err)
	}
	return nil
}

func (j *journal) path() string { return filepath.Join(j.out, results.JournalPath) }

// Begin starts the journal anew, with those cells of the unfinished run that would be tested the same way now.
func (j *journal) Begin(header *results.Results) error {
	if j.earlier == nil || j.earlier.Runner != header.Runner {
		j.earlier = &results.Results{}
	}
	unchanged := map[string]bool{}
	for _, scenario := range header.Scenarios {
		unchanged[scenario.ID] = cellcmp.TestOf(j.earlier, scenario.ID) == cellcmp.TestOf(header, scenario.ID)
	}
	j.earlier.Cells = slices.DeleteFunc(j.earlier.Cells, func(cell results.Cell) bool { return !unchanged[cell.Scenario] })
	// Reports of the earlier run would hide this journal from a reader. 0.1.0 left its lock beside them.
	stale := append([]string{"lock"}, everyReport...)
	if len(j.earlier.Cells) == 0 {
		stale = append(stale, everyFile...)
	}
	if err := j.rewrite(header); err != nil {
		return err
	}
	return j.folder.Write(context.Background(), nil, stale...)
}

// rewrite replaces the journal in one step, so that being killed now loses nothing.
func (j *journal) rewrite(header *results.Results) error {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	err := encoder.Encode(results.JournalEntry{Begin: header})
	for _, client := range j.earlier.Clients {
		err = errors.Join(err, encoder.Encode(results.JournalEntry{Client: &client}))
	}
	for _, cell := range j.earlier.Cells {
		err = errors.Join(err, encoder.Encode(results.JournalEntry{Cell: &cell}))
	}
	if err == nil {
		err = files.Replace(j.path(), data.Bytes())
	}
	if err == nil {
		j.file, err = os.OpenFile(j.path(), os.O_WRONLY|os.O_APPEND, 0)
	}
	return err
}

func (j *journal) append(entry results.JournalEntry) error {
	return json.NewEncoder(j.file).Encode(entry)
}

// Join returns the cells that a client has already finished, unless it is no longer built the same way.
func (j *journal) Join(client results.Client) ([]results.Cell, error) {
	if slices.ContainsFunc(j.earlier.Clients, func(c results.Client) bool { return sameBuild(c, client) }) {
		return lists.Filter(j.earlier.Cells, func(cell results.Cell) bool { return cell.Client == client.ID }), nil
	}
	return nil, j.append(results.JournalEntry{Client: &client})
}

func sameBuild(a, b results.Client) bool {
	return a.ID == b.ID && a.Harness == b.Harness && a.Toolchain == b.Toolchain && a.Image == b.Image &&
		maps.Equal(a.Dependencies, b.Dependencies)
}

// Record stores a cell's transcript, and then the cell.
func (j *journal) Record(finished runner.Finished) error {
	if len(finished.Transcript) > 0 {
		transcript := map[string]files.Content{results.TranscriptPath(finished.Cell.Key): encoded(finished.Transcript)}
		if err := j.folder.Write(context.Background(), transcript); err != nil {
			return err
		}
	}
	return j.append(results.JournalEntry{Cell: &finished.Cell})
}

// close gives up the output folder.
func (j *journal) close() error {
	err := errors.Join(j.closeFile(), j.folder.Close())
	files.RemoveIfEmpty(j.unfinished)
	return err
}

func (j *journal) closeFile() error {
	file := j.file
	if file == nil {
		return nil
	}
	j.file = nil
	return file.Close()
}
