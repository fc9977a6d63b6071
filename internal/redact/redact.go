// Package redact keeps secrets out of everything that mcp-matrix writes. Each secret gets a stand-in of its own, such
// as redacted-1, so that a reader can still see where the same value came back.
package redact

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

const (
	standInPrefix = "redacted-"
	// Any pieceLength bytes of a secret count as the secret, since SDKs and transcripts cut long text short.
	pieceLength = 8
	// A secret shorter than wordLength is hidden only where it stands as a word, and one shorter than leastLength
	// only in its header. Either would otherwise match ordinary text by chance.
	wordLength  = 6
	leastLength = 4
)

// Redactor replaces the secrets that it has been given, and the logins in addresses. Its zero value is ready to use.
type Redactor struct {
	// Homes also replaces home folders with ~, for text that is meant for other people.
	Homes bool

	clientHeaders []string
	standIns      map[string]string
	// pieces and short map what is looked for in text to its stand-in.
	pieces map[string]string
	short  []shortSecret
}

type shortSecret struct{ text, standIn string }

// Add makes a value a secret, and returns its stand-in.
func (r *Redactor) Add(secret string) string {
	if secret == "" || strings.HasPrefix(secret, standInPrefix) {
		return secret
	}
	if standIn, known := r.standIns[secret]; known {
		return standIn
	}
	if r.standIns == nil {
		r.standIns, r.pieces = map[string]string{}, map[string]string{}
	}
	standIn := fmt.Sprint(standInPrefix, len(r.standIns)+1)
	r.standIns[secret] = standIn
	quoted, _ := json.Marshal(secret) // A string always encodes.
	for _, spelling := range slices.Compact([]string{secret, string(quoted[1 : len(quoted)-1]), url.QueryEscape(secret)}) {
		r.lookFor(spelling, standIn)
	}
	return standIn
}

func (r *Redactor) lookFor(text, standIn string) {
	// A transcript that is read back has stand-ins where the secrets were.
	if strings.HasPrefix(text, standInPrefix) {
		return
	}
	if len(text) >= leastLength && len(text) < pieceLength && !slices.Contains([]string{"true", "false", "null"}, text) {
		r.short = append(r.short, shortSecret{text, standIn})
	}
	for i := 0; i+pieceLength <= len(text); i++ {
		if piece := text[i : i+pieceLength]; r.pieces[piece] == "" {
			r.pieces[piece] = standIn
		}
	}
}

// Size grows with the memory that the secrets take. A caller that runs for long starts afresh when it is large.
func (r *Redactor) Size() int { return len(r.standIns) + len(r.pieces) }

var urlLogin = regexp.MustCompile(`(\bhttps?://)[^/\s@"]+@`)

// Text returns text without its secrets.
func (r *Redactor) Text(text string) string { return r.parts([]string{text})[0] }

// Piece is Text for a value that is known to be about a secret. If it is part of one, it becomes that one's stand-in.
func (r *Redactor) Piece(text string) string {
	for _, secret := range slices.Sorted(maps.Keys(r.standIns)) {
		if text == secret || (len(text) >= wordLength && strings.Contains(secret, text)) {
			return r.standIns[secret]
		}
	}
	return r.Text(text)
}

// parts redacts texts that follow each other in one stream, where a secret may begin in one and end in the next.
func (r *Redactor) parts(texts []string) []string {
	redacted := slices.Clone(texts)
	if len(r.standIns) > 0 {
		whole := strings.Join(texts, "")
		marks, from := r.mark(whole), 0
		for i, text := range texts {
			redacted[i] = replaceMarked(whole, marks, from, from+len(text))
			from += len(text)
		}
	}
	for i, text := range redacted {
		if strings.Contains(text, "@") {
			text = urlLogin.ReplaceAllString(text, "$1")
		}
		if r.Homes {
			text = hideHomes(text)
		}
		redacted[i] = text
	}
	return redacted
}

// mark gives each byte of a secret its stand-in. It is nil for text that holds none.
func (r *Redactor) mark(text string) []string {
	var marks []string
	set := func(from, to int, standIn string) {
		if marks == nil {
			marks = make([]string, len(text))
		}
		for i := from; i < to; i++ {
			marks[i] = standIn
		}
	}
	for _, secret := range r.short {
		for from := 0; ; from++ {
			found := strings.Index(text[from:], secret.text)
			if found < 0 {
				break
			}
			from += found
			if to := from + len(secret.text); len(secret.text) >= wordLength || isWord(text, from, to) {
				set(from, to, secret.standIn)
			}
		}
	}
	// Secrets often begin alike, so a run of overlapping pieces takes the stand-in of the secret that it equals.
	for from := 0; from+pieceLength <= len(text); from++ {
		standIn := r.pieces[text[from:from+pieceLength]]
		if standIn == "" {
			continue
		}
		to := from + pieceLength
		for to < len(text) && r.pieces[text[to+1-pieceLength:to+1]] != "" {
			to++
		}
		if exact, found := r.standIns[text[from:to]]; found {
			standIn = exact
		}
		set(from, to, standIn)
		from = to - pieceLength
	}
	return marks
}

func isWord(text string, from, to int) bool {
	alphanumeric := func(i int) bool {
		return i >= 0 && i < len(text) && (text[i]|0x20 >= 'a' && text[i]|0x20 <= 'z' || text[i] >= '0' && text[i] <= '9')
	}
	escaped := from >= 2 && text[from-2] == '\\'
	return (escaped || !alphanumeric(from-1)) && !alphanumeric(to)
}

func replaceMarked(text string, marks []string, from, to int) string {
	if marks == nil {
		return text[from:to]
	}
	var out strings.Builder
	for i := from; i < to; i++ {
		switch {
		case marks[i] == "":
			out.WriteByte(text[i])
		case i == 0 || marks[i-1] != marks[i]:
			out.WriteString(marks[i])
		}
	}
	// A piece may begin or end inside a character.
	return strings.ToValidUTF8(out.String(), "")
}
