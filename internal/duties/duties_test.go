package duties_test

import (
	"cmp"
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/duties"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

const pagePath = "../../docs/coverage.md"

var update = flag.Bool("update", false, "write docs/coverage.md")

func load(t *testing.T) ([]duties.Topic, []*scenarios.Scenario) {
	t.Helper()
	topics, err := duties.All()
	if err != nil {
		t.Fatal(err)
	}
	catalogue, err := scenarios.Catalogue()
	if err != nil {
		t.Fatal(err)
	}
	return topics, catalogue
}

func flat(topics []duties.Topic) []duties.Duty {
	var all []duties.Duty
	for _, topic := range topics {
		all = append(all, topic.Duties...)
	}
	return all
}

func TestEveryDutyIsWellFormed(t *testing.T) {
	topics, _ := load(t)
	seen := map[string]bool{}
	for _, duty := range flat(topics) {
		if duty.Text == "" || seen[duty.Text] || len(duty.Links) == 0 || (duty.Level != results.Must && duty.Level != results.Should) {
			t.Errorf("%q needs a text of its own, a link, and the level must or should", duty.Text)
		}
		seen[duty.Text] = true
		for revision, link := range duty.Links {
			if !slices.Contains(results.Revisions(), revision) || link == "" {
				t.Errorf("%q has the link %q for %s", duty.Text, link, revision)
			}
		}
		if _, explained := duty.Reason(); explained == (len(duty.Tests) > 0) || (!explained && duty.Untested+duty.Note != "") {
			t.Errorf("%q needs either tests or a known reason", duty.Text)
		}
		for _, test := range duty.Tests {
			if test.Standing == (len(test.Scenarios) > 0) {
				t.Errorf("%q: %s needs either scenarios or standing", duty.Text, test.Rule)
			}
		}
	}
}

// cites reports whether an expectation names a rule in some cell of one revision.
func cites(scenario *scenarios.Scenario, rule string, revision results.Revision) bool {
	for _, variant := range scenario.Set().Variants() {
		cell := scenario.For(variant)
		inStep := func(step scenarios.Step) bool {
			return slices.ContainsFunc(step.Expect, func(e scenarios.StepExpectation) bool { return e.Rule == rule })
		}
		named := slices.ContainsFunc(cell.Steps, inStep) ||
			slices.ContainsFunc(cell.Expect, func(e scenarios.Expectation) bool { return e.Rule == rule }) ||
			(cell.Recovery != nil && cell.Recovery.Rule == rule)
		if named && variant.Revision == string(revision) {
			return true
		}
	}
	return false
}

// levelsApplied lists, for each revision of a duty, the levels of the rules that its tests apply there.
func levelsApplied(t *testing.T, duty duties.Duty, catalogue []*scenarios.Scenario) map[results.Revision][]results.Level {
	levels := map[results.Revision][]results.Level{}
	for _, test := range duty.Tests {
		apply := func(name string, appliesIn func(results.Revision) bool) {
			anywhere := false
			for revision := range duty.Links {
				if cells := cmp.Or(test.Cells, revision); appliesIn(cells) {
					anywhere = true
					levels[revision] = append(levels[revision], scenarios.LevelOf(test.Rule, string(cells)))
				}
			}
			if !anywhere {
				t.Errorf("%q: %s does not exist, or does not apply %s in the duty's revisions", duty.Text, name, test.Rule)
			}
		}
		if test.Standing {
			apply("the standing check", func(results.Revision) bool { return slices.Contains(scenarios.StandingRules(), test.Rule) })
		}
		for _, id := range test.Scenarios {
			i := slices.IndexFunc(catalogue, func(s *scenarios.Scenario) bool { return s.ID == id })
			apply(id, func(revision results.Revision) bool { return i >= 0 && cites(catalogue[i], test.Rule, revision) })
		}
	}
	return levels
}

func TestTheCatalogueTestsWhatTheDutiesSay(t *testing.T) {
	topics, catalogue := load(t)
	for _, duty := range flat(topics) {
		if duty.Status() != duties.Tested {
			continue
		}
		fits := func(level results.Level) bool {
			return level == duty.Level || level == results.Must || level == results.Application
		}
		levels, weaker := levelsApplied(t, duty, catalogue), false
		for revision := range duty.Links {
			if len(levels[revision]) == 0 {
				t.Errorf("%q has no test in %s", duty.Text, revision)
			}
			weaker = weaker || !slices.ContainsFunc(levels[revision], fits)
		}
		if weaker != (duty.GradedLower != "") {
			t.Errorf("%q is a %s, and its rules have the levels %v; graded-lower is for weaker rules, and only for those", duty.Text, duty.Level, levels)
		}
	}
}

func TestEveryObservableMustAndNineInTenShouldsAreTested(t *testing.T) {
	topics, _ := load(t)
	for level, percent := range map[results.Level]int{results.Must: 100, results.Should: 90} {
		counts := duties.Count(topics, level)
		tested, observable := counts[duties.Tested], counts[duties.Tested]+counts[duties.Missing]
		if tested == 0 || 100*tested < percent*observable {
			t.Errorf("%d of %d observable duties of the level %s are tested, want %d%%", tested, observable, level, percent)
		}
	}
}

func TestThePageIsCurrent(t *testing.T) {
	page, err := duties.Page(load(t))
	if err == nil && *update {
		err = os.WriteFile(pagePath, []byte(page), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if stored, err := os.ReadFile(pagePath); err != nil || string(stored) != page {
		t.Errorf("docs/coverage.md is out of date (%v); run make coverage", err)
	}
}
