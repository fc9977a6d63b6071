package harness

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/subject"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

func TestWhatARealHarnessSaidAndHeardInProtocol1IsKeptWhole(t *testing.T) {
	stored := testenv.Archive(t, "testdata/protocol-1.txtar")
	for name, parse := range map[string]func([]byte) (any, error){
		"hello": func(text []byte) (any, error) { return parseHello(text, "1.9.1") },
		"lines": func(text []byte) (any, error) { return parseLine(text) },
		"orders": func(text []byte) (any, error) {
			var order subject.Order
			err := json.Unmarshal(text, &order)
			return order, err
		},
	} {
		if len(stored[name]) == 0 {
			t.Errorf("the sample has no %s", name)
		}
		for text := range bytes.Lines(stored[name]) {
			parsed, err := parse(text)
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			kept, err := json.Marshal(parsed)
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			testenv.Whole(t, string(text), text, kept)
		}
	}
}
