package baseline

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/cellcmp"
	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/resultset"
	"github.com/mcpmatrix/mcp-matrix/internal/yamldoc"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// format is the version of the file that this package writes.
const format = 2

// ErrEmpty is a file with nothing in it.
var ErrEmpty = errors.New("the file is empty")

// group is an item of the file: the cells of one scenario that have the same entry.
type group struct {
	Scenario string   `yaml:"scenario"`
	Cells    []string `yaml:"cells,flow"`
	Entry    entry    `yaml:",inline"`
}

// Read reads a baseline of this format or an older one.
func Read(path string) (*Baseline, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return decode(path, data)
}

// decode's error lists the mistakes, one a line, as path:line:column: cause.
func decode(path string, data []byte) (*Baseline, error) {
	if text, err := files.Text(data); err == nil && len(bytes.TrimSpace(text)) == 0 {
		return nil, fmt.Errorf("%s: %w", path, ErrEmpty)
	}
	document, b := yamldoc.Parse(path, data, yamldoc.Limits{FileMiB: 32, Values: 2_000_000, ExpandedMiB: 64}), New()
	if document.Root != nil && checkFormat(document.Root) {
		document.Root.Allow("format", "adapters", "tested")
		for _, adapter := range document.Root.Get("adapters").Pairs() {
			b.readAdapter(adapter.Key, adapter.Value)
		}
		for _, adapter := range document.Root.Get("tested").Pairs() {
			b.tested[adapter.Key.Name()] = readTested(adapter.Value)
		}
		if document.Root.Get("format").Int(1, format) == 1 {
			b.migrateFormat1()
		}
		b.comment = document.CommentsOutsideLists()
	}
	if err := document.Err(); err != nil {
		return nil, err
	}
	return b, nil
}

// migrateFormat1 writes down what that format left unsaid: 0.1.0 tested every cell.
func (b *Baseline) migrateFormat1() {
	b.otherwise = testedByFormat1()
	for key, e := range b.cells {
		e.Test.Judging = cmp.Or(e.Test.Judging, cellcmp.FirstJudging)
		b.cells[key], b.tested[key.Client] = e, nil
	}
	for adapter := range b.tested {
		b.tested[adapter] = testedByFormat1()
	}
}

func readTested(items *yamldoc.Node) tested {
	record := tested{}
	for _, item := range items.List() {
		item.Allow("judging", "cells", "digests")
		variants := lists.Map(item.Require("cells").List(), readVariant)
		record.with(strings.Fields(item.Require("digests").Text()), variants, item.Require("judging").Int(1, math.MaxInt32))
	}
	return record
}

func readVariant(cell *yamldoc.Node) protocol.Variant {
	transport, revision, _ := strings.Cut(yamldoc.Word(cell, "cell", lists.Map(protocol.All().Variants(), protocol.Variant.String)...), "/")
	return protocol.Variant{Transport: transport, Revision: revision}
}

// checkFormat comes first, since a newer format may give any other key a new shape.
func checkFormat(root *yamldoc.Node) bool {
	switch version := root.Get("format"); {
	case version == nil:
		root.Errorf(`not a baseline: it has no "format" number`)
	case version.Int(1, math.MaxInt32) > format:
		version.Errorf("the baseline is in format %s, newer than format %d that this release reads: upgrade mcp-matrix", version.Text(), format)
	case root.Get("cells") != nil:
		root.Errorf("these are results, not a baseline; mcp-matrix compare gates on results")
	}
	return root.Clean()
}

func (b *Baseline) readAdapter(key, items *yamldoc.Node) {
	adapter := key.Name()
	if name := resultset.AdapterOf(adapter); name != adapter {
		key.Errorf("entries apply to every version; list them under %q, not %q", name, adapter)
	}
	for _, item := range items.List() {
		item.Allow("scenario", "cells", "verdict", "recovery", "harms", "rules", "unstable", "reason", "file", "digest", "judging")
		scenario, expected, cells := item.Require("scenario").Name(), readEntry(item), item.Require("cells")
		if len(cells.List()) == 0 {
			cells.Expected("a list such as [stdio/2025-11-25]")
		}
		for _, cell := range cells.List() {
			variant := readVariant(cell)
			key := results.Key{Scenario: scenario, Client: adapter, Transport: results.Transport(variant.Transport), Revision: results.Revision(variant.Revision)}
			if _, twice := b.cells[key]; twice {
				cell.Errorf("%s is listed twice", key)
			}
			b.cells[key] = expected
		}
	}
}

func readEntry(item *yamldoc.Node) entry {
	e := entry{
		Grade:    cellcmp.Grade{Verdict: yamldoc.Word(item.Require("verdict"), "verdict", results.Verdicts()...)},
		Unstable: item.Optional("unstable").Bool(),
		Reason:   item.Optional("reason").Text(),
		File:     item.Optional("file").Text(),
		Test:     cellcmp.Test{Digest: item.Optional("digest").Text(), Judging: item.Optional("judging").Int(1, math.MaxInt32)},
		comment:  item.Comments(),
	}
	e.Harms = cellcmp.HarmsOf(lists.Map(item.Optional("harms").List(), func(harm *yamldoc.Node) results.Harm {
		return yamldoc.Word(harm, "harm", results.Harms()...)
	}))
	e.Rules = cellcmp.SetOf(slices.Sorted(slices.Values(lists.Map(item.Optional("rules").List(), (*yamldoc.Node).Name))))
	if recovery := item.Optional("recovery"); !recovery.Is("") {
		e.Recovery = yamldoc.Word(recovery, "recovery", results.Recoveries()...)
	}
	if e.Recovery.Recovered() {
		e.Recovery = ""
	}
	if e.Verdict == results.Inconclusive && !e.Unstable {
		item.Get("verdict").Errorf(`an inconclusive cell needs "unstable: true"`)
	}
	return e
}
