package reports

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/results"
)

const redacted = "[redacted]"

// telling reports whether a header, named in lower case, bears on the protocol.
func telling(name string) bool {
	switch name {
	case "content-type", "content-encoding", "mcp-session-id", "mcp-protocol-version", "mcp-method", "mcp-name",
		"last-event-id", "location", "retry-after", "www-authenticate", "allow", "origin":
		return true
	}
	return strings.HasPrefix(name, "mcp-param-")
}

// secret holds for any header that is neither telling nor routine, whatever its name.
func secret(name string) bool {
	switch name {
	case "accept", "accept-encoding", "accept-language", "host", "user-agent", "connection", "keep-alive", "content-length", "transfer-encoding",
		"te", "date", "cache-control", "pragma", "sec-fetch-mode", "upgrade", "http2-settings", "x-accel-buffering", "x-content-type-options":
		return false
	}
	return !telling(name)
}

var (
	homePath = regexp.MustCompile(`(^|[^\w.-])(?:/(?:home|Users)/[^/\s"'\\:,;)]+|/root\b|(?i:[a-z]:(?:\\+|/)Users(?:\\+|/))(?:[^/\\"':\n]+[^/\\"':\s](?:\\+|/)|[^/\\"':\s]+))`)
	urlLogin = regexp.MustCompile(`(https?://)[^/\s@"]+@`)
)

// redactor takes home folders, logins in addresses and the values of secret headers out of text that may be shared.
type redactor struct{ secrets *strings.Replacer }

func newRedactor(transcripts ...results.Transcript) redactor {
	// A shorter value is too likely to stand in other text by chance; in its header it is hidden all the same.
	const shortest = 6
	var secrets []string
	for _, event := range slices.Concat(transcripts...) {
		for name, value := range event.Headers {
			if secret(strings.ToLower(name)) {
				secrets = append(secrets, secretParts(name, value)...)
			}
		}
	}
	secrets = distinct(filter(secrets, func(s string) bool { return len(s) >= shortest }))
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	return redactor{strings.NewReplacer(slices.Concat(each(secrets, func(s string) []string { return []string{s, redacted} })...)...)}
}

// secretParts is a header's value, and the credentials within it, which an SDK may log alone.
func secretParts(name, value string) []string {
	parts := []string{value}
	switch name = strings.ToLower(name); {
	case strings.HasSuffix(name, "authorization"):
		_, credentials, _ := strings.Cut(value, " ")
		parts = append(parts, credentials)
	case strings.HasSuffix(name, "cookie"):
		for cookie := range strings.SplitSeq(value, ";") {
			_, content, _ := strings.Cut(cookie, "=")
			parts = append(parts, content)
		}
	}
	return parts
}

func (r redactor) text(s string) string {
	s = r.secrets.Replace(s)
	if strings.Contains(s, "://") {
		s = urlLogin.ReplaceAllString(s, "$1")
	}
	// Transcripts are long, and few lines hold a path.
	if lower := strings.ToLower(s); strings.Contains(lower, "/home/") || strings.Contains(lower, "users") || strings.Contains(s, "/root") {
		s = homePath.ReplaceAllStringFunc(s, func(match string) string {
			separator := match[len(strings.TrimRight(match, `/\`)):]
			return homePath.FindStringSubmatch(match)[1] + "~" + separator
		})
	}
	return s
}

// headers lists the headers that bear on the protocol, and only the names of those that may be secret.
func (r redactor) headers(headers map[string]string) []string {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		switch lower := strings.ToLower(name); {
		case telling(lower):
			lines = append(lines, lower+": "+r.text(headers[name]))
		case secret(lower):
			lines = append(lines, lower+": "+redacted)
		}
	}
	return lines
}

// results is a copy for another machine, where each scenario's file lies in the working folder.
func (r redactor) results(source *results.Results) *results.Results {
	shared := *source
	shared.Cells = each(source.Cells, r.cell)
	shared.Scenarios = each(source.Scenarios, func(s results.Scenario) results.Scenario {
		s.Title, s.Description, s.References = r.text(s.Title), r.text(s.Description), each(s.References, r.text)
		s.File = s.File[strings.LastIndexAny(s.File, `/\`)+1:]
		return s
	})
	shared.Clients = each(source.Clients, func(c results.Client) results.Client {
		c.Flags, c.Toolchain, c.Dependencies = each(c.Flags, r.text), r.text(c.Toolchain), maps.Clone(c.Dependencies)
		for name, version := range c.Dependencies {
			c.Dependencies[name] = r.text(version)
		}
		return c
	})
	shared.NotRun = each(source.NotRun, func(n results.NotRun) results.NotRun {
		return results.NotRun{Client: r.text(n.Client), Cause: r.text(n.Cause), Cure: r.text(n.Cure)}
	})
	return &shared
}

func (r redactor) cell(c results.Cell) results.Cell {
	step := func(s results.Step) results.Step {
		s.Message = r.text(s.Message)
		return s
	}
	c.Reason, c.Notes, c.Steps, c.Probe = r.text(c.Reason), each(c.Notes, r.text), each(c.Steps, step), each(c.Probe, step)
	c.Diagnostics = each(c.Diagnostics, func(d results.Diagnostic) results.Diagnostic {
		return results.Diagnostic{Channel: d.Channel, Message: r.text(d.Message)}
	})
	c.Findings = each(c.Findings, func(f results.Finding) results.Finding {
		f.Expected, f.Seen = r.text(f.Expected), r.text(f.Seen)
		return f
	})
	return c
}
