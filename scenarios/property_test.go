package scenarios_test

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

var placed = regexp.MustCompile(`^s:([1-9]\d*:[1-9]\d*: \S| stopped after)`)

// checkAnySource holds for any bytes: each line of an error has a place, and a scenario is whole and stable.
func checkAnySource(t *testing.T, source []byte) bool {
	t.Helper()
	s, err := scenarios.Parse("s", source)
	if err != nil {
		for line := range strings.Lines(err.Error()) {
			if !placed.MatchString(line) {
				t.Fatalf("no place in %q for\n%q", line, source)
			}
		}
		return false
	}
	// This fails on any embedded JSON that is not valid.
	if _, err := json.Marshal(s); err != nil {
		t.Fatalf("%v for\n%q", err, source)
	}
	equal(t, "parsed again", parse(t, string(s.Source)).Describe(), s.Describe())
	for _, variant := range s.Set().Variants() {
		checkCell(t, s.For(variant))
	}
	return true
}

func checkCell(t *testing.T, s *scenarios.Scenario) {
	t.Helper()
	earlier := map[string]bool{}
	for _, step := range s.Steps {
		refers := step.Verb == scenarios.VerbAwait || step.Verb == scenarios.VerbCancel
		if step.Name == "" || step.Timeout <= 0 || earlier[step.Name] || (refers && !earlier[step.Target]) {
			t.Fatalf("the step %+v loaded from\n%s", step, s.Source)
		}
		earlier[step.Name] = true
	}
	for _, fault := range s.Faults {
		if len(fault.Do) == 0 || fault.Times == 0 || fault.When.String() == "" {
			t.Fatalf("the fault %+v loaded from\n%s", fault, s.Source)
		}
	}
}

func TestRandomEditsLoadOrAreRefusedWithAPlace(t *testing.T) {
	random, loaded := rand.New(rand.NewPCG(1, 2)), 0
	document := asJSON(read(t, everyKey))
	places := pointers(document, "")
	pick := func() string { return places[random.IntN(len(places))] }
	odd := []any{nil, true, false, "", "${", -1, 0, json.Number("1e400"), []any{}, []any{nil}, jsondoc.Object{}}
	const rounds = 600
	for range rounds {
		moved, _ := jsondoc.Get(document, pick())
		edits := []any{with(document, pick(), moved), with(document, pick(), odd[random.IntN(len(odd))]), jsondoc.Unset(document, pick())}
		if checkAnySource(t, jsondoc.Encode(edits[random.IntN(len(edits))])) {
			loaded++
		}
	}
	if loaded < rounds/10 || loaded > rounds*9/10 {
		t.Errorf("%d of %d loaded, so one side is hardly tested", loaded, rounds)
	}
}

func TestRandomTyposLoadOrAreRefusedWithAPlace(t *testing.T) {
	random, sample := rand.New(rand.NewPCG(3, 4)), read(t, everyKey)
	const keys = " \t\n\r:-,#&*!|>'\"{}[]$x0\xff"
	for range 300 {
		at, key := random.IntN(len(sample)), random.IntN(len(keys))
		checkAnySource(t, []byte(sample[:at]+keys[key:key+random.IntN(2)]+sample[at+random.IntN(2):]))
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{read(f, everyKey), read(f, labSample), clean, "title: &a t\nserver: {<<: [{replies: *a}]}"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, source []byte) { checkAnySource(t, source) })
}
