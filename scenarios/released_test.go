package scenarios

import (
	"path"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

const releasedCatalogue = "testdata/catalogue-0.1.0.txtar"

// loadReleased loads the scenarios of 0.1.0 from frozen copies, since those in the catalogue may be corrected.
func loadReleased(t *testing.T) map[string]*Scenario {
	t.Helper()
	loaded := map[string]*Scenario{}
	for name, source := range testenv.Archive(t, releasedCatalogue) {
		if path.Dir(name) == "." {
			continue
		}
		id := strings.TrimSuffix(path.Base(name), ".yaml")
		scenario, err := Parse(id, source)
		if err != nil {
			t.Fatal(err)
		}
		loaded[id] = scenario
	}
	if len(loaded) != 267 {
		t.Fatalf("%d scenarios, want 267", len(loaded))
	}
	return loaded
}

func TestEveryScenarioOf010StillLoadsAndKeepsItsID(t *testing.T) {
	today := append(index(), controlEntry())
	for id := range loadReleased(t) {
		if !slices.ContainsFunc(today, func(e entry) bool { return e.id == id }) {
			t.Errorf("%s has left the catalogue, and users' commands and baselines name it", id)
		}
	}
}

// A rule's level is part of a digest, and may be corrected too. So the rules are also those of the release.
func TestEveryScenarioOf010KeepsItsDigest(t *testing.T) {
	stored := testenv.Archive(t, releasedCatalogue)
	var releasedRules map[string]rule
	if err := yaml.Unmarshal(stored["rules.yaml"], &releasedRules); err != nil {
		t.Fatal(err)
	}
	today := ruleBook
	ruleBook = func() map[string]rule { return releasedRules }
	t.Cleanup(func() { ruleBook = today })

	digests := map[string]string{}
	for line := range strings.Lines(string(stored["digests"])) {
		id, digest, _ := strings.Cut(strings.TrimSpace(line), " ")
		digests[id] = digest
	}
	for id, scenario := range loadReleased(t) {
		if got := scenario.Describe().Digest; got != digests[id] {
			t.Errorf("%s has the digest %s, and had %s", id, got, digests[id])
		}
	}
}
