// Package clip shortens text, and marks the cut with an ellipsis.
package clip

import "strings"

// Bytes keeps the whole characters in the first limit bytes. The ellipsis comes on top.
func Bytes(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

// Runes fits text into limit characters, the ellipsis included.
func Runes(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}
