package adapters

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/adapters/internal/release"
	"github.com/mcpmatrix/mcp-matrix/adapters/internal/tool"
)

// CompareVersions orders two versions, written without v, of any ecosystem that has an adapter.
func CompareVersions(a, b string) int { return release.Compare(a, b) }

// Prerelease reports whether a version is an alpha, a release candidate or the like.
func Prerelease(version string) bool { return release.Prerelease(version) }

// Versions asks the local toolchain for every published version, and returns them oldest first.
// Prereleases and releases below the floor are among them.
func (a *Adapter) Versions(ctx context.Context) ([]string, error) {
	if _, err := a.locate(); err != nil {
		return nil, err
	}
	return a.VersionsBy(func(command []string) (string, error) {
		return a.inCopy(func(dir string) (string, error) { return tool.Command{Args: command, Dir: dir}.Output(ctx) })
	})
}

// VersionsBy is Versions for another runtime, whose run returns what a command prints in a copy of the adapter's folder.
func (a *Adapter) VersionsBy(run func(command []string) (string, error)) ([]string, error) {
	if len(a.Commands.Versions) == 0 {
		return nil, fmt.Errorf("cannot list the versions of %s: its manifest has no `versions` command", a.Name)
	}
	output, err := run(a.Commands.Versions)
	if err != nil {
		return nil, fmt.Errorf("cannot list the versions of %s: %w", a.Name, err)
	}
	var versions []string
	for line := range strings.Lines(output) {
		if version, valid := release.Clean(strings.TrimSpace(line)); valid {
			versions = append(versions, version)
		}
	}
	if len(versions) == 0 {
		return nil, fmt.Errorf("cannot list the versions of %s: `%s` printed none", a.Name, strings.Join(a.Commands.Versions, " "))
	}
	slices.Sort(versions)
	versions = slices.Compact(versions)
	slices.SortStableFunc(versions, release.Compare)
	return versions, nil
}

func (a *Adapter) tooOld(version string) bool {
	return a.Floor != "" && release.Compare(version, a.Floor) < 0
}

// newest picks what `latest` means: the highest release, or the highest prerelease where there is nothing else.
func (a *Adapter) newest(published []string) (string, error) {
	usable := slices.DeleteFunc(slices.Clone(published), a.tooOld)
	if stable := slices.DeleteFunc(slices.Clone(usable), release.Prerelease); len(stable) > 0 {
		usable = stable
	}
	if len(usable) == 0 {
		return "", &NoSuchVersion{Adapter: a.Name, Version: latest}
	}
	return usable[len(usable)-1], nil
}

// nearest returns up to two usable versions on each side of one that is not published.
func (a *Adapter) nearest(version string, published []string) []string {
	usable := slices.DeleteFunc(slices.Clone(published), func(other string) bool {
		return a.tooOld(other) || release.Prerelease(other) && !release.Prerelease(version)
	})
	i, _ := slices.BinarySearchFunc(usable, version, release.Compare)
	return usable[max(0, i-2):min(len(usable), i+2)]
}
