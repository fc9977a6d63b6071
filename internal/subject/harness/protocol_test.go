package harness

import (
	"slices"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/subject"
)

// These lines are protocol 1 as released. Every later release must read them the same way.
func TestProtocol1Lines(t *testing.T) {
	hello, err := parseHello([]byte(`{"protocol":1,"sdk":"1.9.1","revisions":["2025-11-25"],"transports":["http"],"options":["roots"],"new":1}`), "1.9.1")
	if err != nil || hello.Revisions[0] != "2025-11-25" || hello.Transports[0] != "http" || hello.Options[0] != "roots" {
		t.Errorf("%+v, %v", hello, err)
	}
	reply, err := parseLine([]byte(`{"id":3,"outcome":"error","error":{"type":"E","message":"m","code":-32603,"status":404}}`))
	if err != nil || reply.ID != 3 || *reply.Error.Code != -32603 || reply.Error.Status != 404 || reply.Error.Message != "m" {
		t.Errorf("%+v, %v", reply, err)
	}
	for text, complaint := range map[string]string{
		`{"id":2,"outcome":"result","result":null,"error":null}`:    "",
		`{"event":"progress","id":2,"progress":0.5}`:                "",
		`{"event":"notification","client":"c1","method":"m"}`:       "",
		`{"event":"diagnostic","channel":"log","message":"m"}`:      "",
		`{"event":"of a later release"}`:                            "",
		`{"event":"diagnostic","channel":"console","message":"hi"}`: "channel must be one of",
		`{"event":"progress","id":2}`:                               "needs an id and a value",
		`{"outcome":"result"}`:                                      "the id of an order",
		`{"id":"2","outcome":"result"}`:                             "cannot unmarshal string",
	} {
		if _, err := parseLine([]byte(text)); (err == nil) != (complaint == "") || (err != nil && !strings.Contains(err.Error(), complaint)) {
			t.Errorf("%s: %v, want %q", text, err, complaint)
		}
	}
}

func FuzzLine(f *testing.F) {
	f.Add([]byte(`{"id":3,"outcome":"error","error":{"message":"m","code":-1}}`))
	f.Add([]byte(`{"event":"progress","id":2,"progress":0.5}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		line, err := parseLine(text)
		if err == nil && line.Event == "" && (line.ID == 0 || !slices.Contains([]string{subject.Result, subject.Error, subject.Unsupported, subject.Broken}, line.Outcome)) {
			t.Errorf("%q was taken for a reply: %+v", text, line)
		}
	})
}
