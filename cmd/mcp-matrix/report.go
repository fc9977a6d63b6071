package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/cmd/mcp-matrix/internal/outdir"
	"github.com/mcpmatrix/mcp-matrix/cmd/mcp-matrix/internal/publish"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func reportCommand() *cli.Command {
	return &cli.Command{
		Name:      "report",
		Usage:     "merge results and render them; runs nothing",
		ArgsUsage: "RESULTS...",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "out", Usage: "write the merged results, their reports and transcripts to `DIR`", TakesFile: true},
			&cli.StringFlag{Name: "publish", Usage: "write the versioned report to `DIR`/VERSION, and the index of versions", TakesFile: true},
			junitFlag(),
			&cli.StringFlag{Name: "fail-on", Value: string(results.Fail), DefaultText: "exit 0",
				Usage: "exit as run does, with 1 on this `VERDICT` or a worse one: fail, warn, differs or never"},
		},
		Action: report,
	}
}

func report(_ context.Context, command *cli.Command) error {
	failOn, err := oneOf("fail-on", command.String("fail-on"), []results.Verdict{results.Fail, results.Warn, results.Differs, never})
	if err != nil {
		return err
	}
	r, origins, err := mergeStored(command.Args().Slice())
	if err != nil {
		return err
	}
	fmt.Print(reports.Terminal(r, colour()))
	addToStepSummary(reports.Summary(r))
	if err := storeReports(command, r, origins, failOn); err != nil || !command.IsSet("fail-on") {
		return err
	}
	if err := gate(r, failOn, false); err != nil || !r.Partial {
		return err
	}
	return noResult("the results are partial")
}

// cellOrigins gives the folder that each cell was read from, where its transcript lies too.
type cellOrigins map[results.Key]string

func mergeStored(paths []string) (*results.Results, cellOrigins, error) {
	if len(paths) == 0 {
		return nil, nil, errors.New("report needs a results file, or a folder that holds one")
	}
	var all []*results.Results
	origins := cellOrigins{}
	for _, path := range paths {
		r, err := results.Read(path)
		if err != nil {
			return nil, nil, err
		}
		all = append(all, r)
		folder := folderOfResults(path)
		for _, cell := range r.Cells {
			origins[cell.Key] = folder
		}
	}
	merged, err := results.Merge(all...)
	return merged, origins, err
}

// folderOfResults is the folder of the file that results.Read opens for a path.
func folderOfResults(path string) string {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return filepath.Dir(path)
	}
	for _, name := range []string{"results.json", results.JournalPath} {
		if _, err := os.Stat(filepath.Join(path, name)); err == nil {
			return filepath.Dir(filepath.Join(path, name))
		}
	}
	return path
}

func storeReports(command *cli.Command, r *results.Results, origins cellOrigins, failOn results.Verdict) error {
	if dir := command.String("publish"); dir != "" {
		folder, err := publish.Report(dir, r, version)
		if err != nil {
			return fmt.Errorf("--publish: %w", err)
		}
		say("Published the report in %s.", folder)
	}
	if dir := command.String("out"); dir != "" {
		if err := origins.render(dir, r); err != nil {
			return fmt.Errorf("--out: %w", err)
		}
		say("Wrote results.json, report.md and report.html to %s.", dir)
	}
	return writeJUnit(command, r, failOn)
}

// render copies the transcripts too, so that the folder is what one run would have left.
func (origins cellOrigins) render(dir string, r *results.Results) error {
	for key, origin := range origins {
		name := results.TranscriptPath(key)
		data, err := os.ReadFile(filepath.Join(origin, name))
		if err == nil && origin != filepath.Clean(dir) {
			// Thousands of atomic writes would each wait for the disk, and the original stays where it is.
			copied := filepath.Join(dir, name)
			err = errors.Join(os.MkdirAll(filepath.Dir(copied), 0o777), os.WriteFile(copied, data, 0o666))
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	_, err := outdir.Render(dir, r, func(key results.Key) results.Transcript { return outdir.TranscriptsIn(origins[key])(key) })
	return err
}
