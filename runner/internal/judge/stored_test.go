package judge

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// stored is a real SDK's run of a scenario, and the cell that it must be judged as.
// go test ./runner -run TestRecord -record writes the files.
type stored struct {
	Scenario    string
	Observation *Observation
	Cell        json.RawMessage
}

func load(t *testing.T, path string) (stored, *scenarios.Scenario) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var s stored
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err := decoder.Decode(&s); err != nil {
		t.Fatal(err)
	}
	scenario, err := scenarios.Parse("stored", []byte(s.Scenario))
	if err != nil {
		t.Fatal(err)
	}
	return s, scenario
}

func TestStoredObservationsGetTheirVerdicts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.json")
	verdicts := map[results.Verdict]bool{}
	for _, path := range paths {
		s, scenario := load(t, path)
		cell := Cell(scenario, s.Observation)
		verdicts[cell.Verdict] = true
		if got, _ := json.Marshal(cell); !bytes.Equal(got, s.Cell) {
			t.Errorf("%s:\n got %s\nwant %s", path, got, s.Cell)
		}
	}
	if len(verdicts) < 5 {
		t.Errorf("the stored observations show only %v", verdicts)
	}
}

func TestWhatWasNotSeenWholeIsNeverJudged(t *testing.T) {
	for name, spoil := range map[string]func(*Observation){
		"the recording overflowed": func(o *Observation) { o.Recording.Overflowed = true },
		"the harness broke":        func(o *Observation) { o.Broke = "the harness broke" },
		"no fault fired": func(o *Observation) {
			o.Recording.Entries = slices.DeleteFunc(o.Recording.Entries, func(e recording.Entry) bool { return e.Type == results.EventFault })
		},
	} {
		s, scenario := load(t, "testdata/stream-cut.go@1.9.1.json")
		spoil(s.Observation)
		if cell := Cell(scenario, s.Observation); cell.Verdict != results.Inconclusive || cell.Recovery != "" {
			t.Errorf("when %s, the cell is %s with recovery %q", name, cell.Verdict, cell.Recovery)
		}
	}
}
