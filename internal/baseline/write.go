package baseline

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

const introduction = `# Cells that are known not to pass and recover, for mcp-matrix run --baseline.
# --update-baseline rewrites this file, and keeps each entry's reason and comments.`

// Encode renders the file. The same entries always give the same bytes.
func (b *Baseline) Encode() ([]byte, error) {
	file := struct {
		Format   int                     `yaml:"format"`
		Adapters map[string][]*yaml.Node `yaml:"adapters"`
	}{format, map[string][]*yaml.Node{}}
	for adapter, groups := range b.groups() {
		for _, g := range groups {
			item := &yaml.Node{}
			if err := item.Encode(g); err != nil {
				return nil, err
			}
			item.HeadComment = g.Entry.comment
			file.Adapters[adapter] = append(file.Adapters[adapter], item)
		}
	}
	out := bytes.NewBufferString(cmp.Or(b.comment, introduction) + "\n")
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	err := cmp.Or(encoder.Encode(file), encoder.Close())
	return out.Bytes(), err
}

func (b *Baseline) groups() map[string][]group {
	byAdapter := map[string][]group{}
	for _, key := range slices.SortedFunc(maps.Keys(b.cells), results.Key.Compare) {
		groups := byAdapter[key.Client]
		i := slices.IndexFunc(groups, func(g group) bool { return g.Scenario == key.Scenario && g.Entry == b.cells[key] })
		if i < 0 {
			i, groups = len(groups), append(groups, group{Scenario: key.Scenario, Entry: b.cells[key]})
		}
		groups[i].Cells = append(groups[i].Cells, runner.VariantOf(key).String())
		byAdapter[key.Client] = groups
	}
	return byAdapter
}
