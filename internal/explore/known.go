package explore

import (
	"context"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/explore/generate"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// markKnown runs the catalogue where there are findings, and marks those whose cause it shows too.
func (e *explorer) markKnown(ctx context.Context) error {
	// The catalogue asks many of its questions in one revision only, so each is run.
	for _, variant := range e.Scope.Variants() {
		if err := e.markKnownIn(ctx, variant); err != nil {
			return err
		}
	}
	for _, f := range e.Findings {
		if err := e.Keep(f); err != nil {
			return err
		}
	}
	return nil
}

func (e *explorer) markKnownIn(ctx context.Context, variant protocol.Variant) error {
	findings := lists.Filter(e.Findings, func(f *Finding) bool { return f.draft.Transport == variant.Transport })
	concerned := func(client int) bool {
		return slices.ContainsFunc(findings, func(f *Finding) bool { return f.concerns(client) })
	}
	var trials []*trial
	for _, scenario := range e.Catalogue {
		if scenario.Covers(variant) {
			trials = append(trials, &trial{draft: generate.Draft{Variant: variant}, scenario: scenario, on: concerned})
		}
	}
	if err := e.try(ctx, trials, runner.Options{Unconfirmed: true}, nil); err != nil {
		return err
	}
	for _, f := range findings {
		for _, t := range trials {
			if e.shows(t, f) && !slices.Contains(f.KnownAs, t.scenario.ID) {
				f.KnownAs = append(f.KnownAs, t.scenario.ID)
			}
		}
	}
	return nil
}

// shows reports whether a scenario of the catalogue has a finding's symptom, with the same cause.
func (e *explorer) shows(t *trial, f *Finding) bool {
	client := f.symptom.client
	if !t.seen.judged(client) {
		return false
	}
	cell := t.seen[client].Cell
	legalBy := ""
	if slices.ContainsFunc(cell.Findings, func(broken results.Finding) bool { return broken.Rule == f.draft.LegalBy }) {
		legalBy = f.draft.LegalBy
	}
	symptoms := e.symptoms(t.seen, legalBy)
	// Whether the other clients keep their sessions is beside the point here.
	if !cell.NoClient && !cell.Recovery.Recovered() {
		symptoms = append(symptoms, symptom{kind: lostSession, client: client})
	}
	return slices.ContainsFunc(symptoms, func(s symptom) bool { return cause(s, t.seen) == cause(f.symptom, f.seen) })
}
