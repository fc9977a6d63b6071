package baseline

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

const introduction = `# Cells that are known not to pass, recover and do no harm, for mcp-matrix run --baseline.
# --update-baseline rewrites this file, and keeps each entry's reason and comments.
# "tested" records the scenarios of that time, so that an upgrade of mcp-matrix is not taken for a regression.`

// Encode renders the file. The same entries always give the same bytes.
func (b *Baseline) Encode() ([]byte, error) {
	file := struct {
		Format   int                      `yaml:"format"`
		Adapters map[string][]*yaml.Node  `yaml:"adapters"`
		Tested   map[string][]testedGroup `yaml:"tested,omitempty"`
	}{format, map[string][]*yaml.Node{}, map[string][]testedGroup{}}
	for adapter, record := range b.tested {
		file.Tested[adapter] = record.groups()
	}
	groupOf := func(key results.Key) [3]any { return [3]any{key.Client, key.Scenario, b.cells[key]} }
	for _, keys := range lists.GroupBy(slices.SortedFunc(maps.Keys(b.cells), results.Key.Compare), groupOf) {
		first, item := keys[0], &yaml.Node{}
		cells := lists.Map(keys, func(key results.Key) string { return runner.VariantOf(key).String() })
		if err := item.Encode(group{first.Scenario, cells, b.cells[first]}); err != nil {
			return nil, err
		}
		item.HeadComment = b.cells[first].comment
		file.Adapters[first.Client] = append(file.Adapters[first.Client], item)
	}
	out := bytes.NewBufferString(cmp.Or(b.comment, introduction) + "\n")
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	err := cmp.Or(encoder.Encode(file), encoder.Close())
	return out.Bytes(), err
}
