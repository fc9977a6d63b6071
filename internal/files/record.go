package files

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"hash"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// ownFolder lies in each output folder. It holds the record, and the lock and the drafts while a write lasts.
const ownFolder = ".mcp-matrix"

const recordHeading = "# The files that mcp-matrix wrote. It replaces or removes one only while it has a digest listed here.\n"

// record gives the digests that each of our files may have: two while it is being replaced, and else one.
type record map[string][]string

func recordPath(dir string) string { return filepath.Join(dir, ownFolder, "written") }

// readRecord passes over what is no entry, such as a line that a kill cut off, or the marks of a merge conflict.
func readRecord(dir string) (record, error) {
	data, err := Read(recordPath(dir))
	r := record{}
	for line := range strings.Lines(string(data)) {
		var digest, name string
		if _, err := fmt.Sscanf(line, "%s %q", &digest, &name); err == nil {
			r[name] = append(r[name], digest)
		}
	}
	return r, err
}

func (r record) encode() (lines []byte) {
	for _, name := range slices.Sorted(maps.Keys(r)) {
		for _, digest := range r[name] {
			lines = fmt.Appendf(lines, "%s %q\n", digest, name)
		}
	}
	return lines
}

// digester leaves out carriage returns, which git may add on a checkout.
type digester struct{ sum hash.Hash }

func newDigester() digester { return digester{sha256.New()} }

func (d digester) Write(data []byte) (int, error) {
	for part := range bytes.SplitSeq(data, []byte("\r")) {
		d.sum.Write(part)
	}
	return len(data), nil
}

func (d digester) String() string { return fmt.Sprintf("%.16x", d.sum.Sum(nil)) }

func digestOf(path string) (string, error) {
	d := newDigester()
	err := CopyOf(path).Write(d)
	return d.String(), err
}
