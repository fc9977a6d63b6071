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
	var found *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			if found == nil {
				d.add(1, 1, "the file is empty; a scenario needs at least a title")
			}
			return found
		case err != nil:
			d.explain(err, strings.Split(string(text), "\n"))
			return nil
		case document.Content[0].ShortTag() == tagNull:
			// A closing "---" begins an empty document.
		case found != nil:
			d.add(document.Line, document.Column, "a second document begins here; a file holds one scenario")
			return nil
		default:
			found = document.Content[0]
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
	// In a flow collection the brace of an expansion ends a plain scalar.
	bareExpansion = regexp.MustCompile(`^(?:[^"'#]|"(?:[^"\\]|\\.)*"|'[^']*')*?(\$\{[^}\s]*\})`)
	oddSpace      = regexp.MustCompile(`^[- ]*(?:[\w-]+:)?\x{a0}`)
	unknownAnchor = regexp.MustCompile(`^unknown anchor '(.*)' referenced`)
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
	for i := range lines {
		offset, advice := pasted(lines[i])
		if advice == "" && i+1 >= line {
			offset, advice = culprit(cause, lines[i])
		}
		if advice != "" {
			d.add(i+1, utf8.RuneCountInString(lines[i][:offset])+1, advice)
			return
		}
	}
	indent := len(lines[line-1]) - len(strings.TrimLeft(lines[line-1], " "))
	d.add(line, indent+1, "not valid YAML: "+cause+usualCure(cause))
}

// culprit looks in one line for a common slip that gives this cause.
func culprit(cause, line string) (offset int, advice string) {
	switch anchor := unknownAnchor.FindStringSubmatch(cause); {
	case anchor != nil:
		if at := strings.Index(line, "*"+anchor[1]); at >= 0 {
			return at, "no anchor above is named " + Quote(anchor[1]) + "; quote text that starts with *"
		}
	case strings.Contains(cause, "expected ','"):
		if at := bareExpansion.FindStringSubmatchIndex(line); at != nil {
			return at[2], "YAML reads the braces of an expansion as its own, so quote it: " + Quote(line[at[2]:at[3]])
		}
	case strings.Contains(cause, "tab character") || strings.Contains(cause, "cannot start any token"):
		if rest := strings.TrimLeft(line, " "); strings.HasPrefix(rest, "\t") {
			return len(line) - len(rest), "YAML does not allow a tab here; indent with spaces"
		}
	}
	return 0, ""
}

// pasted finds what a page or an editor left in the text. It is the likely cause of an error near it.
func pasted(line string) (offset int, advice string) {
	rest := strings.TrimLeft(line, " \t")
	switch space := oddSpace.FindStringIndex(line); {
	case strings.HasPrefix(line, "```"):
		return 0, "this is a Markdown fence; keep only what is between the fences"
	case strings.HasPrefix(rest, "// ") || strings.HasPrefix(rest, "/* "):
		return len(line) - len(rest), "JSON has no comments, and those of YAML begin with #"
	case space != nil:
		return space[1] - len("\u00a0"), "this is a no-break space; type an ordinary one"
	}
	return 0, ""
}

func usualCure(cause string) string {
	switch {
	case strings.Contains(cause, "mapping values are not allowed"):
		return `; quote text that holds ": ", and check the indentation`
	case strings.Contains(cause, "expected key") || strings.Contains(cause, "expected '-'"):
		return "; check the indentation and quotes of the block that begins here"
	case strings.Contains(cause, "unknown escape"):
		return "; write a backslash twice, or use single quotes"
	}
	return ""
}
