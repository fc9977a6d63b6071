package redact

import (
	"encoding/json"
	"net/url"
	"regexp"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// secretNames are OAuth's names for tokens, verifiers and the secrets of a client.
var secretNames = strings.Fields(`access_token refresh_token id_token subject_token actor_token registration_access_token
	id_token_hint code_verifier device_code client_secret client_assertion assertion`)

var (
	// A value may lack its closing quote, where a transcript has cut the body short.
	secretMember = regexp.MustCompile(`"(?:` + strings.Join(secretNames, "|") + `)"\s*:\s*"((?:[^"\\]|\\.)*)`)
	// Only in a form or a query is "code" an authorization code.
	secretField = regexp.MustCompile(`(?:^|[?&#])(?:` + strings.Join(secretNames, "|") + `|code|token)=([^&#\s]+)`)
)

// learnFields makes secrets of OAuth's fields in an event's JSON, form, query or redirect.
func (r *Redactor) learnFields(event results.Event) {
	var members [][]string
	// Few events hold one, and this test is far quicker than the expression.
	if containsAny(event.Text, secretNames) {
		members = secretMember.FindAllStringSubmatch(event.Text, -1)
	}
	for _, found := range members {
		value := found[1]
		_ = json.Unmarshal([]byte(`"`+found[1]+`"`), &value) // One that was cut in an escape stays as it is.
		r.lookFor(found[1], r.Add(value))
	}
	encoded := []string{event.Query}
	for name, value := range event.Headers {
		switch {
		case strings.EqualFold(name, "Location"), strings.EqualFold(name, "Referer"):
			encoded = append(encoded, value)
		case strings.EqualFold(name, "Content-Type") && strings.HasPrefix(value, wire.FormType):
			encoded = append(encoded, event.Text)
		}
	}
	for _, found := range secretField.FindAllStringSubmatch(strings.Join(encoded, "&"), -1) {
		value, err := url.QueryUnescape(found[1])
		if err != nil {
			value = found[1]
		}
		r.lookFor(found[1], r.Add(value))
	}
}

// SecretField names the first of OAuth's secret fields in a form, or is empty.
func SecretField(form []byte) string {
	name, _, _ := strings.Cut(string(secretField.Find(form)), "=")
	return strings.TrimLeft(name, "?&#")
}
