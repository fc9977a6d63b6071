package jsondoc_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
)

func parse(t *testing.T, text string) any {
	t.Helper()
	value, err := jsondoc.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return value
}

func TestEncodeKeepsOrderAndSpelling(t *testing.T) {
	const text = `{"z":[1.0,1e3,-0,9007199254740993,null,true],"a":"<&>é` + "\u2028" + `\n\"\\\u0000","z":{},"":[]}`
	if got := string(jsondoc.Encode(parse(t, text))); got != text {
		t.Errorf("got %s", got)
	}
}

func TestParseTakesExactlyOneValue(t *testing.T) {
	for _, text := range []string{"", "{", "1 2", `{"a":1,}`, strings.Repeat("[", 100_000)} {
		if _, err := jsondoc.Parse([]byte(text)); err == nil {
			t.Errorf("%.20q was accepted", text)
		}
	}
}

func TestEqual(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{`{"a":1,"b":[2]}`, `{"b":[2.0],"a":1e0}`}: true,
		{`null`, `null`}:                         true,
		{`1`, `"1"`}:                             false,
		{`9007199254740993`, `9007199254740992`}: false,
		{`[1,2]`, `[2,1]`}:                       false,
		{`{"a":null}`, `{}`}:                     false,
		{`{}`, `[]`}:                             false,
		{`"a"`, `["a"]`}:                         false,
	} {
		a, b := parse(t, pair[0]), parse(t, pair[1])
		if jsondoc.Equal(a, b) != want || jsondoc.Equal(b, a) != want {
			t.Errorf("%v: want %v both ways", pair, want)
		}
	}
}

const document = `{"a":[1,{"b":null}],"x/y":"slash","~1":"tilde"}`

func TestGet(t *testing.T) {
	for pointer, want := range map[string]string{
		"": document, "/a/0": "1", "/a/1/b": "null", "/x~1y": "slash", "/~01": "tilde",
		"/a/2": "absent", "/a/-": "absent", "/a/-1": "absent", "/a/0/b": "absent", "/": "absent",
	} {
		got := "absent"
		if value, found := jsondoc.Get(parse(t, document), pointer); found {
			got = jsondoc.Text(value)
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", pointer, got, want)
		}
	}
}

func TestSetLeavesTheOriginal(t *testing.T) {
	const original = `{"a":[1],"b":2}`
	doc := parse(t, original)
	for pointer, want := range map[string]string{
		"": `9`, "/a": `{"a":9,"b":2}`, "/a/0": `{"a":[9],"b":2}`, "/a/-": `{"a":[1,9],"b":2}`,
		"/c/d": `{"a":[1],"b":2,"c":{"d":9}}`, "/c/-": `{"a":[1],"b":2,"c":[9]}`, "/a/1": "error", "/b/c": "error",
	} {
		got := "error"
		if edited, err := jsondoc.Set(doc, pointer, 9); err == nil {
			got = jsondoc.Text(edited)
		}
		if got != want || jsondoc.Text(doc) != original {
			t.Errorf("%q: got %s, want %s; the original is now %s", pointer, got, want, jsondoc.Text(doc))
		}
	}
}

func TestUnsetLeavesTheOriginal(t *testing.T) {
	const original = `{"a":[1,{"b":2}],"c":3}`
	doc := parse(t, original)
	for pointer, want := range map[string]string{
		"/a": `{"c":3}`, "/a/0": `{"a":[{"b":2}],"c":3}`, "/a/1/b": `{"a":[1,{}],"c":3}`, "/x": original, "/c/d": original,
	} {
		if got := jsondoc.Text(jsondoc.Unset(doc, pointer)); got != want || jsondoc.Text(doc) != original {
			t.Errorf("%q: got %s, want %s; the original is now %s", pointer, got, want, jsondoc.Text(doc))
		}
	}
}

// encoding/json is the judge of whether a round trip keeps the meaning.
func FuzzRoundTrip(f *testing.F) {
	f.Add([]byte(document))
	f.Add([]byte(` ["\ud83d\ude00\t\/", 1E+2, false] `))
	f.Fuzz(func(t *testing.T, data []byte) {
		var want, got any
		if json.Unmarshal(data, &want) != nil {
			return
		}
		encoded := jsondoc.Encode(parse(t, string(data)))
		if err := json.Unmarshal(encoded, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q became %q (%v)", data, encoded, err)
		}
	})
}
