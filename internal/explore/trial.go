package explore

import (
	"context"
	"fmt"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/mcpmatrix/mcp-matrix/internal/explore/generate"
	"github.com/mcpmatrix/mcp-matrix/runner"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// trial is a scenario, the clients to try it on, and what they did.
type trial struct {
	draft    generate.Draft
	scenario *scenarios.Scenario
	on       func(client int) bool
	seen     seen
}

// newTrial is nil for a draft that is no valid scenario: the loader alone knows what a variant can do.
func (e *explorer) newTrial(draft generate.Draft, on func(client int) bool) *trial {
	e.named++
	scenario, err := scenarios.Parse(fmt.Sprint("case-", e.named), draft.YAML(generate.Extras{}))
	if err != nil {
		return nil
	}
	return &trial{draft: draft, scenario: scenario, on: on}
}

// try runs trials on all of their clients at once. ended, if not nil, is called as each trial is complete.
func (e *explorer) try(ctx context.Context, trials []*trial, options runner.Options, ended func(*trial)) error {
	options.Jobs = e.Jobs
	var mu sync.Mutex
	byID, owed := map[string]*trial{}, map[*trial]int{}
	cases := make([][]runner.Case, len(e.Workers))
	for _, t := range trials {
		t.seen, byID[t.scenario.ID] = make(seen, len(e.Workers)), t
		for client := range e.Workers {
			if t.on(client) {
				owed[t]++
				cases[client] = append(cases[client], runner.Case{Scenario: t.scenario, Variant: t.draft.Variant})
			}
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	for client, worker := range e.Workers {
		group.Go(func() error {
			return worker.Run(ctx, cases[client], options, func(finished runner.Finished) {
				mu.Lock()
				defer mu.Unlock()
				t := byID[finished.Cell.Scenario]
				t.seen[client] = &finished
				owed[t]--
				if owed[t] == 0 && ended != nil {
					ended(t)
				}
			})
		})
	}
	return group.Wait()
}
