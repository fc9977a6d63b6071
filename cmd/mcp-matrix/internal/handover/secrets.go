package handover

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// A shorter secret is too likely to stand in other text by chance. In a header it is replaced all the same.
const shortestSecret = 6

var (
	// Any header that the client is told to send may hold a secret, unless it is one of these.
	plainHeader = regexp.MustCompile(`^(?i:accept(-.*)?|content-.*|mcp-.*|last-event-id|origin|host|user-agent|cache-control|connection)$`)
	// Elsewhere in a scenario, a header's name must suggest one.
	credentialHeader = regexp.MustCompile(`(?i)authorization|cookie|key|token|secret|password`)
	headerWord       = regexp.MustCompile(`[^\s;=]+`)
)

const usualHome = `/(?:home|Users)/[\w.-]+|[A-Za-z]:(?:\\+|/)Users(?:\\+|/)[\w.-]+`

// secrets are a scenario's header secrets, each with a stand-in of its own so that its expectations still hold.
type secrets struct {
	standIns map[string]string
	home     *regexp.Regexp
}

func homePattern() *regexp.Regexp {
	pattern := usualHome
	if home, _ := os.UserHomeDir(); len(home) > len("/") {
		pattern = strings.ReplaceAll(regexp.QuoteMeta(strings.TrimRight(home, `/\`)), `\\`, `\\+`) + "|" + pattern
	}
	return regexp.MustCompile(`(^|[^\w.-]|\\[nt])(?:` + pattern + `)($|[^\w-])`)
}

// add keeps an Authorization's scheme and a cookie's name, on which a scenario may depend.
func (s secrets) add(name, value string) {
	parts := []string{value}
	switch name = strings.ToLower(name); {
	case strings.HasSuffix(name, "authorization"):
		if _, credentials, found := strings.Cut(value, " "); found {
			parts[0] = credentials
		}
	case strings.HasSuffix(name, "cookie"):
		if parts = strings.Split(value, ";"); name == "set-cookie" {
			parts = parts[:1]
		}
		for i, cookie := range parts {
			parts[i] = cookie[strings.Index(cookie, "=")+1:]
		}
	}
	for _, part := range parts {
		if part = strings.TrimSpace(part); part != "" && s.standIns[part] == "" && !strings.HasPrefix(part, "redacted-") && !strings.HasPrefix(part, "${") {
			s.standIns[part] = fmt.Sprintf("redacted-%d", len(s.standIns)+1)
		}
	}
}

func (s secrets) hide(text string) string { return s.hideHome(s.replace(text, shortestSecret)) }

func (s secrets) hideHome(text string) string {
	// The character between two paths belongs to one match only.
	return s.home.ReplaceAllString(s.home.ReplaceAllString(text, "$1~$2"), "$1~$2")
}

func (s secrets) replace(text string, shortest int) string {
	var pairs []string
	for _, secret := range slices.SortedFunc(maps.Keys(s.standIns), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) }) {
		if len(secret) >= shortest {
			pairs = append(pairs, secret, s.standIns[secret])
		}
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// hideInHeader also replaces short secrets, and a piece of a secret that a matcher looks for.
func (s secrets) hideInHeader(value string) string {
	words := headerWord.ReplaceAllStringFunc(s.replace(value, shortestSecret), func(word string) string {
		for _, secret := range slices.Sorted(maps.Keys(s.standIns)) {
			if word == secret || (len(word) >= shortestSecret && strings.Contains(secret, word)) {
				return s.standIns[secret]
			}
		}
		return word
	})
	return cmp.Or(s.standIns[value], words)
}

func (s secrets) transcript(transcript results.Transcript) results.Transcript {
	return edited(transcript, func(event *results.Event) {
		event.Text, event.Path, event.Headers = s.hide(event.Text), s.hide(event.Path), maps.Clone(event.Headers)
		for name, value := range event.Headers {
			event.Headers[name] = s.hide(value)
		}
	})
}
