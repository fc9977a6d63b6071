package redact

import (
	"encoding/base64"
	"maps"
	"slices"
	"strings"
)

var (
	// The values of these headers are words of HTTP or of the protocol, whoever sets them.
	vocabularyHeaders = strings.Fields(`accept accept-encoding accept-language content-type content-encoding content-length
		transfer-encoding te connection cache-control pragma mcp-protocol-version mcp-method`)
	// An SDK or its HTTP library sends these by itself, and those that begin with one of sdkHeaderPrefixes.
	sdkHeaders = strings.Fields(`mcp-session-id mcp-name last-event-id origin referer host user-agent keep-alive date
		sec-fetch-mode upgrade http2-settings anthropic-version a2a-version`)
	sdkHeaderPrefixes = []string{"mcp-param-", "x-stainless-"}
	credentialWords   = []string{"authorization", "cookie", "key", "token", "secret", "password"}
)

func containsAny(text string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// HidesHeader reports whether a header is secret wherever it stands: its name says so, or the client was told to send it.
func (r *Redactor) HidesHeader(name string) bool {
	name = strings.ToLower(name)
	return containsAny(name, credentialWords) || slices.Contains(r.clientHeaders, name)
}

// AddClientHeaders makes secrets of the headers that a scenario tells the client to send.
func (r *Redactor) AddClientHeaders(headers map[string]string) {
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		if !slices.Contains(vocabularyHeaders, strings.ToLower(name)) {
			r.clientHeaders = append(r.clientHeaders, strings.ToLower(name))
			r.AddHeader(name, headers[name])
		}
	}
}

// AddHeader makes a header's value a secret, and returns it with the stand-in. An Authorization's scheme and a
// cookie's name stay, since a scenario may depend on them.
func (r *Redactor) AddHeader(name, value string) string {
	name = strings.ToLower(name)
	switch scheme, credentials, hasScheme := strings.Cut(strings.TrimSpace(value), " "); {
	case strings.HasSuffix(name, "authorization") && hasScheme:
		credentials = strings.TrimSpace(credentials)
		standIn := r.Add(credentials)
		if login, err := base64.StdEncoding.DecodeString(credentials); err == nil && strings.EqualFold(scheme, "basic") {
			_, password, _ := strings.Cut(string(login), ":")
			r.lookFor(password, standIn)
		}
		return scheme + " " + standIn
	case strings.HasSuffix(name, "cookie"):
		cookies := strings.Split(value, ";")
		for i, cookie := range cookies {
			// What follows the cookie in Set-Cookie is its attributes.
			if content := strings.Index(cookie, "=") + 1; i == 0 || name != "set-cookie" {
				cookies[i] = cookie[:content] + r.Add(strings.TrimSpace(cookie[content:]))
			}
		}
		return strings.Join(cookies, ";")
	}
	return r.Add(strings.TrimSpace(value))
}

// isSecret also holds for any header of a request that an SDK does not send by itself.
func (r *Redactor) isSecret(name string, inRequest bool) bool {
	name = strings.ToLower(name)
	usual := slices.Contains(vocabularyHeaders, name) || slices.Contains(sdkHeaders, name) ||
		slices.ContainsFunc(sdkHeaderPrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	return r.HidesHeader(name) || (inRequest && !usual)
}
