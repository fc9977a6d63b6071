package changes

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/Masterminds/semver/v3"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// recheck gives a real answer for cells that got worse while their test changed too: it runs today's test on each side
// whose results are from another. A note says why any stays unchecked.
func (job *CompareJob) recheck(ctx context.Context, c *reports.Comparison) (err error) {
	var opened matrix.Runtime
	open := sync.OnceValues(func() (runtime matrix.Runtime, err error) {
		opened, err = job.Runtime()
		return opened, err
	})
	defer func() {
		if opened != nil {
			err = errors.Join(err, opened.Close())
		}
	}()
	for _, pair := range c.Pairs {
		for _, cases := range job.uncheckedCases(*c, pair) {
			again, err := job.compareAgain(ctx, open, cases, pair)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			id := cases[0].Scenario.ID
			if err != nil {
				c.Notes = append(c.Notes, fmt.Sprintf("%s could not be run again: %v.", id, err))
				continue
			}
			c.Changes = slices.DeleteFunc(c.Changes, func(change reports.Change) bool {
				return change.Unchecked && slices.ContainsFunc(cases, func(c runner.Case) bool { return c.Key(pair.After) == change.After.Key })
			})
			c.Changes, c.Unchanged, c.Skipped = append(c.Changes, again.Changes...), c.Unchanged+again.Unchanged, c.Skipped+again.Skipped
			c.Notes = append(c.Notes, fmt.Sprintf("%s ran again, so that %s and %s are compared on today's test.", id, pair.Before, pair.After))
		}
	}
	return nil
}

// uncheckedCases has a pair's unchecked cases by scenario, as far as those can still be loaded.
func (job *CompareJob) uncheckedCases(c reports.Comparison, pair reports.Pair) [][]runner.Case {
	var cases []runner.Case
	unchecked := lists.Filter(c.Changes, func(change reports.Change) bool { return change.Unchecked && change.After.Client == pair.After })
	for _, changes := range lists.GroupBy(unchecked, func(change reports.Change) string { return change.Scenario }) {
		current := job.currentScenario(changes[0].Scenario)
		for _, change := range changes {
			cases = append(cases, runner.Plan(current, protocol.Only(runner.VariantOf(change.After.Key)))...)
		}
	}
	return lists.GroupBy(cases, func(c runner.Case) string { return c.Scenario.ID })
}

// currentScenario is the one that is being run, or else the file or the catalogue's entry that a side names, or none.
func (job *CompareJob) currentScenario(id string) []*scenarios.Scenario {
	if i := slices.IndexFunc(job.Request.Cases, func(c runner.Case) bool { return c.Scenario.ID == id }); i >= 0 {
		return []*scenarios.Scenario{job.Request.Cases[i].Scenario}
	}
	for _, side := range []Side{job.after, job.before} {
		found, _ := scenarios.Select([]string{cmp.Or(resultset.Scenario(side.Results, id).File, id)})
		if len(found) == 1 && found[0].ID == id {
			return found
		}
	}
	return nil
}

func (job *CompareJob) compareAgain(ctx context.Context, open matrix.Opener, cases []runner.Case, pair reports.Pair) (c reports.Comparison, err error) {
	request, scenario := job.Request, cases[0].Scenario.ID
	request.Cases = cases
	sides := []Side{job.before, job.after}
	var outdated []*Side
	for i, client := range []string{pair.Before, pair.After} {
		side := &sides[i]
		side.Results = ofCases(resultset.OfClients(side.Results, func(id string) bool { return id == client }), cases)
		if cellcmp.TestOf(side.Results, scenario) == cellcmp.TestOf(matrix.Describe(request), scenario) {
			continue
		}
		side.Spec, err = job.published(side.Results, client)
		if err != nil {
			return c, err
		}
		outdated = append(outdated, side)
	}
	runtime, err := open()
	if err != nil {
		return c, err
	}
	comparer := NewComparer(runtime, request)
	defer func() { err = errors.Join(err, comparer.Close()) }()
	if err := comparer.Run(ctx, outdated...); err != nil {
		return c, err
	}
	for _, side := range outdated {
		if len(side.Results.Clients) == 0 {
			return c, fmt.Errorf("%s did not build", side.Spec)
		}
	}
	return comparer.Confirm(ctx, sides[0], sides[1])
}

// published is the SPEC of a plain release. A working copy may have changed since, and a results file must not be able
// to make us build code from a place that it names.
func (job *CompareJob) published(r *results.Results, client string) (*adapters.Spec, error) {
	_, version, _ := strings.Cut(client, "@")
	if parsed, err := semver.NewVersion(version); err != nil || parsed.Metadata() != "" || len(r.Clients) == 0 || len(r.Clients[0].Flags) > 0 {
		return nil, fmt.Errorf("%s is not a published release with its usual dependencies", client)
	}
	spec, err := job.adapters.ParseSpec(client, nil)
	return &spec, err
}
