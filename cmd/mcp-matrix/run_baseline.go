package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/baseline"
	"github.com/mcpmatrix/mcp-matrix/internal/console"
	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// checkBaselineFlags finds what is wrong with them before anything is built.
func checkBaselineFlags(command *cli.Command, specs []adapters.Spec) error {
	path, update := command.String("baseline"), command.Bool("update-baseline")
	switch {
	case path == "" && update:
		return errors.New("--update-baseline needs --baseline FILE")
	case path == "":
		return nil
	}
	if _, err := readBaseline(command); err != nil || !update {
		return err
	}
	for i, spec := range specs {
		if twin := slices.IndexFunc(specs, func(s adapters.Spec) bool { return s.Adapter == spec.Adapter }); twin < i {
			return fmt.Errorf("a baseline has one set of entries for %s, so update it from %s or from %s", spec.Adapter.Name, specs[twin], spec)
		}
	}
	return inFlag("baseline", files.CheckPlace(path))
}

func readBaseline(command *cli.Command) (*baseline.Baseline, error) {
	known, err := baseline.Read(command.String("baseline"))
	switch absent := errors.Is(err, fs.ErrNotExist) || errors.Is(err, baseline.ErrEmpty); {
	case absent && command.Bool("update-baseline"):
		return baseline.New(), nil
	case absent:
		return nil, fmt.Errorf("--baseline: %w; add --update-baseline to write it", err)
	case err != nil:
		return nil, fmt.Errorf("--baseline: %w", err)
	}
	return known, nil
}

func gateOnBaseline(command *cli.Command, r *results.Results, failOn results.Verdict) error {
	catalogue, err := catalogueCells()
	if err != nil {
		return err
	}
	var known *baseline.Baseline
	if command.Bool("update-baseline") {
		known, err = updateBaseline(command, r, catalogue)
	} else {
		known, err = readBaseline(command)
	}
	if err != nil {
		return err
	}
	check := known.Check(r, catalogue)
	check.File = command.String("baseline")
	console.Out.Print("\n", check.Terminal(colour()))
	addToStepSummary(check.Markdown(), reports.Summary(r))

	rulings := map[results.Key]ruling{}
	for _, cell := range check.Unstable {
		rulings[cell.Key] = ruling{results.Skip, "marked unstable: " + cell.Text}
	}
	gated := resultset.OfCells(r, func(cell results.Cell) bool {
		return cell.Verdict != results.Inconclusive || rulings[cell.Key].as != results.Skip
	})
	failed, unchecked := failing(command, r, check.Regressions, failOn), failing(command, r, check.Unchecked, failOn)
	for _, cell := range unchecked {
		rulings[cell.Key] = ruling{results.Inconclusive, "not checked: " + cell.Text}
	}
	for _, cell := range failed {
		rulings[cell.Key] = ruling{results.Fail, "worse than the baseline: " + cell.Text}
	}
	errJUnit := writeGatedJUnit(command, r, rulings)
	if len(failed) > 0 {
		return errors.Join(found("%s got worse than the baseline", prose.Plural(len(failed), "cell")), errJUnit)
	}
	if len(unchecked) > 0 {
		first := unchecked[0]
		return errors.Join(noResult("%s could not be checked against the baseline, such as %s; to settle that, run: %s",
			prose.Plural(len(unchecked), "cell"), prose.Visible(first.Key.String()), prose.Visible(first.Repro)), errJUnit)
	}
	// The baseline names the clients that it has entries for.
	if !namesClients(command) {
		gated.NotRun = slices.DeleteFunc(slices.Clone(r.NotRun), func(missing results.NotRun) bool {
			adapter, _, _ := strings.Cut(missing.Client, "@")
			return !known.Covers(adapter)
		})
	}
	return errors.Join(completeness(gated, true), errJUnit)
}

// failing is all of some cells or, where --fail-on is given, those that reach it.
func failing(command *cli.Command, r *results.Results, worse []reports.Departure, failOn results.Verdict) []reports.Departure {
	return slices.DeleteFunc(slices.Clone(worse), func(regression reports.Departure) bool {
		return command.IsSet("fail-on") && !slices.ContainsFunc(r.Cells, func(cell results.Cell) bool {
			return cell.Key == regression.Key && reaches(cell.Verdict, failOn)
		})
	})
}

// updateBaseline reads the file anew and under its lock, so that it keeps what others have written during the run.
func updateBaseline(command *cli.Command, r *results.Results, catalogue baseline.Catalogue) (known *baseline.Baseline, err error) {
	var before reports.BaselineCheck
	err = files.Update(command.String("baseline"), func() ([]byte, error) {
		if known, err = readBaseline(command); err != nil {
			return nil, err
		}
		before = known.Check(r, catalogue)
		known.Update(r)
		if !command.Args().Present() && !command.IsSet("transport") && !command.IsSet("revision") && r.Shard == nil {
			known.Prune(r, catalogue)
		}
		return known.Encode()
	})
	if err != nil {
		return nil, noResult("--update-baseline: %w", err)
	}
	say("Updated %s, which had %s worse than expected and %d stale.", command.String("baseline"), prose.Plural(len(before.Regressions), "cell"), len(before.Stale))
	return known, nil
}

func catalogueCells() (baseline.Catalogue, error) {
	all, err := scenarios.Catalogue()
	planned := map[results.Key]bool{}
	for _, c := range runner.Plan(append(all, scenarios.Control()), protocol.All()) {
		planned[c.Key("")] = true
	}
	return func(key results.Key) bool {
		key.Client = ""
		return planned[key]
	}, err
}
