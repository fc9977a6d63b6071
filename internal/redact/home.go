package redact

import (
	"os"
	"regexp"
	"strings"
	"sync"
)

// homePath matches this user's home folder, and anyone's in a usual place. Its groups are the characters around it.
var homePath = sync.OnceValue(func() *regexp.Regexp {
	const separator = `(?:\\+|/)`
	homes := []string{
		`/(?:home|Users)/[^/\s"'\\:,;)]+`,
		`/root`,
		// A Windows user's name may hold spaces, which shows only where the path goes on.
		`(?i:[a-z]:` + separator + `Users` + separator + `)(?:[^/\\"':\n]+[^/\\"':\s](` + separator + `)|[^/\\"':\s]+)`,
	}
	if own, _ := os.UserHomeDir(); len(own) > len("/") {
		homes = append([]string{strings.ReplaceAll(regexp.QuoteMeta(strings.TrimRight(own, `/\`)), `\\`, `\\+`)}, homes...)
	}
	return regexp.MustCompile(`(^|[^\w.-]|\\[nt])(?:` + strings.Join(homes, "|") + `)([\w-]?)`)
})

func hideHomes(text string) string {
	// Transcripts are long, and few lines hold a path.
	own, _ := os.UserHomeDir()
	if !strings.Contains(text, "/home/") && !strings.Contains(text, "/root") && !strings.Contains(text, own) &&
		!strings.Contains(strings.ToLower(text), "users") {
		return text
	}
	return homePath().ReplaceAllStringFunc(text, func(match string) string {
		groups := homePath().FindStringSubmatch(match)
		before, separator, after := groups[1], groups[2], groups[3]
		if separator == "" && after != "" {
			// The name goes on, as in /rootfs.
			return match
		}
		return before + "~" + separator + after
	})
}
