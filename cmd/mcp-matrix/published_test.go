package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/internal/publish"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func textFilesIn(t *testing.T, dir string) map[string]string {
	t.Helper()
	texts := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		texts[name] = strings.ReplaceAll(string(data), "\r\n", "\n")
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

// A copy that has lost its hidden files is like a folder of 0.1.0.
func TestThePublishedReportOf010IsKnownWithoutItsRecord(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "0.1.0"), os.DirFS("../../docs/compatibility/0.1.0")); err != nil {
		t.Fatal(err)
	}
	if err := files.Check(t.Context(), dir, "0.1.0/*.*", "0.1.0/*/*"); err != nil {
		t.Error(err)
	}
}

// No figure in the committed report can be typed by hand, or outlive a change to how reports are rendered.
func TestThePublishedReportIsWhatItsResultsRender(t *testing.T) {
	const published = "../../docs/compatibility"
	const cure = "go run ./cmd/mcp-matrix report docs/compatibility/" + version + " --publish docs/compatibility"
	if _, err := os.Stat(filepath.Join(published, version)); err != nil {
		testenv.Missing(t, "no report is published for "+version+"; make docs writes it")
	}
	r, err := results.Read(filepath.Join(published, version))
	if err != nil {
		t.Fatal(err)
	}
	again := t.TempDir()
	if err := os.CopyFS(again, os.DirFS(published)); err != nil {
		t.Fatal(err)
	}
	if err := os.RemoveAll(filepath.Join(again, version)); err != nil {
		t.Fatal(err)
	}
	if _, err := publish.Report(t.Context(), again, r, version); err != nil {
		t.Fatal(err)
	}
	committed, size := textFilesIn(t, published), 0
	for name, want := range textFilesIn(t, again) {
		if committed[name] != want {
			t.Errorf("%s is not what the results render; to render it again: %s", name, cure)
		}
		if delete(committed, name); strings.HasPrefix(name, version+"/") {
			size += len(want)
		}
	}
	for name := range committed {
		t.Errorf("%s is not rendered from the results", name)
	}
	if size > publish.Budget {
		t.Errorf("the folder has %d bytes, and must stay under 3 MB", size)
	}
}
