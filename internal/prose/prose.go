// Package prose has the wording that reports and messages share.
package prose

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Plural counts things, as in "1 cell" and "2 cells".
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Visible spells out line breaks, escape codes and bidirectional controls as Go would.
func Visible(s string) string {
	var out strings.Builder
	out.Grow(len(s))
	for _, r := range s {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}
