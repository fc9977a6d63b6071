// Package ruletest shows both sides of every must, should and standing check on the embedded scenarios: a scripted
// client that obeys them all is never accused, and the same client is caught under each rule that it is told to break.
//
// A new rule of those kinds needs a line in breaches, and the habit itself behind client.breaks.
package ruletest

import (
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/implied"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// breakersAtOnce is far above the number of cores, since a breaker mostly waits.
const breakersAtOnce = 12

var scriptedClient = results.Client{ID: "scripted@" + scriptedVersion, Adapter: "scripted", Version: scriptedVersion}

// duty is a rule in a revision where it is a must or a should, or where it is a standing check.
type duty struct {
	rule     string
	revision results.Revision
	level    results.Level
}

func duties() []duty {
	var all []duty
	for _, rule := range scenarios.Rules() {
		for _, revision := range results.Revisions() {
			// A rule that the specification states for one revision is not about the other.
			stated := len(rule.Links) == 0 || rule.Links[revision] != ""
			only := breaches()[rule.ID].only
			standing := slices.Contains(scenarios.StandingRules(), rule.ID) && stated && (only == "" || only == revision)
			if level := rule.Levels[revision]; level == results.Must || level == results.Should || standing {
				all = append(all, duty{rule.ID, revision, level})
			}
		}
	}
	return all
}

func (d duty) String() string { return d.rule + "/" + string(d.revision) }

// isAskedIn reports whether a cell puts the duty to the test.
func (d duty) isAskedIn(c runner.Case) bool {
	if c.Revision != string(d.revision) {
		return false
	}
	if slices.Contains(slices.Concat(implied.Rules(), scenarios.StandingRules()), d.rule) && c.Scenario.ID == breaches()[d.rule].tryFirst {
		return true
	}
	scenario := c.Scenario.For(c.Variant)
	inStep := func(step scenarios.Step) bool {
		return slices.ContainsFunc(step.Expect, func(e scenarios.StepExpectation) bool { return e.Rule == d.rule })
	}
	return slices.ContainsFunc(scenario.Steps, inStep) ||
		slices.ContainsFunc(scenario.Expect, func(e scenarios.Expectation) bool { return e.Rule == d.rule }) ||
		(scenario.Recovery != nil && scenario.Recovery.Rule == d.rule)
}

func (d duty) isFoundIn(cell results.Cell) bool {
	return slices.ContainsFunc(cell.Findings, func(f results.Finding) bool { return f.Rule == d.rule })
}

// casesAsking lists the catalogue's cells that ask for any of some duties.
func casesAsking(catalogue []*scenarios.Scenario, asked ...duty) []runner.Case {
	return slices.DeleteFunc(runner.Plan(catalogue, protocol.All()), func(c runner.Case) bool {
		return !slices.ContainsFunc(asked, func(d duty) bool { return d.isAskedIn(c) })
	})
}

func TestObedientClientIsNeverAccused(t *testing.T) {
	testenv.From(t, testenv.Standard)
	checkObedience(t, scripted(t, ""), loadCatalogue(t), duties())
}

func checkObedience(t *testing.T, worker runner.Worker, catalogue []*scenarios.Scenario, asked []duty) {
	cells := map[results.Key]results.Cell{}
	for _, finished := range run(t, worker, runner.Options{}, casesAsking(catalogue, asked...)...) {
		cell := finished.Cell
		cells[cell.Key] = cell
		standing := slices.ContainsFunc(cell.Findings, func(f results.Finding) bool { return f.Standing })
		if standing || !slices.Contains([]results.Verdict{results.Pass, results.Differs, results.Skip}, cell.Verdict) {
			t.Errorf("%v is %s: %+v", cell.Key, cell.Verdict, cell.Findings)
			explain(t, finished)
		}
	}
	for _, d := range asked {
		judged := false
		for _, c := range casesAsking(catalogue, d) {
			cell := cells[c.Key(worker.Client().ID)]
			judged = judged || cell.Verdict == results.Pass || cell.Verdict == results.Differs
			if d.isFoundIn(cell) {
				t.Errorf("%v has a finding under %s: %+v", cell.Key, d.rule, cell.Findings)
			}
		}
		if !judged {
			t.Errorf("no cell shows that a client can obey %s", d)
		}
	}
}

func TestEveryBreachIsCaught(t *testing.T) {
	testenv.From(t, testenv.Standard)
	checkBreaches(t, scripted, loadCatalogue(t), duties())
}

func checkBreaches(t *testing.T, start func(*testing.T, string) runner.Worker, catalogue []*scenarios.Scenario, asked []duty) {
	// t.Parallel would run only as many at once as there are cores.
	slots := make(chan struct{}, breakersAtOnce)
	var running sync.WaitGroup
	for _, d := range asked {
		slots <- struct{}{}
		running.Go(func() {
			defer func() { <-slots }()
			t.Run(d.String(), func(t *testing.T) { catchBreach(t, start(t, d.rule), d, casesAsking(catalogue, d)) })
		})
	}
	running.Wait()
}

func catchBreach(t *testing.T, worker runner.Worker, d duty, cases []runner.Case) {
	breach, scriptedToBreak := breaches()[d.rule]
	if !scriptedToBreak {
		t.Fatalf("the scripted client has no way to break %s", d.rule)
	}
	if i := slices.IndexFunc(cases, func(c runner.Case) bool { return c.Scenario.ID == breach.tryFirst }); i > 0 {
		cases[0], cases[i] = cases[i], cases[0]
	}
	var missed []runner.Finished
	for _, c := range cases {
		// An accusation is what is wanted here, so it needs no second run.
		finished := run(t, worker, runner.Options{Unconfirmed: true}, c)[0]
		if cell := finished.Cell; d.isFoundIn(cell) && (cell.Verdict == d.level.WhenBroken() || d.level.WhenBroken() == results.Differs) {
			t.Logf("caught in %s on %s, after %d other cells: %+v", cell.Scenario, cell.Transport, len(missed), cell.Findings)
			return
		}
		missed = append(missed, finished)
	}
	t.Errorf("a client that %s got no %s under %s in any of %d cells", breach.habit, d.level.WhenBroken(), d.rule, len(cases))
	for _, finished := range missed {
		explain(t, finished)
	}
}

func TestEveryBreachIsOfABindingRule(t *testing.T) {
	for rule := range breaches() {
		if !slices.ContainsFunc(duties(), func(d duty) bool { return d.rule == rule }) {
			t.Errorf("%s is no standing check, and no must or should in any revision", rule)
		}
	}
}

func loadCatalogue(t *testing.T) []*scenarios.Scenario {
	t.Helper()
	catalogue, err := scenarios.Catalogue()
	if err != nil {
		t.Fatal(err)
	}
	return append(catalogue, scenarios.Control())
}

// scripted returns a worker whose harness is this test binary. With no rule to break, its client obeys them all.
func scripted(t *testing.T, broken string) runner.Worker {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	worker := runner.Local(adapters.Build{
		Client:  scriptedClient,
		Version: scriptedVersion,
		Command: []string{self, asHarness, broken},
		Dir:     t.TempDir(),
		Env:     []string{"GORACE=atexit_sleep_ms=0 halt_on_error=1"},
	})
	t.Cleanup(func() { _ = worker.Close() })
	return worker
}

func run(t *testing.T, worker runner.Worker, options runner.Options, cases ...runner.Case) []runner.Finished {
	t.Helper()
	var all []runner.Finished
	if err := worker.Run(t.Context(), cases, options, func(finished runner.Finished) { all = append(all, finished) }); err != nil {
		t.Fatal(err)
	}
	return all
}

func explain(t *testing.T, finished runner.Finished) {
	t.Helper()
	transcript, _ := finished.Transcript.Encode()
	t.Logf("%+v\n%s", finished.Cell, transcript)
}
