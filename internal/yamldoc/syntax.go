package yamldoc

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// syntax returns the file's one document, or nil after a mistake.
func (d *Document) syntax(text []byte) *yaml.Node {
	if utf8.Valid(text) && json.Valid(text) {
		return readJSON(text)
	}
	if !d.checkCharacters(text) {
		return nil
	}
	// yaml.v3 reads most of YAML 1.2, but refuses a file that says so.
	text = versionDirective.ReplaceAll(text, []byte("%YAML 1.1"))
	// It also misplaces comments in a file with Windows line ends.
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	var found *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			if found == nil {
				d.add(1, 1, "the file is empty")
			}
			return found
		case err != nil:
			d.explain(err, strings.Split(string(text), "\n"))
			return nil
		case document.Content[0].ShortTag() == tagNull:
			// A closing "---" begins an empty document.
		case found != nil:
			d.add(document.Line, document.Column, "a second document begins here; the file can hold only one")
			return nil
		default:
			found, d.outerComments = document.Content[0], [2]string{document.HeadComment, document.FootComment}
		}
	}
}

// checkCharacters gives a place to what the YAML parser would refuse without one.
func (d *Document) checkCharacters(text []byte) bool {
	line, column := 1, 1
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		switch {
		case r == 0 || (r == utf8.RuneError && size == 1):
			d.add(line, column, "the file is not UTF-8 text; save it as UTF-8, or as UTF-16 with a byte order mark")
			return false
		case r == '\n':
			line, column = line+1, 0
		case unicode.IsControl(r) && r != '\t' && r != '\r':
			d.add(line, column, fmt.Sprintf(`a control character; write it as \u%04x inside double quotes`, r))
			return false
		}
		text, column = text[size:], column+1
	}
	return true
}

var (
	versionDirective = regexp.MustCompile(`^%YAML 1\.2`)
	syntaxError      = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)
	// yaml.v3 counts lines from 0 in these errors, and from 1 in the rest.
	countsFromZero = regexp.MustCompile(`^did not find expected (key|node content|'-'|','|<)`)
)

// explain places a syntax error. The parser gives only a line, often the one where the enclosing collection begins.
func (d *Document) explain(err error, lines []string) {
	line, cause := 0, err.Error()
	if parts := syntaxError.FindStringSubmatch(cause); parts != nil {
		line, _ = strconv.Atoi(parts[1])
		cause = parts[2]
	}
	if line == 0 || countsFromZero.MatchString(cause) {
		line++
	}
	line = min(line, len(lines))
	indent := len(lines[line-1]) - len(strings.TrimLeft(lines[line-1], " "))
	d.add(line, indent+1, "not valid YAML: "+cause)
}
