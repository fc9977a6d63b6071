package baseline

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
)

// tested says which tests an adapter's entries were written against, as the version of the judging for each. A cell
// with no entry passed then. Without this record, a scenario that an upgrade adds would look like a regression.
type tested map[testedCase]int

// testedCase has the start of a scenario's digest.
type testedCase struct {
	digest  string
	variant protocol.Variant
}

// The catalogue of 0.1.0, whose baselines do not record it.
//
//go:embed digests-0.1.0.txt
var firstDigests string

func testedByFormat1() tested {
	return tested{}.with(strings.Fields(firstDigests), protocol.With(protocol.Default).Variants(), cellcmp.FirstJudging)
}

func (t tested) with(digests []string, variants []protocol.Variant, judging int) tested {
	for _, digest := range digests {
		for _, variant := range variants {
			t[testedCase{digest, variant}] = judging
		}
	}
	return t
}

// earlier gives the test that a cell is known to have passed, where today's is now. Its digest is empty if the
// catalogue had no such scenario then. A user's own file is no part of the catalogue: a change in it is theirs.
func (t tested) earlier(now cellcmp.Test, variant protocol.Variant, ownFile bool) cellcmp.Test {
	if len(t) == 0 {
		return now
	}
	if judging, known := t[testedCase{now.Digest, variant}]; known {
		return cellcmp.Test{Digest: now.Digest, Judging: judging}
	}
	oldest := cellcmp.Test{Judging: slices.Min(slices.Collect(maps.Values(t)))}
	if ownFile {
		oldest.Digest = now.Digest
	}
	return oldest
}

// testedGroup is an item of the file's key "tested".
type testedGroup struct {
	Judging int      `yaml:"judging"`
	Cells   []string `yaml:"cells,flow"`
	Digests string   `yaml:"digests"`
}

// groups joins the digests that were tested alike.
func (t tested) groups() []testedGroup {
	digests := map[string]bool{}
	for c := range t {
		digests[c.digest] = true
	}
	var single []testedGroup
	for _, judging := range slices.Compact(slices.Sorted(maps.Values(t))) {
		for _, digest := range slices.Sorted(maps.Keys(digests)) {
			variants := lists.Filter(protocol.All().Variants(), func(v protocol.Variant) bool { return t[testedCase{digest, v}] == judging })
			if len(variants) > 0 {
				single = append(single, testedGroup{judging, lists.Map(variants, protocol.Variant.String), digest})
			}
		}
	}
	return lists.Map(lists.GroupBy(single, func(g testedGroup) string { return fmt.Sprint(g.Judging, g.Cells) }), func(alike []testedGroup) testedGroup {
		const perLine = 12
		group := testedGroup{Judging: alike[0].Judging, Cells: alike[0].Cells}
		for line := range slices.Chunk(lists.Map(alike, func(g testedGroup) string { return g.Digests }), perLine) {
			group.Digests += strings.Join(line, " ") + "\n"
		}
		return group
	})
}
