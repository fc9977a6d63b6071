package scenarios_test

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/yamldoc"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// editor is the schema as an editor would use it.
type editor struct {
	compiler *jsonschema.Compiler
	schema   *jsonschema.Schema
}

func newEditor(t *testing.T) editor {
	t.Helper()
	source, err := jsonschema.UnmarshalJSON(strings.NewReader(string(scenarios.Schema())))
	compiler := jsonschema.NewCompiler()
	if err := errors.Join(err, compiler.AddResource("urn:scenario", source)); err != nil {
		t.Fatal(err)
	}
	return editor{compiler, compiler.MustCompile("urn:scenario")}
}

func (e editor) validate(document any) error {
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(string(jsondoc.Encode(document))))
	if err != nil {
		return err
	}
	return e.schema.Validate(value)
}

// offered lists the keys or the words that the schema would have taken in place of those it refused.
func (e editor) offered(err error) []string {
	var failure *jsonschema.ValidationError
	if !errors.As(err, &failure) {
		return nil
	}
	var names []string
	switch cause := failure.ErrorKind.(type) {
	case *kind.AdditionalProperties:
		names = slices.Collect(maps.Keys(e.compiler.MustCompile(failure.SchemaURL).Properties))
	case *kind.Enum:
		for _, want := range cause.Want {
			if word, isText := want.(string); isText {
				names = append(names, word)
			}
		}
	}
	for _, cause := range failure.Causes {
		names = append(names, e.offered(cause)...)
	}
	slices.Sort(names)
	return names
}

// asJSON turns a scenario file into a jsondoc value. JSON has no place for the sample's one binary value.
func asJSON(source string) any {
	return yamldoc.Parse("s", []byte(strings.ReplaceAll(source, "!!binary ", "")), yamldoc.Limits{FileMiB: 1, Values: 100_000, ExpandedMiB: 16}).Root.JSON(nil)
}

func load(document any) error {
	_, err := scenarios.Parse("s", jsondoc.Encode(document))
	return err
}

// pointers lists the place of every value in a document.
func pointers(value any, at string) []string {
	all := []string{at}
	switch value := value.(type) {
	case jsondoc.Object:
		for _, member := range value {
			all = append(all, pointers(member.Value, at+"/"+strings.NewReplacer("~", "~0", "/", "~1").Replace(member.Key))...)
		}
	case []any:
		for i, item := range value {
			all = append(all, pointers(item, at+"/"+strconv.Itoa(i))...)
		}
	}
	return all
}

func with(document any, pointer string, value any) any {
	edited, err := jsondoc.Set(document, pointer, value)
	if err != nil {
		return document
	}
	return edited
}

func TestSchemaAcceptsWhatLoads(t *testing.T) {
	e := newEditor(t)
	sources := map[string]string{everyKey: read(t, everyKey), labSample: read(t, labSample)}
	for _, s := range slices.Concat(catalogue(t), examples(t), []*scenarios.Scenario{scenarios.Control()}) {
		sources[s.ID] = string(s.Source)
	}
	for name, source := range sources {
		if err := e.validate(asJSON(source)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

var listed = regexp.MustCompile(`unknown (key|[a-z ]+) "rpc.SessionHeaderzz".*\(valid: (.*)\)`)

// The loader's messages list what it takes in each place, and the samples reach every place.
func TestSchemaHasTheLoadersKeysAndWords(t *testing.T) {
	e, compared := newEditor(t), 0
	for _, sample := range []string{everyKey, labSample} {
		document := asJSON(read(t, sample))
		for _, at := range pointers(document, "") {
			if value, _ := jsondoc.Get(document, at); strings.HasPrefix(string(jsondoc.Encode(value)), "{") {
				compared += e.compareKeys(t, document, at)
			} else if _, isText := value.(string); isText {
				compared += e.compareWords(t, document, at)
			}
		}
	}
	if compared < 100 {
		t.Errorf("only %d places were compared", compared)
	}
}

func (e editor) compareKeys(t *testing.T, document any, at string) int {
	edited := with(document, at+"/rpc.SessionHeaderzz", "1")
	found := listed.FindStringSubmatch(fmt.Sprint(load(edited)))
	if found == nil {
		if load(edited) == nil && e.validate(edited) != nil {
			t.Errorf("%s: only the schema refuses a new key", at)
		}
		return 0
	}
	keys := slices.Sorted(strings.SplitSeq(found[2], ", "))
	equal(t, "keys of "+at, e.offered(e.validate(edited)), keys)
	return 1
}

func (e editor) compareWords(t *testing.T, document any, at string) int {
	edited := with(document, at, "rpc.SessionHeaderzz")
	offered := e.offered(e.validate(edited))
	for _, word := range offered {
		if got := fmt.Sprint(load(with(document, at, word))); regexp.MustCompile(`unknown [a-z ]+ "` + word + `"`).MatchString(got) {
			t.Errorf("%s: the schema offers %q, but %s", at, word, got)
		}
	}
	found := listed.FindStringSubmatch(fmt.Sprint(load(edited)))
	// The names of a file's own steps and faults, and of tools, are not the schema's to know.
	if found == nil || found[1] == "fault" || found[1] == "tool" ||
		(strings.HasSuffix(found[1], "step") && !strings.HasPrefix(found[2], "call, ")) {
		return 0
	}
	for word := range strings.SplitSeq(found[2], ", ") {
		if !slices.Contains(offered, word) && !strings.Contains(fmt.Sprint(load(with(document, at, word))), "needs a value") {
			t.Errorf("%s: the schema lacks %q", at, word)
		}
	}
	return 1
}
