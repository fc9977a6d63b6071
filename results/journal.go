package results

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// JournalPath is where an unfinished run keeps its journal, relative to the folder that its results will go to.
const JournalPath = "unfinished/journal.jsonl"

// JournalEntry is one line of a journal. Exactly one field is set, and Begin is that of the first line.
type JournalEntry struct {
	Begin  *Results `json:"begin,omitempty"`
	Client *Client  `json:"client,omitempty"`
	Cell   *Cell    `json:"cell,omitempty"`
}

// DecodeJournal reads what a run had finished, as partial results. A last line that was cut off is passed over.
func DecodeJournal(data []byte) (*Results, error) {
	var r *Results
	number := 0
	for line := range bytes.Lines(data[:bytes.LastIndexByte(data, '\n')+1]) {
		number++
		var entry JournalEntry
		switch err := json.Unmarshal(line, &entry); {
		case err != nil:
			return nil, fmt.Errorf("line %d of the journal is damaged: %w", number, err)
		case r == nil && entry.Begin != nil:
			r = entry.Begin
		case r == nil:
			return nil, errors.New("this is not a journal of mcp-matrix")
		case entry.Client != nil:
			// A client that is entered again was built anew, and starts over.
			r.Cells = slices.DeleteFunc(r.Cells, func(c Cell) bool { return c.Client == entry.Client.ID })
			r.Clients = append(slices.DeleteFunc(r.Clients, func(c Client) bool { return c.ID == entry.Client.ID }), *entry.Client)
		case entry.Cell != nil:
			r.Cells = append(r.Cells, *entry.Cell)
		}
	}
	if r == nil {
		return nil, errors.New("the journal is empty")
	}
	r.Partial = true
	// Going through the stored form applies its checks, that of the format's version among them.
	encoded, err := r.Encode()
	if err != nil {
		return nil, err
	}
	return Decode(encoded)
}
