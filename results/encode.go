package results

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
)

// Encode renders results.json. The order is stable and each cell has a line, so that two runs diff well.
func (r *Results) Encode() ([]byte, error) {
	var compact bytes.Buffer
	encoder := json.NewEncoder(&compact)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r.normalized()); err != nil {
		return nil, err
	}
	return breakLines(compact.Bytes()), nil
}

// normalized is a copy in the file's order, with empty lists where JSON would say null.
func (r *Results) normalized() *Results {
	n := *r
	n.Format = Format
	n.Clients = append([]Client{}, r.Clients...)
	for i := range n.Clients {
		if n.Clients[i].Dependencies == nil {
			n.Clients[i].Dependencies = map[string]string{}
		}
	}
	n.NotRun = sorted(r.NotRun, func(a, b NotRun) int { return cmp.Compare(a.Client, b.Client) })
	n.Rules = sorted(r.Rules, func(a, b Rule) int { return cmp.Compare(a.ID, b.ID) })
	n.Scenarios = sorted(r.Scenarios, func(a, b Scenario) int { return cmp.Compare(a.ID, b.ID) })
	n.Cells = sorted(r.Cells, func(a, b Cell) int { return a.Compare(b.Key) })
	for i, cell := range n.Cells {
		n.Cells[i].Diagnostics = append([]Diagnostic{}, cell.Diagnostics...)
		n.Cells[i].Steps = append([]Step{}, cell.Steps...)
	}
	return &n
}

func sorted[T any](list []T, compare func(a, b T) int) []T {
	list = append([]T{}, list...)
	slices.SortStableFunc(list, compare)
	return list
}

// breakLines starts a line at each field of a compact JSON object, and at each object in a field's list.
func breakLines(compact []byte) []byte {
	const inDocument, inField = 1, 2
	var out []byte
	depth, quoted, escaped := 0, false, false
	for i, b := range compact {
		switch {
		case quoted:
			quoted, escaped = escaped || b != '"', !escaped && b == '\\'
		case b == '"':
			quoted = true
			if depth == inDocument && compact[i-1] != ':' {
				out = append(out, "\n "...)
			}
		case b == '{' || b == '[':
			if depth == inField {
				out = append(out, "\n  "...)
			}
			depth++
		case b == '}' || b == ']':
			depth--
			if depth == 0 {
				out = append(out, '\n')
			}
		}
		out = append(out, b)
	}
	return out
}
