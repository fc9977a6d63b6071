package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/changes"
	"github.com/mcpmatrix/mcp-matrix/internal/outdir"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/internal/suggest"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func comparisonOf(command *cli.Command) (*comparison, error) {
	args := command.Args().Slice()
	if len(args) < 2 {
		return nil, errors.New("compare needs OLD and NEW, each a results file or a SPEC, as in: compare go@latest go@path:../go-sdk")
	}
	before, errBefore := sideOf(command, args[0])
	after, errAfter := sideOf(command, args[1])
	if err := errors.Join(errBefore, errAfter); err != nil {
		return nil, err
	}
	job, filters := &comparison{before: before, after: after}, args[2:]
	var err error
	switch {
	case job.runs() && command.IsSet("sdk"):
		err = errors.New("--sdk picks clients from two results; a SPEC names its client already")
	case !job.runs():
		err = job.narrowStored(command, filters)
	case before.Spec == nil:
		err = job.planAgainst(command, &job.before, filters)
	case after.Spec == nil:
		err = job.planAgainst(command, &job.after, filters)
	case before.Spec.Adapter.Name != after.Spec.Adapter.Name:
		err = fmt.Errorf("%s and %s are not releases of one SDK; to see them side by side, give run both as --sdk", args[0], args[1])
	default:
		job.cases, err = casesOf(command, filters)
	}
	return job, err
}

func sideOf(command *cli.Command, arg string) (changes.Side, error) {
	set, err := adaptersOf(command)
	if err != nil {
		return changes.Side{}, err
	}
	if namesResults(set, arg) {
		r, _, err := outdir.Read(arg)
		return changes.Side{Results: r}, err
	}
	specs, err := set.ParseSpecs([]string{arg}, command.StringSlice("with"))
	if err != nil {
		return changes.Side{}, err
	}
	if len(specs) > 1 {
		return changes.Side{}, fmt.Errorf("%q is several clients; run them with --out, and compare the results", arg)
	}
	return changes.Side{Spec: &specs[0]}, nil
}

// namesResults tells a path from a SPEC. Both may hold a separator, and a folder may be named after its client.
func namesResults(set adapters.Set, arg string) bool {
	name, origin, _ := strings.Cut(arg, "@")
	_, unknown := set.Find(name)
	_, missing := os.Stat(arg)
	separated := strings.ContainsAny(arg, "/"+string(filepath.Separator))
	switch {
	case strings.HasPrefix(origin, "path:"), strings.HasPrefix(origin, "git:"):
		return false
	case strings.EqualFold(filepath.Ext(arg), ".json"):
		return true
	case unknown == nil && name != arg:
		return separated && missing == nil
	}
	return unknown != nil && (separated || missing == nil)
}

func hasAdapter(r *results.Results, adapter string) bool {
	return r != nil && slices.ContainsFunc(r.Clients, func(c results.Client) bool { return strings.HasPrefix(c.ID, adapter+"@") })
}

// planAgainst plans the side that runs, and narrows the stored side to its adapter and cells.
func (job *comparison) planAgainst(command *cli.Command, stored *changes.Side, filters []string) error {
	adapter := cmp.Or(job.before.Spec, job.after.Spec).Adapter.Name
	if !hasAdapter(stored.Results, adapter) {
		return fmt.Errorf("nothing to compare, as the results have no %s client", adapter)
	}
	scope, err := scopeOf(command)
	if err != nil {
		return err
	}
	r := resultset.OfClients(stored.Results, func(id string) bool { return resultset.AdapterOf(id) == adapter })
	r = resultset.OfCells(r, func(cell results.Cell) bool { return scope.Contains(runner.VariantOf(cell.Key)) })
	if len(filters) == 0 {
		job.cases, err = casesIn(r)
	} else {
		job.cases, err = casesOf(command, filters)
		r = resultset.OfCells(r, func(cell results.Cell) bool {
			return slices.ContainsFunc(job.cases, func(c runner.Case) bool { return c.Scenario.ID == cell.Scenario })
		})
	}
	if err == nil && (len(r.Cells) == 0 || len(job.cases) == 0) {
		err = errors.New("nothing to compare, as the results have none of the cells selected")
	}
	stored.Results = r
	return err
}

// casesIn plans the cells of some results again, as far as the catalogue still has their scenarios.
func casesIn(r *results.Results) ([]runner.Case, error) {
	all, err := scenarios.Catalogue()
	if err != nil {
		return nil, err
	}
	all = append([]*scenarios.Scenario{scenarios.Control()}, all...)
	for _, stored := range r.Scenarios {
		if stored.File == "" {
			continue
		}
		scenario, err := scenarios.Load(stored.File)
		if err != nil {
			return nil, fmt.Errorf("the results were made from a scenario file; name the scenarios to compare: %w", err)
		}
		all = append(slices.DeleteFunc(all, func(s *scenarios.Scenario) bool { return s.ID == scenario.ID }), scenario)
	}
	return slices.DeleteFunc(runner.Plan(all, protocol.All()), func(c runner.Case) bool {
		return !slices.ContainsFunc(r.Cells, func(cell results.Cell) bool { return cell.Key == c.Key(cell.Client) })
	}), nil
}

// narrowStored matches filters against the results' own scenarios, which this release need not have.
func (job *comparison) narrowStored(command *cli.Command, filters []string) error {
	if command.IsSet("with") {
		return errors.New("--with needs a SPEC to apply to, and both sides are results")
	}
	scope, err := scopeOf(command)
	selected := map[string]bool{}
	for _, filter := range filters {
		ids, problem := matching(filter, slices.Concat(job.before.Results.Scenarios, job.after.Results.Scenarios))
		for _, id := range ids {
			selected[id] = true
		}
		err = errors.Join(err, problem)
	}
	wanted := command.StringSlice("sdk")
	for _, name := range wanted {
		if !hasAdapter(job.before.Results, name) && !hasAdapter(job.after.Results, name) {
			err = errors.Join(err, fmt.Errorf("--sdk takes an adapter's name, and neither side has a client of %q", name))
		}
	}
	for _, side := range job.sides() {
		if len(wanted) > 0 {
			side.Results = changes.OfAdapters(side.Results, wanted)
		}
		side.Results = resultset.OfCells(side.Results, func(cell results.Cell) bool {
			return scope.Contains(runner.VariantOf(cell.Key)) && (len(filters) == 0 || selected[cell.Scenario])
		})
	}
	return err
}

func matching(filter string, stored []results.Scenario) (ids []string, err error) {
	var names []string
	for _, scenario := range stored {
		names = append(names, scenario.ID, scenario.Family)
		byID, _ := path.Match(filter, scenario.ID)
		if byFamily, _ := path.Match(filter, scenario.Family); byID || byFamily || filter == scenario.File {
			ids = append(ids, scenario.ID)
		}
	}
	if len(ids) > 0 {
		return ids, nil
	}
	// What is left may be a folder of scenarios, or another path to a file.
	onDisk, _ := scenarios.Select([]string{filter})
	for _, scenario := range onDisk {
		if slices.Contains(names, scenario.ID) {
			ids = append(ids, scenario.ID)
		}
	}
	if len(ids) == 0 {
		err = fmt.Errorf("no scenario or family in the results matches %q%s", filter, suggest.Hint(filter, names))
	}
	return ids, err
}
