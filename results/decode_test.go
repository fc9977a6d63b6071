package results_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// sample uses every field of format 1. Users store such files, so it is never edited.
func sample(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
}

func decode(t testing.TB, data []byte) *results.Results {
	t.Helper()
	r, err := results.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func encode(t testing.TB, r *results.Results) string {
	t.Helper()
	data, err := r.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestFormatOneLosesNothingHoweverItWasSaved(t *testing.T) {
	clean := sample(t)
	windows := bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n"))
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(windows)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(clean)
	for name, saved := range map[string][]byte{
		"clean": clean, "UTF-8 with a mark": append([]byte("\ufeff"), windows...), "UTF-16LE": little, "UTF-16BE": big,
		"with a later field": bytes.Replace(clean, []byte(`"partial"`), []byte(`"later":[1],"partial"`), 1),
	} {
		if got := encode(t, decode(t, saved)); got != string(clean) {
			t.Errorf("%s came back as:\n%s", name, got)
		}
	}
}

func TestEncodeSortsACopyAndWritesEmptyLists(t *testing.T) {
	r := decode(t, sample(t))
	slices.Reverse(r.Cells)
	slices.Reverse(r.Scenarios)
	r.Cells[1].Steps, r.Cells[1].Diagnostics, r.Clients[1].Dependencies = nil, nil, nil
	if got := encode(t, r); got != string(sample(t)) {
		t.Errorf("got:\n%s", got)
	}
	if r.Cells[0].Client != "python@2.2.0" || r.Cells[1].Steps != nil || r.Clients[1].Dependencies != nil {
		t.Error("Encode changed its receiver")
	}
	if empty := encode(t, &results.Results{}); strings.Contains(empty, "null") || decode(t, []byte(empty)).Format != results.Format {
		t.Errorf("empty results are:\n%s", empty)
	}
}

func TestDecodeNamesTheCause(t *testing.T) {
	edited := func(from, to string) string { return strings.Replace(string(sample(t)), from, to, 1) }
	for _, c := range []struct{ file, want string }{
		{"", "empty"},
		{`{"format":2,"cells":"another shape"}`, "format 2, newer than format 1"},
		{"# MCP client compatibility\n", "not a results file: line 1"},
		{`[1]`, `not a results file: it has no "format"`},
		{`{"name":"a scenario"}`, `not a results file: it has no "format"`},
		{`{"format":1,"changes":[]}`, `not a results file: it has no "cells"`},
		{string(sample(t)) + "{}", "not a results file: line 22"},
		{edited(`"seconds":1.5`, `"seconds":"1.5"`), `line 20: "timing.seconds" cannot be a JSON string`},
		{edited(`"verdict":"fail"`, `"verdict":"FAIL"`), `unknown verdict "FAIL": it must be one of [fail warn`},
		{edited(`"verdict":"warn"`, `"verdict":""`), `unknown verdict ""`},
		{edited(`"transport":"http"`, `"transport":"sse"`), `unknown transport "sse"`},
		{edited(`"revision":"2025-11-25"`, `"revision":"2024"`), `unknown revision "2024"`},
		{edited(`"outcome":"timeout"`, `"outcome":"late"`), `unknown outcome "late"`},
		{edited(`"new-client"`, `"dead"`), `unknown recovery "dead"`},
		{edited(`"channel":"log"`, `"channel":"\u001b[2J"`), `unknown channel "\x1b[2J"`},
		{edited(`"level":"must"`, `"level":"shall"`), `unknown level "shall"`},
		{edited(`"2025-11-25":"must"`, `"2025-11-25":"shall"`), `rule "answer-ping": unknown level`},
		{edited(`"scenario":"control"`, `"scenario":"server-ping"`), `two results for cell "server-ping on go@1.9.1, stdio, 2025-11-25"`},
		{edited(`"scenario":"control"`, `"scenario":""`), "needs a scenario"},
		{edited(`"index":1`, `"index":3`), "no shard 3/2"},
	} {
		if _, err := results.Decode([]byte(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("want %q, got %v", c.want, err)
		}
	}
}

func TestAFileCutAnywhereSaysSo(t *testing.T) {
	whole := bytes.TrimSpace(sample(t))
	for length := range len(whole) {
		if _, err := results.Decode(whole[:length]); err == nil || !strings.Contains(err.Error(), "cut off") {
			t.Fatalf("cut at %d: %v", length, err)
		}
	}
}

func TestReadTakesAFileOrItsFolder(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "results.json")
	if _, err := results.Read(dir); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("an empty folder gave %v", err)
	}
	if err := os.WriteFile(path, sample(t), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, given := range []string{dir, path} {
		if r, err := results.Read(given); err != nil || len(r.Cells) != 3 {
			t.Errorf("%s: %v", given, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample(f))
	f.Add([]byte(`{"format":1,"cells":[]}`))
	f.Add([]byte("\xff\xfe{\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := results.Decode(data)
		if err != nil {
			return
		}
		once := encode(t, r)
		if twice := encode(t, decode(t, []byte(once))); twice != once {
			t.Errorf("encoding is not stable:\n%s\n%s", once, twice)
		}
	})
}
