package adapters

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/adapters/internal/release"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
)

// packageName fits @scope/name, group:artifact and module paths, and no option or relative path.
var packageName = regexp.MustCompile(`^@?[A-Za-z0-9_][A-Za-z0-9_.~:/-]*$`)

// dependency is a package that --with forces to a version.
type dependency struct{ name, version string }

// is ignores the differences in spelling that PyPI, NuGet and Cargo do.
func (d dependency) is(name string) bool {
	separators := strings.NewReplacer("_", "-", ".", "-")
	return strings.EqualFold(separators.Replace(d.name), separators.Replace(name))
}

// scope splits off a leading ADAPTER:. Any other colon belongs to the package's name, as in Maven.
func (s Set) scope(text string) (adapter, rest string) {
	if name, rest, found := strings.Cut(text, ":"); found && slices.Contains(s.names(), name) {
		return name, rest
	}
	return "", text
}

// forced returns the dependencies that apply to an adapter, sorted.
func (s Set) forced(adapter *Adapter, with []string) ([]dependency, error) {
	var forced []dependency
	for _, text := range with {
		scope, rest := s.scope(text)
		at := strings.LastIndex(rest, "@")
		version, valid := release.Clean(rest[at+1:])
		if at < 0 || !valid || !packageName.MatchString(rest[:at]) || strings.Contains(rest, "..") {
			return nil, fmt.Errorf("--with %q: expected PKG@VERSION or ADAPTER:PKG@VERSION, with an exact version", text)
		}
		if scope != "" && scope != adapter.Name {
			continue
		}
		next := dependency{rest[:at], version}
		switch i := slices.IndexFunc(forced, func(d dependency) bool { return d.is(next.name) }); {
		case next.is(adapter.Package):
			return nil, fmt.Errorf("--with %s names the SDK itself; use --sdk %s@%s", text, adapter.Name, version)
		case i < 0:
			forced = append(forced, next)
		case forced[i].version != version:
			return nil, fmt.Errorf("--with gives %s two versions, %s and %s", next.name, forced[i].version, version)
		}
	}
	slices.SortFunc(forced, func(a, b dependency) int { return strings.Compare(a.name, b.name) })
	return forced, nil
}

func (s Set) checkScope(text string, specs []Spec) error {
	scope, _ := s.scope(text)
	running := lists.Distinct(lists.Map(specs, func(spec Spec) string { return spec.Adapter.Name }))
	switch {
	case scope == "" && len(running) > 1:
		return fmt.Errorf("--with %s: several adapters run (%s), so name one, as in --with ADAPTER:%[1]s", text, strings.Join(running, ", "))
	case scope != "" && !slices.Contains(running, scope):
		return fmt.Errorf("--with %s: no %s client runs; add --sdk %[2]s", text, scope)
	}
	return nil
}
