package bugs

import (
	"errors"
	"fmt"

	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Detection says how the catalogue finds a bug, whether an SDK shipped it or we planted it.
type Detection struct {
	// Transport and Revision, if they are set, are the only ones that the bug can show in.
	Transport string `yaml:"transport"`
	Revision  string `yaml:"revision"`
	// Scenario is the one about this bug. Where there is none, Missed says why.
	Scenario string `yaml:"scenario"`
	Missed   string `yaml:"missed"`
	// CaughtBefore is whether the catalogue caught the bug before anything was written for it or for its batch.
	CaughtBefore bool `yaml:"caught-before"`
	// Quick puts the bug in make test.
	Quick bool `yaml:"quick"`
}

// Narrowing gives the flags that leave out the variants in which the bug cannot show.
func (d Detection) Narrowing() []string {
	var flags []string
	if d.Transport != "" {
		flags = append(flags, "--transport", d.Transport)
	}
	if d.Revision != "" {
		flags = append(flags, "--revision", d.Revision)
	}
	return flags
}

// Validate checks that an entry names a scenario of the catalogue, or else says why it has none.
func (d Detection) Validate() error {
	if (d.Scenario == "") == (d.Missed == "") || (d.Scenario == "" && (d.CaughtBefore || d.Quick)) {
		return errors.New("it needs either a scenario, or the reason why it is missed")
	}
	if d.Scenario == "" {
		return nil
	}
	if found, err := scenarios.Select([]string{d.Scenario}); err != nil || len(found) != 1 || found[0].ID != d.Scenario {
		return fmt.Errorf("the catalogue has no scenario %s", d.Scenario)
	}
	return nil
}
