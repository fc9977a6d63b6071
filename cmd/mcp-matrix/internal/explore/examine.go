package explore

import (
	"context"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/cmd/mcp-matrix/internal/explore/generate"
	"github.com/mcpmatrix/mcp-matrix/runner"
)

// examine confirms suspects alone, keeps them at once in case the run is interrupted, and then shrinks them.
func (e *explorer) examine(ctx context.Context, suspects []*Finding) error {
	confirmed, err := e.retry(ctx, suspects, runner.Options{Isolate: true, Screen: true}, func(f *Finding) []generate.Draft {
		return []generate.Draft{f.draft}
	})
	if err != nil {
		return err
	}
	for _, suspect := range suspects {
		if !slices.Contains(confirmed, suspect) {
			// Another case may yet show this cause for real.
			delete(e.byCause, suspect.cause)
			e.Unconfirmed++
		}
	}
	e.Findings = append(e.Findings, confirmed...)
	for shrinking := confirmed; len(shrinking) > 0; {
		for _, f := range shrinking {
			if err := e.Keep(f); err != nil {
				return err
			}
		}
		if shrinking, err = e.retry(ctx, shrinking, runner.Options{}, func(f *Finding) []generate.Draft { return f.draft.Smaller() }); err != nil {
			return err
		}
	}
	return e.mergeTwins(confirmed)
}

// retry runs some drafts for each finding, and moves the finding to the first that still shows its symptom. It
// returns the findings that moved.
func (e *explorer) retry(ctx context.Context, findings []*Finding, options runner.Options, drafts func(*Finding) []generate.Draft) ([]*Finding, error) {
	var all []*trial
	trials := map[*Finding][]*trial{}
	for _, f := range findings {
		for _, draft := range drafts(f) {
			if t := e.newTrial(draft, e.witnesses(f)); t != nil {
				all, trials[f] = append(all, t), append(trials[f], t)
			}
		}
	}
	if err := e.try(ctx, all, options, nil); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(slices.Clone(findings), func(f *Finding) bool {
		for _, t := range trials[f] {
			for _, s := range e.symptoms(t.seen, t.draft.LegalBy) {
				if s.kind == f.Kind && s.client == f.symptom.client {
					e.adopt(f, s, t.draft, t.seen)
					return false
				}
			}
		}
		return true
	}), nil
}

// witnesses picks the clients that it takes to show a finding.
func (e *explorer) witnesses(f *Finding) func(client int) bool {
	return func(client int) bool {
		return client == f.symptom.client || (f.Kind == lostSession && f.seen.judged(client)) ||
			(f.Kind == difference && client == e.otherRelease(f.symptom.client))
	}
}

// mergeTwins folds each new finding into an earlier one that shrinking has shown to be the same.
func (e *explorer) mergeTwins(fresh []*Finding) error {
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
