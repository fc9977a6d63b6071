package files

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Replace writes a file whatever it held, and creates its folder.
func Replace(path string, data []byte) error {
	return Update(path, func() ([]byte, error) { return data, nil })
}

// Update replaces a file with what next returns. No other writer comes in between, so next may read the file first.
func Update(path string, next func() ([]byte, error)) error {
	return replace(path, func() (Content, error) {
		data, err := next()
		return Bytes(data), err
	})
}

func replace(path string, next func() (Content, error)) error {
	t, err := targetAt(path)
	if err != nil {
		return err
	}
	if t.isStream() {
		content, err := next()
		if err != nil {
			return err
		}
		return t.append(content)
	}
	path = followLinks(path)
	l, err := waitForLock(context.Background(), beside(path, "lock"))
	if err != nil {
		return err
	}
	defer l.release()
	content, err := next()
	if err != nil {
		return err
	}
	// The name is always the same, so what a kill leaves goes with the next write.
	draft := beside(path, "new")
	_ = os.Remove(draft)
	err = t.draft(draft, content, io.Discard)
	if err == nil {
		err = atomic.ReplaceFile(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// beside names a hidden file next to another, whose own name may be as long as a name can be.
func beside(path, kind string) string {
	dir, name := filepath.Split(path)
	return fmt.Sprintf("%s%s-%.4x.%s", dir, ownFolder, sha256.Sum256([]byte(name)), kind)
}

// Append adds to a file in one write, which keeps it apart from what other processes add.
func Append(path string, data []byte) error {
	t, err := targetAt(path)
	if err != nil {
		return err
	}
	return t.append(Bytes(data))
}

// CheckContent refuses a file that holds something which ours does not know.
func CheckContent(path string, ours func([]byte) bool) error {
	data, err := Read(path)
	if err == nil && len(data) > 0 && !ours(data) {
		return &Refusal{path, notOurs}
	}
	return err
}

// CheckPlace finds out before the work whether a file can be written, and creates its folder.
func CheckPlace(path string) error {
	t, err := targetAt(path)
	if err != nil || t.isStream() {
		return err
	}
	l, err := waitForLock(context.Background(), beside(followLinks(path), "lock"))
	if err != nil {
		return fmt.Errorf("%s cannot be written: %w", path, err)
	}
	l.release()
	return nil
}
