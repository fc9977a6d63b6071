// Package files reads files as people save them, and is the one writer of the program's output. It replaces or removes
// only what the program wrote and nobody has edited since, and a kill at any moment leaves each file whole.
//
// A file that the user names goes through Replace, Update or Append. A folder that the user names goes through Check
// and Write, or a Folder, and keeps a record of what was written there.
package files

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text turns a file's bytes into UTF-8 by its byte order mark, if it has one.
func Text(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}
