package results_test

import (
	"bytes"
	"reflect"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/results"
)

func FuzzJournal(f *testing.F) {
	f.Add([]byte(`{"begin":{"format":1,"cells":[]}}
{"client":{"id":"go@1.0.0"}}
{"cell":{"scenario":"a","client":"go@1.0.0","transport":"http","revision":"2025-11-25","verdict":"pass"}}
{"cell":{"scen`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := results.DecodeJournal(data); err == nil && !r.Partial {
			t.Error("a journal's results must be partial")
		}
	})
}

func FuzzTranscript(f *testing.F) {
	f.Add([]byte(`{"at":1.5,"type":"receive","headers":{"Accept":"*/*"},"text":"{}"}` + "\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := results.ReadTranscript(bytes.NewReader(data))
		if err != nil {
			return
		}
		encoded, _ := first.Encode()
		second, err := results.ReadTranscript(bytes.NewReader(encoded))
		if again, _ := second.Encode(); err != nil || !reflect.DeepEqual(again, encoded) {
			t.Errorf("%q does not survive being stored: %v", data, err)
		}
	})
}
