package results

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read reads a results file, or the results.json in a folder.
func Read(path string) (*Results, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = fileIn(path)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	decode := Decode
	if filepath.Base(path) == filepath.Base(JournalPath) {
		decode = DecodeJournal
	}
	r, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// Decode reads results of this format or an older one. It ignores fields that it does not know.
func Decode(data []byte) (*Results, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	if err := checkFormat(text); err != nil {
		return nil, err
	}
	var r Results
	if err := json.Unmarshal(text, &r); err != nil {
		return nil, explain(text, err)
	}
	if r.Cells == nil {
		return nil, errors.New(`not a results file: it has no "cells" list`)
	}
	if err := r.validate(); err != nil {
		return nil, fmt.Errorf("invalid results: %w", err)
	}
	return &r, nil
}

// checkFormat looks at the format alone, since a newer one may give any other field a new shape.
func checkFormat(text []byte) error {
	var head struct {
		Format int `json:"format"`
	}
	err := json.NewDecoder(bytes.NewReader(text)).Decode(&head)
	var wrongType *json.UnmarshalTypeError
	switch {
	case err != nil && !errors.As(err, &wrongType):
		return explain(text, err)
	case head.Format < 1:
		return errors.New(`not a results file: it has no "format" number; "mcp-matrix run --out DIR" writes DIR/results.json`)
	case head.Format > Format:
		return fmt.Errorf("the results are in format %d, newer than format %d that this release reads: upgrade mcp-matrix", head.Format, Format)
	}
	return nil
}

func explain(text []byte, err error) error {
	line := func(offset int64) int {
		return 1 + bytes.Count(text[:min(offset, int64(len(text)))], []byte("\n"))
	}
	var syntax *json.SyntaxError
	var wrongType *json.UnmarshalTypeError
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("the file is empty: it was cut off, or never written")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("the file is cut off: its JSON ends unfinished on line %d", line(int64(len(text))))
	case errors.As(err, &syntax):
		return fmt.Errorf("not a results file: line %d is not valid JSON: %w", line(max(syntax.Offset-1, 0)), err)
	case errors.As(err, &wrongType):
		return fmt.Errorf("invalid results: line %d: %q cannot be a JSON %s", line(wrongType.Offset), wrongType.Field, wrongType.Value)
	}
	return fmt.Errorf("invalid results: %w", err)
}

// fileIn picks a folder's results; where no run has finished, the journal of the one that began.
func fileIn(dir string) string {
	for _, name := range []string{"results.json", JournalPath, filepath.Base(JournalPath)} {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return filepath.Join(dir, name)
		}
	}
	return filepath.Join(dir, "results.json")
}
