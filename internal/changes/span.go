package changes

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/exit"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/matrix"
)

const latest = "latest"

// Span is a range of an adapter's releases, with both of its ends.
type Span struct {
	Adapter  *adapters.Adapter
	from, to string
}

// ParseSpan reads ADAPTER@FROM..TO. With no FROM it starts at the adapter's floor, and with no TO it ends at latest.
func ParseSpan(set adapters.Set, text string) (Span, error) {
	name, versions, _ := strings.Cut(text, "@")
	adapter, err := set.Find(name)
	if err != nil {
		return Span{}, err
	}
	from, to, isRange := strings.Cut(versions, "..")
	if !isRange || strings.Contains(versions, ":") || from == latest {
		return Span{}, fmt.Errorf("%q is not a range of releases; write ADAPTER@FROM..TO, as in %s@%s..latest", text, name, cmp.Or(adapter.Floor, adapter.Version))
	}
	for _, end := range []string{from, to} {
		if _, err := set.ParseSpec(name+"@"+cmp.Or(end, latest), nil); err != nil {
			return Span{}, err
		}
	}
	span := Span{adapter, strings.TrimPrefix(from, "v"), strings.TrimPrefix(cmp.Or(to, latest), "v")}
	if span.from != "" && span.to != latest && adapters.CompareVersions(span.from, span.to) > 0 {
		return Span{}, fmt.Errorf("%s runs backwards; write %s@%s..%s", text, name, span.to, span.from)
	}
	return span, nil
}

// Releases asks a runtime what is published, and gives the SPECs of those within the span.
func (s Span) Releases(ctx context.Context, runtime matrix.Runtime, selection matrix.Selection, pre bool) ([]adapters.Spec, error) {
	published, err := runtime.Versions(ctx, s.Adapter)
	if err != nil {
		return nil, exit.NoResult("%w", err)
	}
	versions, err := s.Within(published, pre)
	if err != nil {
		return nil, err
	}
	return selection.Specs(lists.Map(versions, func(version string) string { return s.Adapter.Name + "@" + version })...)
}

// Within picks the span's releases from those published, oldest first. A prerelease needs pre, unless it is an end.
func (s Span) Within(published []string, pre bool) ([]string, error) {
	same := func(a, b string) bool { return b != "" && b != latest && adapters.CompareVersions(a, b) == 0 }
	usable := lists.Filter(published, func(version string) bool {
		// Only a span that names its start goes below the floor.
		supported := s.from != "" || s.Adapter.Floor == "" || adapters.CompareVersions(version, s.Adapter.Floor) >= 0
		return supported && (pre || !adapters.Prerelease(version) || same(version, s.from) || same(version, s.to))
	})
	first, last := 0, len(usable)-1
	var err error
	if s.from != "" {
		first, err = s.position(usable, s.from)
	}
	if err == nil && s.to != latest {
		last, err = s.position(usable, s.to)
	}
	if err != nil {
		return nil, err
	}
	if last <= first {
		return nil, fmt.Errorf("%s@%s..%s holds fewer than two releases, so nothing can have changed", s.Adapter.Name, s.from, s.to)
	}
	return usable[first : last+1], nil
}

func (s Span) position(versions []string, version string) (int, error) {
	i, published := slices.BinarySearchFunc(versions, version, adapters.CompareVersions)
	if !published {
		return 0, &adapters.NoSuchVersion{Adapter: s.Adapter.Name, Version: version, Nearest: versions[max(0, i-2):min(len(versions), i+2)]}
	}
	return i, nil
}
