// Package publish keeps a folder of versioned reports, such as docs/compatibility.
package publish

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/Masterminds/semver/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const resultsFile = "results.json"

// Budget is the most bytes that a version's folder should add to a repository.
const Budget = 3_000_000

// Check refuses what Report would refuse, and writes no page.
func Check(ctx context.Context, dir string, r *results.Results, running string) error {
	contents, err := render(dir, r, running)
	if err != nil {
		return err
	}
	return files.Check(ctx, dir, lists.Map(slices.Collect(maps.Keys(contents)), files.Exactly)...)
}

// Report writes the folder of the version that made the results, and the index above it, and returns that folder.
// running is this program's version: a folder older than that, or than another folder, is never written.
func Report(ctx context.Context, dir string, r *results.Results, running string) (string, error) {
	// The index is rendered under the lock, so that it misses no version that is published meanwhile.
	folder, err := files.Open(ctx, dir)
	if err != nil {
		return "", err
	}
	version := r.Runner.Version
	contents, err := render(dir, r, running)
	if err == nil {
		err = folder.Write(ctx, contents, version+"/families/*.md", version+"/badges/*.svg", version+"/changes.md")
	}
	return filepath.Join(dir, version), errors.Join(err, folder.Close())
}

func render(dir string, r *results.Results, running string) (map[string]files.Content, error) {
	if r.Partial || len(r.Cells) == 0 {
		return nil, errors.New("the results are partial or empty; finish the run with --resume, or run it again")
	}
	older, err := olderThan(dir, r.Runner.Version, running)
	if err != nil {
		return nil, err
	}
	var previous *results.Results
	if len(older) > 0 {
		previous = older[0]
	}
	pages := reports.Pages(r, previous)
	if err := addResults(pages, r); err != nil {
		return nil, err
	}
	contents := map[string]files.Content{"README.md": files.Bytes(reports.Index(append([]*results.Results{r}, older...)...))}
	for name, page := range pages {
		contents[r.Runner.Version+"/"+name] = files.Bytes(page)
	}
	return contents, nil
}

// addResults stores the results with their pages. Over the budget, it leaves out what no page quotes:
// the messages of the cells that passed with no harm.
func addResults(pages map[string][]byte, r *results.Results) (err error) {
	pages[resultsFile], err = r.Encode()
	if err != nil || len(slices.Concat(slices.Collect(maps.Values(pages))...)) <= Budget {
		return err
	}
	abridged := *r
	abridged.Cells = lists.Map(r.Cells, abridge)
	pages[resultsFile], err = abridged.Encode()
	return err
}

func abridge(cell results.Cell) results.Cell {
	if cell.Verdict != results.Pass || len(cell.Harms) > 0 {
		return cell
	}
	withoutMessage := func(step results.Step) results.Step {
		step.Message = ""
		return step
	}
	cell.Steps, cell.Probe = lists.Map(cell.Steps, withoutMessage), lists.Map(cell.Probe, withoutMessage)
	cell.Diagnostics = lists.Map(cell.Channels(), func(channel results.Channel) results.Diagnostic { return results.Diagnostic{Channel: channel} })
	return cell
}

// olderThan reads the versions published before one, newest first, and refuses one that must not be written.
func olderThan(dir, version, running string) ([]*results.Results, error) {
	own, err := semver.StrictNewVersion(version)
	if err != nil {
		return nil, fmt.Errorf("the results name no release of mcp-matrix to publish them under: their runner's version is %q", version)
	}
	published, err := versionsIn(dir)
	if err != nil {
		return nil, err
	}
	var older []*results.Results
	for _, other := range published {
		switch {
		case other.GreaterThan(own):
			return nil, fmt.Errorf("%s already holds %s, and the results are from the older %s; an older version is never rewritten", dir, other, own)
		case other.Equal(own) && own.LessThan(semver.MustParse(running)):
			return nil, fmt.Errorf("%s already holds %s, and this is mcp-matrix %s; an older version is never rewritten", dir, own, running)
		case other.LessThan(own):
			r, err := results.Read(filepath.Join(dir, other.Original(), resultsFile))
			if err != nil {
				return nil, err
			}
			older = append(older, r)
		}
	}
	return older, nil
}

// versionsIn lists the folders that are named as versions, newest first.
func versionsIn(dir string) ([]*semver.Version, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var versions []*semver.Version
	for _, entry := range entries {
		if version, err := semver.StrictNewVersion(entry.Name()); err == nil && entry.IsDir() {
			versions = append(versions, version)
		}
	}
	slices.SortFunc(versions, func(a, b *semver.Version) int { return b.Compare(a) })
	return versions, nil
}
