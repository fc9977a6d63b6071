package changes

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Settler gives a real answer for cells that got worse while their scenario changed too: it runs today's scenario on
// each side whose results are from another.
type Settler struct {
	// Runtime is called only if there is something to run.
	Runtime  func() (matrix.Runtime, error)
	Request  matrix.Request
	Adapters adapters.Set
}

// Settle replaces the unchecked changes that it can settle, and says in a note why it left any.
func (s Settler) Settle(ctx context.Context, c reports.Comparison, before, after Side) (reports.Comparison, error) {
	for _, pair := range c.Pairs {
		for _, cases := range s.casesToSettle(c, pair, before, after) {
			settled, err := s.compareAgain(ctx, cases, [2]Side{before, after}, [2]string{pair.Before, pair.After})
			if ctx.Err() != nil {
				return c, ctx.Err()
			}
			id := cases[0].Scenario.ID
			if err != nil {
				c.Notes = append(c.Notes, fmt.Sprintf("%s could not be run again: %v.", id, err))
				continue
			}
			c.Changes = slices.DeleteFunc(c.Changes, func(change reports.Change) bool {
				return change.Unchecked && slices.ContainsFunc(cases, func(c runner.Case) bool { return c.Key(pair.After) == change.After.Key })
			})
			c.Changes, c.Unchanged, c.Skipped = append(c.Changes, settled.Changes...), c.Unchanged+settled.Unchanged, c.Skipped+settled.Skipped
			c.Notes = append(c.Notes, fmt.Sprintf("%s ran again, so that %s and %s are compared on today's scenario.", id, pair.Before, pair.After))
		}
	}
	return c, nil
}

// casesToSettle has the cases of each scenario that can still be loaded.
func (s Settler) casesToSettle(c reports.Comparison, pair reports.Pair, before, after Side) [][]runner.Case {
	var all [][]runner.Case
	for _, change := range c.Changes {
		if !change.Unchecked || change.After.Client != pair.After {
			continue
		}
		last, variant := len(all)-1, runner.VariantOf(change.After.Key)
		if last >= 0 && all[last][0].Scenario.ID == change.Scenario {
			all[last] = append(all[last], runner.Plan([]*scenarios.Scenario{all[last][0].Scenario}, protocol.Only(variant))...)
		} else if scenario := s.current(change.Scenario, after.Results, before.Results); scenario != nil && scenario.Covers(variant) {
			all = append(all, []runner.Case{{Scenario: scenario, Variant: variant}})
		}
	}
	return all
}

// current is the scenario that is being run, or else the file or the catalogue's entry that some results name.
func (s Settler) current(id string, stored ...*results.Results) *scenarios.Scenario {
	if i := slices.IndexFunc(s.Request.Cases, func(c runner.Case) bool { return c.Scenario.ID == id }); i >= 0 {
		return s.Request.Cases[i].Scenario
	}
	for _, r := range stored {
		found, _ := scenarios.Select([]string{cmp.Or(resultset.Scenario(r, id).File, id)})
		if len(found) == 1 && found[0].ID == id {
			return found[0]
		}
	}
	return nil
}

func (s Settler) compareAgain(ctx context.Context, cases []runner.Case, sides [2]Side, clients [2]string) (c reports.Comparison, err error) {
	id := cases[0].Scenario.ID
	today := cellcmp.TestOf(matrix.Describe(matrix.Request{Version: s.Request.Version, Cases: cases}), id)
	var outdated []*Side
	for i := range sides {
		side := &sides[i]
		side.Results = ofCases(resultset.OfClients(side.Results, func(id string) bool { return id == clients[i] }), cases)
		if cellcmp.TestOf(side.Results, id) == today {
			continue
		}
		if side.Spec, err = s.published(side.Results, clients[i]); err != nil {
			return c, err
		}
		outdated = append(outdated, side)
	}
	runtime, err := s.Runtime()
	if err != nil {
		return c, err
	}
	request := s.Request
	request.Cases, request.Recorder = cases, nil
	lab := NewLab(runtime, request)
	defer func() { err = errors.Join(err, lab.Close()) }()
	if err := lab.Run(ctx, outdated...); err != nil {
		return c, err
	}
	for _, side := range outdated {
		if len(side.Results.Clients) == 0 {
			return c, fmt.Errorf("%s did not build", side.Spec)
		}
	}
	return lab.Confirm(ctx, sides[0], sides[1])
}

// published is the SPEC of a plain release. A working copy may have changed since, and a results file must not be able
// to make us build code from a place that it names.
func (s Settler) published(r *results.Results, client string) (*adapters.Spec, error) {
	_, version, _ := strings.Cut(client, "@")
	if parsed, err := semver.NewVersion(version); err != nil || parsed.Metadata() != "" || len(r.Clients) == 0 || len(r.Clients[0].Flags) > 0 {
		return nil, fmt.Errorf("%s is not a published release with its usual dependencies", client)
	}
	spec, err := s.Adapters.ParseSpec(client, nil)
	return &spec, err
}
