// Package escape keeps outside text, such as an SDK's error message, from becoming markup or a command.
package escape

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/prose"
)

// Line folds text onto one line and spells out what would be invisible or steer a terminal.
func Line(s string) string { return prose.Visible(strings.Join(strings.Fields(s), " ")) }

var (
	// Beyond CommonMark: GitHub's strikethrough, maths, emoji names and bare links.
	markdownInline = regexp.MustCompile("[\\\\`*_\\[\\]~$]|:[\\w/+-]|@[A-Za-z]|(?i:www\\.)")
	markdownBlock  = regexp.MustCompile(`^(\d*)([-+=.)])( |$|[-=])`)
	markdownHTML   = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "|", "&#124;", "#", `&#35;`)
	backticks      = regexp.MustCompile("`+")
)

// Markdown is text for a paragraph, a heading, a list item or a table cell.
func Markdown(s string) string {
	s = markdownInline.ReplaceAllStringFunc(markdownHTML.Replace(Line(s)), func(match string) string {
		if www, found := strings.CutSuffix(match, "."); found {
			return www + `\.`
		}
		return `\` + strings.ReplaceAll(match, ":_", `:\_`)
	})
	return markdownBlock.ReplaceAllString(s, `$1\$2$3`)
}

// Code is a Markdown code span, in which GitHub also leaves @names and #numbers alone.
// In a table, its pipes are left to the table's writer.
func Code(s string) string {
	s = prose.Visible(s)
	if s == "" {
		return ""
	}
	fence := fenceFor(s, 1)
	if strings.Trim(s, "` ") != s {
		s = " " + s + " "
	}
	return fence + s + fence
}

// Fenced is a Markdown code block.
func Fenced(language string, lines ...string) string {
	var body strings.Builder
	for _, line := range lines {
		body.WriteString(prose.Visible(line) + "\n")
	}
	fence := fenceFor(body.String(), 3)
	return fence + language + "\n" + body.String() + fence
}

func fenceFor(s string, length int) string {
	for _, run := range backticks.FindAllString(s, -1) {
		length = max(length, len(run)+1)
	}
	return strings.Repeat("`", length)
}

var linkUnsafe = regexp.MustCompile(`[^\w\-.~:/?#@!&+,;=%]`)

// WebLink makes an address safe in a Markdown link or an attribute. It is empty unless that is http or https.
func WebLink(address string) string {
	if u, err := url.Parse(address); err != nil || u.Host == "" || (u.Scheme != "https" && u.Scheme != "http") {
		return ""
	}
	return linkUnsafe.ReplaceAllStringFunc(address, func(char string) string { return eachByte("%%%02X", char) })
}

var mermaidUnsafe = regexp.MustCompile(`[^\pL\pN ,.:_/=()?!@…·-]`)

// Mermaid is the text of a message or a note in a sequence diagram.
func Mermaid(s string) string {
	return mermaidUnsafe.ReplaceAllStringFunc(Line(s), func(char string) string {
		return fmt.Sprintf("#%d;", []rune(char)[0])
	})
}

var (
	shellPlain  = regexp.MustCompile(`^[\w@%+:,./-][\w@%+=:,./-]*$`)
	shellUnsafe = regexp.MustCompile(`[^ -&(-\[\]-~]`)
)

// Shell is one word of a POSIX shell's command line.
func Shell(word string) string {
	switch {
	case shellPlain.MatchString(word):
		return word
	case prose.Visible(word) == word:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return "$'" + shellUnsafe.ReplaceAllStringFunc(word, func(char string) string { return eachByte(`\%03o`, char) }) + "'"
}

var fileUnsafe = regexp.MustCompile(`^\.|[^\w@.+-]`)

// FileName is a name that is safe in any folder and in a relative link.
func FileName(s string) string {
	const longest = 200
	name := fileUnsafe.ReplaceAllStringFunc(s, func(char string) string { return eachByte("_%02x", char) })
	if len(name) > longest {
		return fmt.Sprintf("%.*s-%.8x", longest, name, sha256.Sum256([]byte(s)))
	}
	return name
}

func eachByte(format, s string) string {
	var out strings.Builder
	for _, b := range []byte(s) {
		fmt.Fprintf(&out, format, b)
	}
	return out.String()
}
