// Package suggest finds the valid name that a mistyped one was meant to be.
package suggest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Hint ends an error message with the nearest valid name, as in `; did you mean "http"?`.
func Hint[S ~string](name string, valid []S) string {
	if len(valid) == 0 {
		return ""
	}
	distance := func(candidate S) int {
		return levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(string(candidate)))
	}
	nearest := slices.MinFunc(valid, func(a, b S) int { return cmp.Compare(distance(a), distance(b)) })
	return fmt.Sprintf("; did you mean %q?", string(nearest))
}

// OneOf checks a flag's value against those that exist.
func OneOf[S ~string](flag, value string, valid []S) (S, error) {
	if !slices.Contains(valid, S(value)) {
		return "", fmt.Errorf("--%s cannot be %q%s", flag, value, Hint(value, valid))
	}
	return S(value), nil
}
