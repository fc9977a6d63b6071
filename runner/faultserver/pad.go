package faultserver

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
)

// Padding is neither encoded nor parsed. The time that would take on a busy machine comes out of the client's
// deadline, and would be put down to the client.

// encodePadded encodes a reply, with its text content grown until the whole has at least this size.
func encodePadded(doc any, size int) ([]byte, error) {
	plain := jsondoc.Encode(doc)
	if size == 0 {
		return plain, nil
	}
	for _, pointer := range []string{"/result/content/0/text", "/result/contents/0/text", "/result/messages/0/content/text"} {
		text, found := jsondoc.Get(doc, pointer)
		if !found {
			continue
		}
		// The byte 0xff cannot be in parsed JSON, so it marks the place.
		marked, err := jsondoc.Set(doc, pointer, jsondoc.Text(text)+"\xff")
		before, after, _ := bytes.Cut(jsondoc.Encode(marked), []byte{0xff})
		padded := bytes.Repeat([]byte{'x'}, max(size, len(before)+len(after)))
		copy(padded, before)
		copy(padded[len(padded)-len(after):], after)
		return padded, err
	}
	return nil, errors.New("pad: the reply has no text content")
}

// withoutPadding shortens a message's padding to what its fingerprint needs.
func withoutPadding(message []byte) []byte {
	run := []byte(strings.Repeat("x", 1024))
	start := bytes.Index(message, run)
	if start < 0 {
		return message
	}
	return slices.Concat(message[:start], message[bytes.LastIndex(message, run):])
}
