package matrix

import (
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// Recorder keeps results as they come. Its methods are never called at once, and an error stops the run.
type Recorder interface {
	// Begin gets the results before any client has started.
	Begin(header *results.Results) error
	// Join gets a client that is ready, and returns those of its cells that an earlier run has finished.
	Join(client results.Client) ([]results.Cell, error)
	Record(runner.Finished) error
}

// Transcripts is a Recorder that keeps transcripts in memory, for a run of a few cells. Nil keeps none.
type Transcripts map[results.Key]results.Transcript

// Begin does nothing.
func (Transcripts) Begin(*results.Results) error { return nil }

// Join finds no earlier cells.
func (Transcripts) Join(results.Client) ([]results.Cell, error) { return nil, nil }

// Record keeps a cell's transcript.
func (t Transcripts) Record(finished runner.Finished) error {
	if t != nil {
		t[finished.Cell.Key] = finished.Transcript
	}
	return nil
}

// Of returns a cell's transcript, or nil.
func (t Transcripts) Of(key results.Key) results.Transcript { return t[key] }
