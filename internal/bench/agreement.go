//go:build linux

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// answers is one run's verdict, outcomes and recovery for each cell.
type answers struct {
	run   string
	cells map[results.Key]string
}

func newAnswers(run string, cells []results.Cell) answers {
	a := answers{run, make(map[results.Key]string, len(cells))}
	for _, cell := range cells {
		a.cells[cell.Key] = fmt.Sprintf("%s [%s] %s", cell.Verdict, cell.Outcomes(), cmp.Or(cell.Recovery, "-"))
	}
	return a
}

func answersOf(runs ...*keptRun) (all []answers) {
	for _, run := range runs {
		all = append(all, newAnswers(filepath.Base(run.dir), run.results.Cells))
	}
	return all
}

// agreement lists each cell that did not go the same way in all runs, with its commonest behaviour first.
func agreement(figure string, runs []answers) row {
	cells := map[results.Key]string{}
	for _, run := range runs {
		maps.Copy(cells, run.cells)
	}
	var details strings.Builder
	differing := 0
	for _, key := range slices.SortedFunc(maps.Keys(cells), results.Key.Compare) {
		if ways := behaviours(key, runs); len(ways) > 1 {
			differing++
			fmt.Fprintf(&details, "- %s\n  - %s\n", key, strings.Join(ways, "\n  - "))
		}
	}
	measured := fmt.Sprintf("%d of %d", differing, len(cells))
	return row{figure: figure, measured: measured, target: "none", status: statusOf(differing == 0), details: details.String()}
}

func behaviours(key results.Key, runs []answers) []string {
	seenIn := map[string][]string{}
	for _, run := range runs {
		answer := cmp.Or(run.cells[key], "missing")
		seenIn[answer] = append(seenIn[answer], run.run)
	}
	ways := slices.SortedFunc(maps.Keys(seenIn), func(a, b string) int {
		return cmp.Or(cmp.Compare(len(seenIn[b]), len(seenIn[a])), cmp.Compare(a, b))
	})
	for i, way := range ways {
		ways[i] = fmt.Sprintf("%d × `%s` in %s", len(seenIn[way]), way, strings.Join(seenIn[way], ", "))
	}
	return ways
}

func compareKept(_ context.Context, command *cli.Command) error {
	if command.NArg() < 2 {
		return errors.New("compare needs two results or more")
	}
	var runs []answers
	for _, path := range command.Args().Slice() {
		r, err := results.Read(path)
		if err != nil {
			return err
		}
		runs = append(runs, newAnswers(path, r.Cells))
	}
	return show([]row{agreement(fmt.Sprintf("Cells that differ in %d runs", len(runs)), runs)})
}
