package explore

import (
	"cmp"
	"context"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// examine confirms suspects alone, keeps them at once in case the run is interrupted, and then shrinks them.
func (e *explorer) examine(ctx context.Context, suspects []*Finding) error {
	confirmed, err := e.confirm(ctx, suspects)
	e.Findings = append(e.Findings, confirmed...)
	for shrinking := confirmed; err == nil && len(shrinking) > 0; {
		for _, f := range shrinking {
			if err := e.Keep(f); err != nil {
				return err
			}
		}
		shrinking, err = e.shrink(ctx, shrinking)
	}
	if err != nil {
		return err
	}
	return e.mergeDuplicates(confirmed)
}

// confirm runs each suspect in a new process, and returns those that show again.
func (e *explorer) confirm(ctx context.Context, suspects []*Finding) (confirmed []*Finding, err error) {
	trials := lists.Map(suspects, func(f *Finding) *trial { return e.newTrial(f.draft, f.concerns) })
	if err := e.try(ctx, trials, runner.Options{Isolate: true, Unconfirmed: true}, nil); err != nil {
		return nil, err
	}
	for i, f := range suspects {
		// The other clients are accused of nothing, so what they did the first time stands.
		for client, finished := range trials[i].seen {
			trials[i].seen[client] = cmp.Or(finished, f.seen[client])
		}
		if e.moveTo(f, trials[i]) {
			confirmed = append(confirmed, f)
			continue
		}
		// Another case may yet show this cause for real.
		delete(e.byCause, f.cause)
		e.Unconfirmed++
	}
	return confirmed, nil
}

// shrink moves each finding to the first smaller draft that still shows it, and returns the findings that moved.
func (e *explorer) shrink(ctx context.Context, findings []*Finding) ([]*Finding, error) {
	var all []*trial
	trials := map[*Finding][]*trial{}
	for _, f := range findings {
		takesPart := func(client int) bool { return f.concerns(client) || (f.Kind == lostSession && f.seen.judged(client)) }
		for _, draft := range f.draft.Smaller() {
			if t := e.newTrial(draft, takesPart); t != nil {
				all, trials[f] = append(all, t), append(trials[f], t)
			}
		}
	}
	if err := e.try(ctx, all, runner.Options{}, nil); err != nil {
		return nil, err
	}
	return lists.Filter(findings, func(f *Finding) bool {
		return slices.ContainsFunc(trials[f], func(t *trial) bool { return e.moveTo(f, t) })
	}), nil
}

// moveTo makes a trial the finding's scenario, if it shows the finding's symptom.
func (e *explorer) moveTo(f *Finding, t *trial) bool {
	for _, s := range e.symptoms(t.seen, t.draft.LegalBy) {
		if s.kind == f.Kind && s.client == f.symptom.client {
			f.adopt(s, t.draft, t.seen)
			return true
		}
	}
	return false
}

// concerns reports whether a finding is about a client: for a difference, it is about both releases.
func (f *Finding) concerns(client int) bool {
	return client == f.symptom.client || (f.Kind == difference && client == f.symptom.other)
}

// mergeDuplicates folds each new finding into an earlier one that shrinking has shown to be the same.
func (e *explorer) mergeDuplicates(fresh []*Finding) error {
	for _, f := range fresh {
		shrunk := cause(f.symptom, f.seen)
		first := e.Findings[slices.IndexFunc(e.Findings, func(other *Finding) bool { return cause(other.symptom, other.seen) == shrunk })]
		if first == f {
			continue
		}
		first.Cases += f.Cases
		f.Cases, e.byCause[f.cause] = 0, first
		e.Findings = slices.DeleteFunc(e.Findings, func(other *Finding) bool { return other == f })
		if err := e.Keep(f); err != nil {
			return err
		}
	}
	return nil
}
