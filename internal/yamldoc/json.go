package yamldoc

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// jsonReader builds the YAML parser's tree from valid JSON. That parser refuses some of it, such as "\/" and the
// surrogate pairs that Python writes.
type jsonReader struct {
	text         []byte
	decoder      *json.Decoder
	offset       int
	line, column int
}

func readJSON(text []byte) *yaml.Node {
	r := jsonReader{text: text, decoder: json.NewDecoder(bytes.NewReader(text)), line: 1, column: 1}
	r.decoder.UseNumber()
	return r.value()
}

func (r *jsonReader) value() *yaml.Node {
	r.advance()
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: r.line, Column: r.column}
	token, _ := r.decoder.Token() // The text is valid.
	switch token := token.(type) {
	case json.Delim:
		node.Kind = yaml.SequenceNode
		if token == '{' {
			node.Kind = yaml.MappingNode
		}
		for r.decoder.More() {
			node.Content = append(node.Content, r.value())
		}
		_, _ = r.decoder.Token()
	case string:
		node.Value, node.Style = token, yaml.DoubleQuotedStyle
	case nil:
		node.Value = "null"
	default:
		node.Value = fmt.Sprint(token)
	}
	return node
}

// advance moves line and column to the start of the next value.
func (r *jsonReader) advance() {
	for end := int(r.decoder.InputOffset()); r.offset < len(r.text); {
		c, size := utf8.DecodeRune(r.text[r.offset:])
		if r.offset >= end && !strings.ContainsRune(" \t\r\n,:", c) {
			return
		}
		if r.offset, r.column = r.offset+size, r.column+1; c == '\n' {
			r.line, r.column = r.line+1, 1
		}
	}
}
