// Package files reads files as people save them, and replaces them without a moment in which they are half written.
package files

import (
	"bytes"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text turns a file's bytes into UTF-8 by its byte order mark, if it has one.
func Text(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}

// Replace writes a file atomically, and creates its folder.
func Replace(path string, data []byte) error { return replaceFrom(path, bytes.NewReader(data)) }

// ReplaceWith is Replace for contents that are too large to hold.
func ReplaceWith(path string, write func(io.Writer) error) error {
	contents, w := io.Pipe()
	defer func() { _ = contents.Close() }()
	go func() { w.CloseWithError(write(w)) }()
	return replaceFrom(path, contents)
}

func replaceFrom(path string, contents io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	_, missing := os.Stat(path)
	if err := atomic.WriteFile(path, contents); err != nil || missing == nil {
		return err
	}
	// A new file would keep the temporary one's private mode.
	return os.Chmod(path, 0o644)
}
