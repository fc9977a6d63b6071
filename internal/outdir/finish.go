package outdir

import (
	"context"
	"errors"
	"os"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// Finish renders a run's results, and returns the folder that holds them. Those of a partial run stay beside the
// journal; those of a whole one take the place of the earlier report. It goes on after an interrupt, to keep what ran.
func (j *Journal) Finish(r *results.Results) (string, error) {
	ctx, transcripts := context.Background(), StoredIn(j.unfinished)
	if r.Partial {
		contents, err := render(r, transcripts)
		if err == nil {
			err = j.folder.Write(ctx, contents, everyReport...)
		}
		return j.unfinished, err
	}
	if err := Write(ctx, j.out, r, transcripts); err != nil {
		return j.unfinished, err
	}
	// The journal goes first, so that it never lists a cell whose transcript is gone.
	if err := errors.Join(j.closeFile(), os.Remove(j.path())); err != nil {
		return j.out, err
	}
	return j.out, j.folder.Write(ctx, nil, everyFile...)
}
