package files_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
)

const writers = 16

func TestUpdatesAtOnceLoseNothingAndLeaveNothing(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, strings.Repeat("n", 255))
	var group errgroup.Group
	for range writers {
		group.Go(func() error {
			return files.Update(path, func() ([]byte, error) {
				data, err := files.Read(path)
				return append(data, 'x'), err
			})
		})
	}
	err := group.Wait()
	data, _ := os.ReadFile(path)
	if left, _ := os.ReadDir(dir); err != nil || len(data) != writers || len(left) != 1 {
		t.Errorf("the file holds %q and the folder %v: %v", data, left, err)
	}
}

func TestWritersThatShareAFolderAreAllRecorded(t *testing.T) {
	dir := t.TempDir()
	var group errgroup.Group
	for i := range writers {
		group.Go(func() error {
			name := fmt.Sprintf("a \"%d\" [é].txt", i)
			return errors.Join(files.Check(t.Context(), dir, files.Exactly(name)),
				files.Write(t.Context(), dir, map[string]files.Content{name: files.Bytes([]byte(name))}))
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	before, _ := os.ReadDir(dir)
	err := files.Write(t.Context(), dir, nil, "*")
	if after, _ := os.ReadDir(dir); err != nil || len(before) != writers+1 || len(after) != 0 {
		t.Errorf("the folder held %v, and holds %v: %v", before, after, err)
	}
}

func TestAWriteThatStopsChangesNoFile(t *testing.T) {
	for _, name := range []string{"failure", "interrupt", "edit"} {
		dir, old := t.TempDir(), files.Bytes([]byte("old"))
		if err := files.Write(t.Context(), dir, map[string]files.Content{"a": old, "b": old, "stale": old}); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		stopping := files.Content{Write: func(io.Writer) error {
			switch name {
			case "failure":
				return io.ErrShortWrite
			case "edit":
				return os.WriteFile(filepath.Join(dir, "b"), []byte("mine"), 0o666)
			}
			cancel()
			return nil
		}}
		err := files.Write(ctx, dir, map[string]files.Content{"a": files.Bytes([]byte("new")), "b": stopping}, "*")
		cancel()
		a, _ := os.ReadFile(filepath.Join(dir, "a"))
		if err == nil || string(a) != "old" || !files.Wrote(filepath.Join(dir, "stale")) {
			t.Errorf("%s: a holds %q, or the stale file is gone: %v", name, a, err)
		}
	}
}

func TestAUsersFileWithTheSameContentStaysTheUsers(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a")
	err := errors.Join(os.WriteFile(path, []byte("same"), 0o666),
		files.Write(t.Context(), dir, map[string]files.Content{"a": files.Bytes([]byte("same"))}))
	if err != nil || files.Wrote(path) {
		t.Errorf("the file was refused, or is taken for ours: %v", err)
	}
}
