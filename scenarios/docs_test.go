package scenarios_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

const reference = "../docs/scenarios.md"

// examples loads each YAML and JSON block of the reference.
func examples(t *testing.T) []*scenarios.Scenario {
	t.Helper()
	var all []*scenarios.Scenario
	for i, block := range regexp.MustCompile("(?s)```(?:yaml|json)\r?\n(.*?)```").FindAllStringSubmatch(readReference(t), -1) {
		example, err := scenarios.Parse(fmt.Sprint("example-", i+1), []byte(block[1]))
		if err != nil {
			t.Fatalf("%v\nin:\n%s", err, block[1])
		}
		all = append(all, example)
	}
	if len(all) == 0 {
		t.Fatal("the reference has no example")
	}
	return all
}

func TestReferenceNamesEveryKey(t *testing.T) {
	text := readReference(t)
	schema, err := jsondoc.Parse(scenarios.Schema())
	if err != nil {
		t.Fatal(err)
	}
	for _, at := range pointers(schema, "") {
		parent, key := at[:strings.LastIndex(at, "/")+1], at[strings.LastIndex(at, "/")+1:]
		if strings.HasSuffix(parent, "/properties/") && !regexp.MustCompile("[`{ .]"+regexp.QuoteMeta(key)+"[`:]").MatchString(text) {
			t.Errorf("%s does not explain %s", reference, at)
		}
	}
}

// readReference returns the reference, with the page that has its keys for OAuth.
func readReference(t *testing.T) string { return read(t, reference) + read(t, "../docs/oauth.md") }
