package promise

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/mcpmatrix/mcp-matrix/internal/baseline"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Release 0.1.0 wrote every file in these folders.
const (
	samples = "testdata/0.1.0/"
	folders = "../../cmd/mcp-matrix/testdata/written-by-0.1.0/"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func marshal(t *testing.T, value any) []byte {
	t.Helper()
	data, err := json.Marshal(value)
	check(t, err)
	return data
}

// asList makes one JSON value of JSON lines.
func asList(lines []byte) []byte {
	return slices.Concat([]byte("["), bytes.ReplaceAll(bytes.TrimSpace(lines), []byte("\n"), []byte(",")), []byte("]"))
}

func TestResultsOpenWhole(t *testing.T) {
	for _, dir := range []string{samples + "run", folders + "run", folders + "interrupted/unfinished", folders + "published/0.1.0"} {
		r, err := results.Read(dir)
		check(t, err)
		kept, err := r.Encode()
		check(t, err)
		testenv.Whole(t, dir, read(t, dir+"/results.json"), kept)
	}
}

// Between them, these transcripts have every type of event.
func TestEachCellsTranscriptIsFoundAndOpensWhole(t *testing.T) {
	r, err := results.Read(samples + "run")
	check(t, err)
	for _, cell := range r.Cells {
		path := filepath.Join(samples, "run", results.TranscriptPath(cell.Key))
		transcript, err := results.ReadTranscript(bytes.NewReader(read(t, path)))
		check(t, err)
		kept, err := transcript.Encode()
		check(t, err)
		testenv.Whole(t, path, asList(read(t, path)), asList(kept))
	}
}

func TestAJournalOpensWhole(t *testing.T) {
	stored := read(t, folders+"interrupted/"+results.JournalPath)
	r, err := results.DecodeJournal(stored)
	check(t, err)
	entries := []results.JournalEntry{{Begin: r}}
	for _, client := range r.Clients {
		entries = append(entries, results.JournalEntry{Client: &client})
	}
	for _, cell := range r.Cells {
		entries = append(entries, results.JournalEntry{Cell: &cell})
	}
	testenv.Whole(t, "the journal", asList(stored), marshal(t, entries))
}

func TestABaselineOpensWhole(t *testing.T) {
	b, err := baseline.Read(samples + "baseline.yaml")
	check(t, err)
	kept, err := b.Encode()
	check(t, err)
	var before, after map[string]any
	check(t, yaml.Unmarshal(read(t, samples+"baseline.yaml"), &before))
	check(t, yaml.Unmarshal(kept, &after))
	// An update writes today's format.
	delete(before, "format")
	testenv.Whole(t, "the baseline", marshal(t, before), marshal(t, after))
}

// The loader refuses a key that it does not know, so a scenario that loads has lost none.
func TestScenariosThatExploreAndReproWroteLoad(t *testing.T) {
	for _, name := range []string{"findings/go-lost-session-d989bb.yaml", "repro/server-ping.yaml"} {
		s, err := scenarios.Load(folders + name)
		check(t, err)
		if len(s.Faults) == 0 {
			t.Errorf("%s has lost its faults", name)
		}
	}
}

func TestAComparisonOpensWhole(t *testing.T) {
	for _, path := range []string{samples + "comparison.json", folders + "compare/comparison.json"} {
		var c reports.Comparison
		check(t, json.Unmarshal(read(t, path), &c))
		testenv.Whole(t, path, read(t, path), c.JSON())
	}
}

// Only users' programs read history.json, so the same history must still be written with all that they found in it.
func TestAHistoryIsStillWrittenWhole(t *testing.T) {
	stored := read(t, folders+"history/history.json")
	var file struct {
		Adapter  string
		Releases []struct {
			Client string
			Notes  []string
		}
		Changes []struct {
			reports.Change
			Before                string `json:"before"`
			After                 string `json:"after"`
			BeforeCell, AfterCell *reports.Side
		}
	}
	check(t, json.Unmarshal(stored, &file))
	history := reports.History{Adapter: file.Adapter}
	for _, release := range file.Releases {
		comparison := reports.Comparison{Notes: release.Notes}
		for _, c := range file.Changes {
			if c.After == release.Client {
				c.Change.Before, c.Change.After = c.BeforeCell, c.AfterCell
				comparison.Changes = append(comparison.Changes, c.Change)
			}
		}
		history.Releases = append(history.Releases,
			reports.Release{Client: release.Client, Results: &results.Results{}, Comparisons: []reports.Comparison{comparison}})
	}
	testenv.Whole(t, "history.json", stored, history.JSON())
}
