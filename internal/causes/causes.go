// Package causes explains cells. A cause is one thing in a client's source that shows in many cells. The causes are
// model-labelled, from that source and the cells' transcripts, and lie in data/ADAPTER.yaml.
package causes

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"github.com/Masterminds/semver/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/datafiles"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/results"
)

//go:embed data
var data embed.FS

// Cause is one flaw, or one choice that costs an application something.
type Cause struct {
	// Adapter is the name of the file. A client that is built on it inherits the cause.
	Adapter string `yaml:"-"`
	ID      string `yaml:"id"`
	Title   string `yaml:"title"`
	// Releases is a range, such as ">= 2.0.0". A release in it has the cause only where its cells show that.
	Releases string `yaml:"releases"`
	// Checked is the release on which it is tested. Without it, that is the pinned one.
	Checked string `yaml:"checked"`
	// Why says what the source does, and Source in which file.
	Why    string `yaml:"why"`
	Source string `yaml:"source"`
	// Cells are each a scenario, with a transport or a revision after it where the cause shows only there.
	Cells []string `yaml:"cells"`
	// Harms and Rules are what it explains in those cells: harms, and broken MUSTs and SHOULDs.
	Harms    []results.Harm `yaml:"harms"`
	Rules    []string       `yaml:"rules"`
	Upstream string         `yaml:"upstream"`
	Remedy   *Remedy        `yaml:"remedy"`
}

// Remedy is what an application can do about a cause.
type Remedy struct {
	Text string `yaml:"text"`
	// Code is a setting or a few lines, and Release one that no longer has the cause.
	Code    string `yaml:"code"`
	Release string `yaml:"release"`
	// Edits put Code into the adapter's harness, where they have {code}. Cells are those that it mends, if not all.
	Edits []Edit   `yaml:"edits"`
	Cells []string `yaml:"cells"`
}

// Edit replaces one text in a file of an adapter.
type Edit struct {
	File    string `yaml:"file"`
	Replace string `yaml:"replace"`
	With    string `yaml:"with"`
}

// Proved reports whether a test runs the cause's cells with the remedy, and sees what it explains go.
func (r *Remedy) Proved() bool { return r != nil && (r.Release != "" || len(r.Edits) > 0) }

// RemedyFor is the cause's remedy, or nil if that does not mend a cell.
func (c *Cause) RemedyFor(key results.Key) *Remedy {
	if c.Remedy == nil || (c.Remedy.Cells != nil && !Names(c.Remedy.Cells, key)) {
		return nil
	}
	return c.Remedy
}

// All lists every cause, by adapter and then as its file has them.
var All = sync.OnceValue(func() []*Cause {
	var all []*Cause
	err := datafiles.Each(data, func(adapter string, causes []*Cause) {
		for _, c := range causes {
			c.Adapter, all = adapter, append(all, c)
		}
	})
	if err != nil {
		panic(err) // The package's tests load the same files.
	}
	return all
})

// LeavesAClientDead reports whether some client is known to stop working in a cell.
func LeavesAClientDead(key results.Key) bool {
	return slices.ContainsFunc(All(), func(c *Cause) bool { return slices.Contains(c.Harms, results.HarmDeadClient) && Names(c.Cells, key) })
}

// Of lists the causes that a client may have: its own, and those of the SDK that it is built on.
func Of(client results.Client) []*Cause {
	return lists.Filter(All(), func(c *Cause) bool {
		if c.Adapter == client.BuiltOn.Adapter {
			return client.BuiltOn.Version == "" || c.covers(client.BuiltOn.Version)
		}
		return c.Adapter == client.Adapter && c.covers(client.Version)
	})
}

// covers takes a prerelease, such as a working copy's, for the release that it leads to.
func (c *Cause) covers(release string) bool {
	numbers, _, _ := strings.Cut(release, "-")
	version, errVersion := semver.NewVersion(numbers)
	within, errRange := semver.NewConstraint(c.Releases)
	// Go source with no release tag has this version, and is most likely a recent one.
	return errRange == nil && errVersion == nil && (within.Check(version) || (version.Equal(&semver.Version{}) && c.Checked == ""))
}

// Names reports whether a list of cells, as a cause has one, takes a cell in.
func Names(cells []string, key results.Key) bool {
	return slices.ContainsFunc(cells, func(entry string) bool {
		scenario, part, _ := strings.Cut(entry, " ")
		return scenario == key.Scenario && (part == "" || part == string(key.Transport) || part == string(key.Revision))
	})
}

// ShowsIn reports whether a cell is one of the cause's, and has a harm or a finding that it explains.
func (c *Cause) ShowsIn(cell results.Cell) bool {
	return Names(c.Cells, cell.Key) && slices.ContainsFunc(Troubles(cell), c.explains)
}

func (c *Cause) explains(trouble string) bool {
	return slices.Contains(c.Harms, results.Harm(trouble)) || slices.Contains(c.Rules, trouble)
}

// Troubles lists what in a cell calls for a cause: its harms, and the rules behind a fail or a warn. A difference with
// no harm does not.
func Troubles(cell results.Cell) []string {
	troubles := lists.Map(cell.Harms, func(harm results.Harm) string { return string(harm) })
	for _, f := range cell.Findings {
		if f.Level.WhenBroken() != results.Differs {
			troubles = append(troubles, f.Rule)
		}
	}
	return troubles
}

// Explain picks the causes that show in a cell. whole is whether they leave none of its troubles unexplained.
func Explain(candidates []*Cause, cell results.Cell) (shown []*Cause, whole bool) {
	troubles := Troubles(cell)
	if len(troubles) == 0 {
		return nil, true
	}
	shown = lists.Filter(candidates, func(c *Cause) bool { return c.ShowsIn(cell) })
	return shown, !slices.ContainsFunc(troubles, func(trouble string) bool {
		return !slices.ContainsFunc(shown, func(c *Cause) bool { return c.explains(trouble) })
	})
}
