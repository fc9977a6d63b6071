//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
)

func (b *bench) runFull(ctx context.Context) (*keptRun, error) {
	return b.runCatalogue(ctx, variant{name: "full", runtime: "local", memory: true})
}

func (b *bench) full(ctx context.Context) ([]row, error) {
	run, err := b.runFull(ctx)
	if err != nil {
		return nil, err
	}
	longest, err := longestCell(run)
	if err != nil {
		return nil, err
	}
	u, cores := run.Usage, runtime.NumCPU()
	least := floor(u.CPU, cores, longest.total())
	peak := row{figure: "Full catalogue: peak memory of the process tree", target: "PSS under 1024 MiB", status: notMeasured}
	if u.Memory.PSS > 0 {
		peak.measured = fmt.Sprintf("%s PSS (%s RSS; the runner %s RSS)", mebibytes(u.Memory.PSS), mebibytes(u.Memory.RSS), mebibytes(u.Memory.Runner))
		peak.status = statusOf(u.Memory.PSS < 1<<30)
	}
	return []row{
		{figure: "Full catalogue: wall time", measured: fmt.Sprintf("%s for %d cells of %d clients", span(u.Wall), len(run.results.Cells), len(run.results.Clients))},
		{figure: "Full catalogue: CPU of the process tree", measured: fmt.Sprintf("%s, or %s a core", span(u.CPU), span(u.CPU/time.Duration(cores)))},
		{figure: "Full catalogue: the longest cell", measured: fmt.Sprintf("%d × %s: %s", longest.runs, span(longest.each), longest.key)},
		atMost("Full catalogue against the floor", ratio(u.Wall, least), 1.5, against(u.Wall, least)),
		peak,
	}, nil
}

// floor is the least wall time that any schedule could take.
func floor(cpu time.Duration, cores int, longest time.Duration) time.Duration {
	return max(cpu/time.Duration(cores), longest)
}

// cellTime is how long a cell's runs took, one after the other.
type cellTime struct {
	key  results.Key
	runs int
	each time.Duration
}

func (c cellTime) total() time.Duration { return time.Duration(c.runs) * c.each }

// timeOf counts twice a cell whose verdict the runner always confirms, as the transcript holds only the second run.
// Other second runs leave no trace, so the floor errs on the low side.
func timeOf(cell results.Cell, transcript results.Transcript) cellTime {
	took := cellTime{key: cell.Key, runs: 1}
	for _, event := range transcript {
		// Before its first event a cell is only waiting for its turn to connect.
		took.each = max(took.each, time.Duration((event.At-transcript[0].At)*float64(time.Millisecond)))
	}
	confirmed := slices.Contains([]results.Verdict{results.Fail, results.Warn, results.Inconclusive}, cell.Verdict)
	aloneAtOnce := slices.ContainsFunc(transcript, func(e results.Event) bool { return e.Stream == "stderr" })
	if confirmed && !aloneAtOnce {
		took.runs = 2
	}
	return took
}

func longestCell(run *keptRun) (longest cellTime, err error) {
	for _, cell := range run.results.Cells {
		file, err := os.Open(filepath.Join(run.dir, results.TranscriptPath(cell.Key)))
		if errors.Is(err, fs.ErrNotExist) {
			continue // The cell was never run.
		} else if err != nil {
			return longest, err
		}
		transcript, err := results.ReadTranscript(file)
		if err := errors.Join(err, file.Close()); err != nil {
			return longest, fmt.Errorf("%s: %w", file.Name(), err)
		}
		if took := timeOf(cell, transcript); took.total() > longest.total() {
			longest = took
		}
	}
	return longest, nil
}

// besideFull runs a variant, and returns it with the kept full run, which it makes if there is none.
func (b *bench) besideFull(ctx context.Context, v variant) (full, other *keptRun, err error) {
	if other, err = b.runCatalogue(ctx, v); err != nil {
		return nil, nil, err
	}
	if full = b.kept("full"); full == nil {
		full, err = b.runFull(ctx)
	}
	return full, other, err
}

func (b *bench) isolate(ctx context.Context) ([]row, error) {
	full, isolated, err := b.besideFull(ctx, variant{name: "isolate", runtime: "local", isolate: true})
	if err != nil {
		return nil, err
	}
	ours, theirs := full.Usage.Wall, isolated.Usage.Wall
	return append(b.staleness(full),
		atLeast("Full catalogue: faster than `--isolate`", ratio(theirs, ours), 5, against(ours, theirs)),
		agreement("Cells that differ under `--isolate`", answersOf(full, isolated)),
	), nil
}

func (b *bench) containers(ctx context.Context) ([]row, error) {
	full, contained, err := b.besideFull(ctx, variant{name: "containers", runtime: "docker"})
	if err != nil {
		return nil, err
	}
	inside, local := contained.Usage.Wall, full.Usage.Wall
	return append(b.staleness(full),
		atMost("Full catalogue in containers against local", ratio(inside, local), 1.25, against(inside, local)),
		agreement("Cells that differ in containers", answersOf(full, contained)),
	), nil
}
