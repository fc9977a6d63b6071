package console

import "unicode"

// opening is how much of a command's opening the text so far ends with. There are two forms: GitHub's "::" after
// nothing but white space on its line, and "##[", "##vso[", "##teamcity[" and the like anywhere.
type opening int

const (
	lineStart opening = iota
	oneColon
	none
	oneHash
	twoHashes
	hashesAndWord
	complete
)

func (o opening) after(b byte) opening {
	hashes := o == twoHashes || o == hashesAndWord
	switch {
	case b == '\n' || b == '\r':
		return lineStart
	// A reader may trim Unicode's spaces, and may compare text in a way that passes over what is invisible.
	case o != complete && (b < ' ' || b > '~'):
		return o
	case b == ' ' && o == lineStart:
		return lineStart
	case b == ':' && o == lineStart:
		return oneColon
	case b == ':' && o == oneColon, b == '[' && hashes:
		return complete
	case b == '#' && (o == oneHash || o == twoHashes):
		return twoHashes
	case b == '#':
		return oneHash
	case hashes && unicode.IsLetter(rune(b)):
		return hashesAndWord
	}
	return none
}
