package clientschema

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
)

type node = map[string]any

// sampler makes values from the definitions of an official schema, and spoils some.
type sampler struct {
	*rand.Rand
	definitions node
}

func (s sampler) pick(values []any) any { return values[s.IntN(len(values))] }

func (s sampler) anyValue() any {
	return s.pick([]any{nil, "text", 7, 0.5, 2.5, true, node{}, []any{}, []any{"text"}, []any{node{}}})
}

func (s sampler) value(schema node, depth int) any {
	if depth > 0 && s.IntN(25) == 0 || depth > 12 {
		return s.anyValue()
	}
	switch kind := schema["type"]; {
	case schema["$ref"] != nil:
		return s.value(s.definitions[filepath.Base(schema["$ref"].(string))].(node), depth)
	case schema["const"] != nil:
		return schema["const"]
	case schema["enum"] != nil:
		return s.pick(schema["enum"].([]any))
	case schema["anyOf"] != nil:
		return s.value(s.pick(schema["anyOf"].([]any)).(node), depth)
	case schema["allOf"] != nil:
		all := node{}
		for _, part := range schema["allOf"].([]any) {
			members, _ := s.value(part.(node), depth).(node)
			maps.Copy(all, members)
		}
		return all
	case kind == "object":
		return s.object(schema, depth)
	case kind == "array":
		return []any{s.value(schema["items"].(node), depth+1)}
	}
	if kinds, several := schema["type"].([]any); several {
		return s.value(node{"type": s.pick(kinds)}, depth)
	}
	return map[any]any{"string": "text", "integer": 1, "number": 0.5, "boolean": true}[schema["type"]]
}

func (s sampler) object(schema node, depth int) node {
	made := node{}
	properties, _ := schema["properties"].(node)
	required, _ := schema["required"].([]any)
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		if (slices.Contains(required, any(name)) && s.IntN(25) > 0) || s.IntN(3) == 0 {
			made[name] = s.value(properties[name].(node), depth+1)
		}
	}
	if others, open := schema["additionalProperties"].(node); open && s.IntN(2) == 0 {
		made["other"] = s.value(others, depth+1)
	}
	return made
}

// lenient matches the places in which this package accepts more than the schemas do, on purpose.
var lenient = regexp.MustCompile(`/(clientCapabilities|capabilities)/|~1clientCapabilities/|at '/content/other'|at '/params/inputResponses/`)

func TestAgreesWithTheOfficialSchemas(t *testing.T) {
	dir := os.Getenv("MCP_MATRIX_TEST_SCHEMAS")
	if dir == "" {
		t.Skip("MCP_MATRIX_TEST_SCHEMAS does not name a folder of the official schemas")
	}
	for _, name := range []string{november2025, july2026} {
		file := filepath.Join(dir, "schema-"+name+".json")
		source, err := os.ReadFile(file)
		var official node
		if err != nil || json.Unmarshal(source, &official) != nil {
			t.Fatalf("cannot read %s: %v", file, err)
		}
		s, ours, compiler := sampler{rand.New(rand.NewPCG(1, 2)), official["$defs"].(node)}, Of(name), jsonschema.NewCompiler()
		compare := func(definition string, check func(doc any) *Problem) {
			theirs, accepted := compiler.MustCompile(file+"#/$defs/"+definition), 0
			for range 300 {
				text, _ := json.Marshal(s.value(s.definitions[definition].(node), 0))
				doc, _ := jsondoc.Parse(text)
				instance, _ := jsonschema.UnmarshalJSON(bytes.NewReader(text))
				refusal, problem := theirs.Validate(instance), check(doc)
				if refusal == nil {
					accepted++
				}
				if (refusal == nil && problem != nil) || (refusal != nil && problem == nil && !lenient.MatchString(refusal.Error())) {
					t.Errorf("%s of %s: %s\nwe say %+v; the schema says %v", definition, name, text, problem, refusal)
					return
				}
			}
			if accepted == 0 || accepted == 300 {
				t.Errorf("%s of %s: %d of 300 samples were valid, so one side went untested", definition, name, accepted)
			}
		}
		for _, union := range []string{"ClientRequest", "ClientNotification"} {
			choices, several := s.definitions[union].(node)["anyOf"].([]any)
			if !several {
				choices = []any{node{"$ref": union}}
			}
			for _, choice := range choices {
				definition := filepath.Base(choice.(node)["$ref"].(string))
				method := s.definitions[definition].(node)["properties"].(node)["method"].(node)["const"].(string)
				if !ours.Has(method) {
					t.Errorf("%s lacks %s", name, method)
				}
				compare(definition, func(doc any) *Problem {
					_, hasID := jsondoc.Get(doc, "/id")
					if problem := Envelope(doc); problem != nil || jsondoc.GetString(doc, "/method") != method || hasID == strings.HasPrefix(method, "notifications/") {
						return &Problem{Is: "is another message"}
					}
					return ours.Message(doc)
				})
			}
		}
		for method, definition := range map[string]string{"sampling/createMessage": "CreateMessageResult", "roots/list": "ListRootsResult", "elicitation/create": "ElicitResult"} {
			compare(definition, func(doc any) *Problem { return ours.Result(method, doc) })
		}
	}
}

func TestProblemsNameTheirPlace(t *testing.T) {
	for _, c := range []struct{ version, message, want string }{
		{november2025, `{"id":1,"method":"tools/list"}`, ""},
		{november2025, `{"id":1,"method":"tools/list","params":{"cursor":null}}`, "/params/cursor is null, not a string"},
		{november2025, `{"id":1,"method":"tools/call","params":{}}`, "/params/name is missing"},
		{july2026, `{"id":1,"method":"tools/list"}`, "/params is missing"},
		{march2025, `{"method":"notifications/cancelled","params":{}}`, "/params/requestId is missing"},
	} {
		doc, _ := jsondoc.Parse([]byte(c.message))
		got := ""
		if problem := Of(c.version).Message(doc); problem != nil {
			got = problem.At + " " + problem.Is
		}
		if got != c.want {
			t.Errorf("%s in %s: got %q, want %q", c.message, c.version, got, c.want)
		}
	}
}
