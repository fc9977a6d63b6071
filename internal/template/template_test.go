package template_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/template"
)

func lookup(name, argument string) (any, error) {
	value, known := map[string]any{
		"id:": json.Number("7"), "id:slow": `a"${n}`, "n:": 2, "url:": "http://127.0.0.1/mcp",
		"reply:": jsondoc.Object{{Key: "id", Value: 7}},
	}[name+":"+argument]
	if !known {
		return nil, fmt.Errorf("no %s", name)
	}
	return value, nil
}

// pieces are parts of a template with what each becomes. A value is never expanded a second time.
func pieces() [][2]string {
	return [][2]string{
		{"${id}", "7"}, {"${id:slow}", `"a\"${n}"`}, {"${n}", "2"}, {"${url}", "http://127.0.0.1/mcp"},
		{"${reply}", `{"id":7}`}, {"$${", "${"}, {"$${id}", "${id}"}, {"}", "}"}, {"{", "{"}, {"$ ", "$ "}, {"é\n", "é\n"},
	}
}

func TestTextExpandsEachPieceByItself(t *testing.T) {
	random, all := rand.New(rand.NewPCG(1, 2)), pieces()
	for range 2000 {
		var text, want string
		for range random.IntN(8) {
			piece := all[random.IntN(len(all))]
			text, want = text+piece[0], want+piece[1]
		}
		if got, err := template.Text(text, lookup); got != want || err != nil {
			t.Fatalf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestOneExpansionKeepsItsType(t *testing.T) {
	const (
		source = `{"${id}":["${id}","${id:slow}","${reply}","${id}${n}","${id} ","$${id}",1.0,null]}`
		want   = `{"${id}":[7,"a\"${n}",{"id":7},"72","7 ","${id}",1.0,null]}`
	)
	if got, err := template.JSON([]byte(source), lookup); err != nil || jsondoc.Text(got) != want {
		t.Errorf("got %s, %v", jsondoc.Text(got), err)
	}
}

func TestMistakesAreErrors(t *testing.T) {
	for source, want := range map[string]string{
		`"a ${id"`: "no closing brace", `["${x}"]`: "no x", `{"a":"a ${x}"}`: "no x", `{`: "not valid JSON",
	} {
		if _, err := template.JSON([]byte(source), lookup); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, piece := range pieces() {
		f.Add("$" + piece[0] + "${")
		f.Add(piece[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := template.Text(strings.ReplaceAll(text, "${", "$${"), lookup); got != text || err != nil {
			t.Errorf("escaping %q gave %q, %v", text, got, err)
		}
		// The loader checks strings with Text, and the fault server expands them with Value.
		_, textErr := template.Text(text, lookup)
		if _, valueErr := template.Value(text, lookup); (textErr == nil) != (valueErr == nil) {
			t.Errorf("%q: Text gives %v, Value gives %v", text, textErr, valueErr)
		}
	})
}
