package redact

import (
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/results"
)

func TestOAuthsSecretsKeepOneStandInThroughoutACell(t *testing.T) {
	form := map[string]string{"Content-Type": "application/x-www-form-urlencoded"}
	transcript := results.Transcript{
		{Type: results.EventHead, Headers: map[string]string{"Location": "http://localhost/back?code=c0de%2fAAAA1111&state=plain-state"}},
		{Type: results.EventReceive, Headers: form, Text: "grant_type=authorization_code&code=c0de%2FAAAA1111&code_verifier=VVVV2222vvvv&client_secret=SSSS3333ssss"},
		{Type: results.EventSend, Text: `{"access_token": "TTTT\/4444tttt","token_type":"Bearer","refresh_token":"RRRR5555rrrr`},
		{Type: results.EventReceive, Headers: map[string]string{"Authorization": "Bearer TTTT/4444tttt"}, Query: "id_token_hint=HHHH6666hhhh"},
		{Type: results.EventDiagnostic, Text: "refreshing with RRRR5555rrrr; see /help?code=ordinary-text"},
	}
	redacted := new(Redactor).Transcript(transcript)
	text, _ := redacted.Encode()
	for _, part := range []string{
		"back?code=redacted-1&state=plain-state", "authorization_code&code=redacted-1&code_verifier=redacted-2&client_secret=redacted-3",
		`access_token\": \"redacted-4\",\"token_type\":\"Bearer`, "Bearer redacted-4", "id_token_hint=redacted-6", "with redacted-5; see /help?code=ordinary-text",
	} {
		if !strings.Contains(string(text), part) {
			t.Errorf("%s\nlacks %s", text, part)
		}
	}
	// A report redacts a stored transcript once more.
	if again, _ := new(Redactor).Transcript(redacted).Encode(); string(again) != string(text) {
		t.Errorf("a second pass gives\n%s", again)
	}
}
