package scenarios

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/results"
)

//go:embed rules.yaml schema.json */*.yaml
var embedded embed.FS

// entry is a scenario that has been found but not yet read.
type entry struct {
	id string
	// family is empty for a file on disk.
	family string
	path   string
}

func (e entry) load() (*Scenario, error) {
	if e.family == "" {
		return Load(e.path)
	}
	source, err := embedded.ReadFile(e.path)
	if err != nil {
		return nil, err
	}
	scenario, err := parse("scenarios/"+e.path, e.id, source)
	if err != nil {
		return nil, err
	}
	scenario.Family = e.family
	return scenario, nil
}

func controlEntry() entry { return entry{results.Control, results.Control, "control/control.yaml"} }

// index lists the catalogue by family and then by id, without parsing it.
func index() []entry {
	paths, _ := fs.Glob(embedded, "*/*.yaml") // Only a bad pattern fails.
	var entries []entry
	for _, file := range paths {
		if family := path.Dir(file); family != results.Control {
			entries = append(entries, entry{strings.TrimSuffix(path.Base(file), ".yaml"), family, file})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return slices.Compare([]string{a.family, a.id}, []string{b.family, b.id})
	})
	return entries
}

// Catalogue returns the embedded scenarios, sorted by family and then by id. The control is not among them.
func Catalogue() ([]*Scenario, error) { return loadAll(index()) }

// Control returns the scenario with no fault that a client must pass before its other cells are judged.
func Control() *Scenario {
	scenario, err := controlEntry().load()
	if err != nil {
		panic(fmt.Sprintf("the embedded control: %v", err))
	}
	return scenario
}
