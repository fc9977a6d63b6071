package redact

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/results"
)

func TestSecretsAreHiddenHoweverTheyComeBack(t *testing.T) {
	r := &Redactor{}
	r.AddClientHeaders(map[string]string{
		"Accept":              "application/json",
		"Authorization":       "Bearer sk-live/4f9a+77c1d0e2",
		"Cookie":              "sid=c00kie-crumbs; theme=dark",
		"Proxy-Authorization": "Basic " + base64.StdEncoding.EncodeToString([]byte("ada:hunter2")),
		"X-Debug":             "1",
		"X-Pin":               "4711",
	})
	for text, want := range map[string]string{
		"401 for Bearer sk-live/4f9a+77c1d0e2.":  "401 for Bearer redacted-1.",
		"?token=sk-live%2F4f9a%2B77c1d0e2&a=b":   "?token=redacted-1&a=b",
		"input_value='sk-live/4f...9a+77c1d0e2'": "input_value='redacted-1...redacted-1'",
		"sid was c00kie-crumbs":                  "sid was redacted-2",
		"wrong password hunter2":                 "wrong password redacted-4",
		`pin\n4711, not 147110`:                  `pin\nredacted-6, not 147110`,
		`{"id":1} as application/json`:           `{"id":1} as application/json`,
		"https://ada:pw@example.com/a@b":         "https://example.com/a@b",
	} {
		if got := r.Text(text); got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}

func TestATranscriptKeepsWhatExplainsTheProtocol(t *testing.T) {
	got := (&Redactor{}).Transcript(results.Transcript{
		{Type: results.EventReceive, Headers: map[string]string{"X-Tenant": "7", "Mcp-Session-Id": "session-1"}},
		{Type: results.EventHead, Headers: map[string]string{"Server": "gateway", "Set-Cookie": "sid=abcdefgh; Path=/"}},
	})
	want := "[map[Mcp-Session-Id:session-1 X-Tenant:redacted-1] map[Server:gateway Set-Cookie:sid=redacted-2; Path=/]]"
	if headers := fmt.Sprint([]any{got[0].Headers, got[1].Headers}); headers != want {
		t.Errorf("got %s", headers)
	}
}

func TestTheAddressThatARedirectCameFromStaysButForItsSecrets(t *testing.T) {
	got := (&Redactor{}).Transcript(results.Transcript{
		{Type: results.EventReceive, Headers: map[string]string{"Referer": "http://127.0.0.1:15000/mcp?token=abcdefgh"}},
		{Type: results.EventOutcome, Text: "Post http://127.0.0.1:15000/mcp: too many redirects"},
	})
	if got[0].Headers["Referer"] != "http://127.0.0.1:15000/mcp?token=redacted-1" || got[1].Text != "Post http://127.0.0.1:15000/mcp: too many redirects" {
		t.Errorf("got %+v", got)
	}
}

func TestNoPieceOfASecretSurvivesAnySplit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		secret := fmt.Sprintf("%X", random.Uint64()|1<<63)
		events := results.Transcript{{Type: results.EventReceive, Headers: map[string]string{"X-Key": secret}}}
		for rest := "refused: " + secret + "."; rest != ""; {
			size := min(1+random.IntN(12), len(rest))
			events, rest = append(events, results.Event{Type: results.EventSend, Text: rest[:size]}), rest[size:]
		}
		r, sent := &Redactor{}, ""
		for _, event := range r.Transcript(events) {
			sent += event.Text
		}
		if sent != "refused: redacted-1." || r.Text(sent) != sent {
			t.Fatalf("%s became %s", secret, sent)
		}
	}
}

// A text field that is added to a cell must be redacted, or be listed here as one that holds no outside text.
func TestEveryTextOfACellIsRedacted(t *testing.T) {
	const secret = "s3cr3t-value"
	ours := map[string]bool{"Key": true, "Name": true, "Step": true, "Rule": true, "Outcomes": true, "Harms": true}
	var fill func(reflect.Value)
	fill = func(value reflect.Value) {
		switch {
		case value.Type() == reflect.TypeFor[string]():
			value.SetString(secret)
		case value.Kind() == reflect.Slice:
			value.Set(reflect.MakeSlice(value.Type(), 1, 1))
			fill(value.Index(0))
		case value.Kind() == reflect.Map:
			value.Set(reflect.ValueOf(map[results.Harm]string{results.HarmLeak: secret}))
		case value.Kind() == reflect.Struct:
			for field, inner := range value.Fields() {
				if !ours[field.Name] {
					fill(inner)
				}
			}
		}
	}
	var cell results.Cell
	fill(reflect.ValueOf(&cell).Elem())
	r := &Redactor{}
	r.Add(secret)
	if got := fmt.Sprintf("%#v", r.Cell(cell)); strings.Contains(got, secret) || cell.Reason != secret {
		t.Errorf("got %s", got)
	}
}

func FuzzText(f *testing.F) {
	f.Add("s3cr3t-value", "before ", " after")
	f.Fuzz(func(t *testing.T, secret, before, after string) {
		r := &Redactor{Homes: true}
		secret = fmt.Sprintf("%X", secret+"long")
		r.Add(secret)
		if got := r.Text(before + secret + after); strings.Contains(got, secret) {
			t.Errorf("got %q", got)
		}
	})
}
