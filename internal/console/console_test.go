package console_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
)

// written gives the text a byte at a time, so that every opening is split.
func written(text string) string {
	var out strings.Builder
	w := console.NewWriter(&out)
	for i := range len(text) {
		w.Print(text[i : i+1])
	}
	return out.String()
}

func TestOnlyTheOpeningOfACommandChanges(t *testing.T) {
	for text, want := range map[string]string{
		"::error::x":                  `:\u003aerror::x`,
		"a\r \t\u00a0::add-mask::x":   "a\r \t\u00a0:\\u003aadd-mask::x",
		"said ###[error]x":            `said ###\u005berror]x`,
		"#\u200b#[error]":             "#\u200b#\\u005berror]",
		"##VSO[task.complete]":        `##VSO\u005btask.complete]`,
		"a ##teamcity[buildStop]":     `a ##teamcity\u005bbuildStop]`,
		"rmcp::service at [::1]:3000": "rmcp::service at [::1]:3000",
		"## [A link](#a) #[derive]":   "## [A link](#a) #[derive]",
	} {
		if got := written(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func FuzzNoCommandIsLeftAndJSONKeepsItsValues(f *testing.F) {
	f.Add("a\n ::error::x ##[error] \\##vso[[ ##a##[")
	command := regexp.MustCompile(`(?i)(^|[\r\n])[\s\pZ]*::|##(vso|teamcity)?\[`)
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "")
		document, _ := json.MarshalIndent([]string{text}, "", " ")
		plain, encoded := written(text), written(string(document))
		var values []string
		if err := json.Unmarshal([]byte(encoded), &values); err != nil || values[0] != text {
			t.Errorf("%s became %s: %v", document, encoded, err)
		}
		if command.MatchString(plain) || command.MatchString(encoded) {
			t.Errorf("a command is left in %q or %q", plain, encoded)
		}
	})
}
