// Package release orders version strings as npm, PyPI, Go, Cargo, NuGet and Maven write them.
package release

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/Masterminds/semver/v3"
)

var (
	syntax = regexp.MustCompile(`^(\d{1,18})(?:\.(\d{1,18}))?(?:\.(\d{1,18}))?((?:[.-]*[0-9A-Za-z])*)(?:\+[0-9A-Za-z.-]+)?$`)
	// Python's 1.0.post1 and NuGet's 1.0.0.1 follow the release that they extend.
	afterwards = regexp.MustCompile(`^\.(?:post)?(\d+)$`)
	words      = regexp.MustCompile(`\d+|[a-z]+`)
)

// Clean drops a leading v, and reports whether the rest is a version. A version starts with a digit and has no
// character that a shell or a path gives meaning to.
func Clean(text string) (string, bool) {
	text = strings.TrimPrefix(text, "v")
	return text, syntax.MatchString(text) && !strings.Contains(text, "..")
}

// Compare orders two clean versions.
func Compare(a, b string) int {
	first, firstPost := parse(a)
	second, secondPost := parse(b)
	return cmp.Or(first.Compare(second), cmp.Compare(firstPost, secondPost))
}

// Prerelease reports whether a clean version is a prerelease.
func Prerelease(version string) bool {
	parsed, _ := parse(version)
	return parsed.Prerelease() != ""
}

func parse(text string) (version *semver.Version, post uint64) {
	parts := syntax.FindStringSubmatch(text)
	if parts == nil {
		return semver.New(0, 0, 0, "", ""), 0
	}
	suffix := strings.ToLower(parts[4])
	if match := afterwards.FindStringSubmatch(suffix); match != nil {
		suffix, post = "", number(match[1])
	}
	// Split, rc10 follows rc2. A number sorts before any word, as Python's dev does before its a.
	early := words.FindAllString(suffix, -1)
	if strings.HasPrefix(suffix, ".dev") {
		early[0] = "0"
	}
	return semver.New(number(parts[1]), number(parts[2]), number(parts[3]), strings.Join(early, "."), ""), post
}

// number reads digits; a part that is left out is 0.
func number(digits string) uint64 {
	value, _ := strconv.ParseUint(digits, 10, 64)
	return value
}
