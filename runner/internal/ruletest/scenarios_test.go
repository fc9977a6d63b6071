package ruletest

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/bugs"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Most scenarios ask for something that no MUST or SHOULD demands. These habits are wrong without breaking one rule.
const (
	failsEveryOrder  = "fails every order but connect"
	failsToConnect   = "fails to connect"
	connectsOnce     = "fails to connect a second client"
	hidesEveryError  = "hides every error"
	repeatsEveryCall = "does every order but connect twice"
	handsOnNothing   = "hands no notification on"
	trustsMetadata   = "takes the resource and the PKCE method from the metadata, unchecked"
	givesUpEarly     = "gives a call up after half of its time"
	waitsOutDeadline = "holds every error back until its deadline"
	neverConnects    = "holds the outcome of connect back until its deadline"
	holdsResults     = "holds every result but that of connect back until its deadline"
)

// crudeHabits has those last that cost a wait.
var crudeHabits = []string{
	failsEveryOrder, failsToConnect, connectsOnce, hidesEveryError, repeatsEveryCall, handsOnNothing, trustsMetadata,
	givesUpEarly, waitsOutDeadline, holdsResults, neverConnects,
}

// notPassedBy names a real release for each scenario that no scripted client is bad enough for.
var notPassedBy = map[string]string{
	"close-while-server-silent":   "go@1.9.1",
	"get-stream-storm":            "typescript@2.6.0",
	"initialized-unanswered":      "typescript@2.6.0",
	"read-while-fresh":            "csharp@2.4.0",
	"refresh-follows-redirect":    "csharp@2.4.0",
	"scope-only-in-metadata":      "python@1.14.0",
	"session-id-follows-redirect": "go@1.6.1",
	"token-expires-before-close":  "go@1.9.1",
	"version-before-header":       "java@2.2.0",
	"token-follows-redirect":      "go@1.6.1",
}

func (a *application) performCrudely(t *task) (any, error) {
	if a.broken == givesUpEarly && t.Op == "call" {
		defer time.AfterFunc(t.timeout()/2, func() { t.cancel(errors.New("it took too long")) }).Stop()
	}
	result, err := a.perform(t)
	connecting := t.Op == "connect"
	switch {
	case errors.Is(err, errors.ErrUnsupported):
	case a.broken == failsEveryOrder && !connecting, a.broken == failsToConnect, a.broken == connectsOnce && connecting && a.hasSeveralClients():
		return nil, errors.New("it did not work")
	case t.Op == "close":
	case a.broken == hidesEveryError && err != nil:
		return object{"content": []any{}}, nil
	case a.broken == repeatsEveryCall && !connecting:
		return a.perform(t)
	case a.broken == waitsOutDeadline && err != nil, a.broken == holdsResults && !connecting, a.broken == neverConnects:
		<-t.ctx.Done()
		return nil, context.Cause(t.ctx)
	}
	return result, err
}

func (a *application) hasSeveralClients() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.clients) > 1
}

// TestEveryScenarioCanTellGoodFromBad takes a known bug as proof for its scenario, since make bugs runs that. For any
// other it looks for a client that breaks the scenario's own expectations.
func TestEveryScenarioCanTellGoodFromBad(t *testing.T) {
	testenv.From(t, testenv.All)
	known, err := bugs.All()
	if err != nil {
		t.Fatal(err)
	}
	slots := make(chan struct{}, 2*breakersAtOnce)
	var running sync.WaitGroup
	for _, scenario := range loadCatalogue(t) {
		if scenario.ID == results.Control || slices.ContainsFunc(known, func(b bugs.Bug) bool { return b.Scenario == scenario.ID }) {
			continue
		}
		slots <- struct{}{}
		running.Go(func() {
			defer func() { <-slots }()
			t.Run(scenario.ID, func(t *testing.T) {
				cases := runner.Plan([]*scenarios.Scenario{scenario}, protocol.All())
				spec, named := notPassedBy[scenario.ID]
				if named && !missesAnExpectation(t, release(t, spec), cases) {
					t.Errorf("%s passes or skips it", spec)
				}
				if !named && !someHabitMisses(t, cases) {
					t.Error("every scripted client passes or skips it, and no known bug names it")
				}
			})
		})
	}
	running.Wait()
}

func missesAnExpectation(t *testing.T, worker runner.Worker, cases []runner.Case) bool {
	return slices.ContainsFunc(run(t, worker, runner.Options{Unconfirmed: true}, cases...), func(finished runner.Finished) bool {
		return slices.ContainsFunc(finished.Cell.Findings, func(f results.Finding) bool { return !f.Standing && f.Rule != "recovery" })
	})
}

// someHabitMisses tries the breaches of the rules that the cases name, then the obedient client, then the crude habits.
func someHabitMisses(t *testing.T, cases []runner.Case) bool {
	// A client may also take an option and then ignore it.
	features := scriptedFeatures()
	var controls []runner.Case
	for _, c := range cases {
		features.Options = slices.AppendSeq(features.Options, maps.Keys(c.Scenario.For(c.Variant).Client.Options(c.Variant)))
		controls = append(controls, runner.Case{Scenario: scenarios.Control(), Variant: c.Variant})
	}
	// A worker runs its controls once. They pass before any habit is set, or a crude one would fail them.
	var current atomic.Pointer[string]
	current.Store(new(string))
	worker := inMemoryWith(t, features, func() string { return *current.Load() })
	run(t, worker, runner.Options{}, controls...)

	named := lists.Filter(duties(), func(d duty) bool { return d.rule != "no-crash" && slices.ContainsFunc(cases, d.isAskedIn) })
	rules := lists.Distinct(lists.Map(named, func(d duty) string { return d.rule }))
	return slices.ContainsFunc(slices.Concat(rules, []string{""}, crudeHabits), func(habit string) bool {
		current.Store(&habit)
		return missesAnExpectation(t, worker, cases)
	})
}

func release(t *testing.T, text string) runner.Worker {
	spec, err := adapters.Builtin().ParseSpec(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	testenv.Need(t, spec.Adapter.Programs...)
	cache, err := adapters.OpenCache("")
	if err != nil {
		t.Fatal(err)
	}
	build, err := cache.Build(t.Context(), spec, nil)
	if err != nil {
		t.Fatal(err)
	}
	worker := runner.Local(build)
	t.Cleanup(func() { _ = worker.Close() })
	return worker
}
