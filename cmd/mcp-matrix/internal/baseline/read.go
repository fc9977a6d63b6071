package baseline

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/internal/suggest"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// format is the version of the file that this package writes.
const format = 1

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
	b, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

func decode(data []byte) (*Baseline, error) {
	text, err := files.Text(data)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, ErrEmpty
	}
	// The parser misplaces comments in a file with Windows line ends.
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	var root yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	if err := decoder.Decode(&root); err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("not a baseline: %w", err)
	}
	if !errors.Is(decoder.Decode(&yaml.Node{}), io.EOF) {
		return nil, errors.New("not a baseline: it has more than one YAML document")
	}
	listed, err := itemsOf(&root)
	if err != nil {
		return nil, err
	}
	b := New()
	for _, adapter := range slices.Sorted(maps.Keys(listed)) {
		for _, item := range listed[adapter] {
			if err := b.add(adapter, &item); err != nil {
				return nil, fmt.Errorf("line %d: %w", item.Line, err)
			}
		}
	}
	b.comment = commentsIn(&root, yaml.SequenceNode)
	return b, nil
}

// itemsOf looks at the format first, since a newer one may give any other key a new shape.
func itemsOf(root *yaml.Node) (map[string][]yaml.Node, error) {
	var head struct{ Format int }
	switch err := root.Decode(&head); {
	case err != nil || head.Format < 1:
		return nil, errors.New(`not a baseline: it has no "format" number`)
	case head.Format > format:
		return nil, fmt.Errorf("the baseline is in format %d, newer than format %d that this release reads: upgrade mcp-matrix", head.Format, format)
	}
	var results struct{ Cells yaml.Node }
	if root.Decode(&results) == nil && !results.Cells.IsZero() {
		return nil, errors.New("these are results, not a baseline; mcp-matrix compare gates on results")
	}
	var file struct{ Adapters map[string][]yaml.Node }
	err := cmp.Or(knownKeys(root, "format", "adapters"), root.Decode(&file))
	return file.Adapters, err
}

// knownKeys refuses a key that an update would drop.
func knownKeys(node *yaml.Node, known ...string) error {
	var values map[string]yaml.Node
	if err := node.Decode(&values); err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if err := oneOf("key", key, known); err != nil {
			return err
		}
	}
	return nil
}

func oneOf[S ~string](what string, value S, valid []S) error {
	if slices.Contains(valid, value) {
		return nil
	}
	return fmt.Errorf("unknown %s %q%s", what, value, suggest.Hint(string(value), valid))
}

func (b *Baseline) add(adapter string, item *yaml.Node) error {
	var g group
	err := cmp.Or(knownKeys(item, "scenario", "cells", "verdict", "recovery", "unstable", "reason", "file", "digest"), item.Decode(&g))
	if err = cmp.Or(err, g.validate(adapter)); err != nil {
		return err
	}
	if g.Entry.comment = commentsIn(item, 0); g.Entry.Recovery.Recovered() {
		g.Entry.Recovery = ""
	}
	for _, name := range g.Cells {
		if err := oneOf("cell", name, cellNames()); err != nil {
			return err
		}
		transport, revision, _ := strings.Cut(name, "/")
		key := results.Key{Scenario: g.Scenario, Client: adapter, Transport: results.Transport(transport), Revision: results.Revision(revision)}
		if _, twice := b.cells[key]; twice {
			return fmt.Errorf("%s is listed twice", key)
		}
		b.cells[key] = g.Entry
	}
	return nil
}

func (g group) validate(adapter string) error {
	if name, _, versioned := strings.Cut(adapter, "@"); versioned {
		return fmt.Errorf("entries apply to every version; list them under %q, not %q", name, adapter)
	}
	if g.Scenario == "" || len(g.Cells) == 0 || g.Entry.Verdict == "" {
		return errors.New("an entry needs a scenario, cells and a verdict")
	}
	if g.Entry.Verdict == results.Inconclusive && !g.Entry.Unstable {
		return errors.New(`an inconclusive cell needs "unstable: true"`)
	}
	return cmp.Or(
		oneOf("verdict", g.Entry.Verdict, results.Verdicts()),
		oneOf("recovery", cmp.Or(g.Entry.Recovery, results.Intact), results.Recoveries()),
	)
}

func cellName(key results.Key) string { return string(key.Transport) + "/" + string(key.Revision) }

func cellNames() []string {
	var names []string
	for _, transport := range results.Transports() {
		for _, revision := range results.Revisions() {
			names = append(names, cellName(results.Key{Transport: transport, Revision: revision}))
		}
	}
	return names
}

// commentsIn gathers the comments in a node, without going into nodes of the kind closed.
func commentsIn(node *yaml.Node, closed yaml.Kind) string {
	comments := []string{node.HeadComment, node.LineComment}
	if node.Kind != closed {
		for _, child := range node.Content {
			comments = append(comments, commentsIn(child, closed))
		}
	}
	all := strings.Join(append(comments, node.FootComment), "\n")
	return strings.Join(strings.FieldsFunc(all, func(r rune) bool { return r == '\n' }), "\n")
}
