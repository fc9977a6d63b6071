package yamldoc

import (
	"fmt"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
)

// Limits bound a file, so that one with a few aliases cannot fill the memory.
type Limits struct {
	// FileMiB bounds the file. Values and ExpandedMiB apply once its aliases are expanded.
	FileMiB, Values, ExpandedMiB int
}

const maxDepth = 200

// Parse reads a file's bytes. name starts each line of Document.Err.
func Parse(name string, source []byte, limits Limits) *Document {
	d := &Document{name: name, limits: limits}
	if len(source) > limits.FileMiB<<20 {
		d.add(1, 1, fmt.Sprintf("the file is larger than the limit of %dMiB", limits.FileMiB))
		return d
	}
	text, err := files.Text(source)
	if err != nil {
		d.add(1, 1, err.Error())
		return d
	}
	if raw := d.syntax(text); raw != nil {
		if root := d.build(raw, 0); len(d.mistakes) == 0 {
			d.Root = root
		}
	}
	return d
}

// build copies the parser's tree with aliases and merge keys resolved.
func (d *Document) build(raw *yaml.Node, depth int) *Node {
	node := &Node{doc: d, written: raw, line: raw.Line, column: raw.Column}
	if raw.Kind == yaml.AliasNode {
		raw = raw.Alias
	}
	node.raw = raw
	if !d.spend(node, depth) {
		return node
	}
	if !slices.Contains(knownTags(), raw.ShortTag()) {
		node.Errorf("unknown tag %s; quote text that starts with !", Quote(raw.Tag))
	}
	for _, child := range raw.Content {
		if d.nodes > d.limits.Values {
			return node
		}
		node.children = append(node.children, d.build(child, depth+1))
	}
	if raw.Kind == yaml.MappingNode && d.nodes <= d.limits.Values {
		node.merge()
	}
	return node
}

// spend counts a node against the limits. Once one is passed, d.nodes stays above the limit.
func (d *Document) spend(node *Node, depth int) bool {
	d.nodes++
	d.bytes += len(node.raw.Value)
	switch {
	case depth > maxDepth:
		node.Errorf("values nest deeper than the limit of %d, or an alias holds itself", maxDepth)
	case d.nodes > d.limits.Values || d.bytes > d.limits.ExpandedMiB<<20:
		node.Errorf("with its aliases expanded, the file passes the limit of %d values or %dMiB", d.limits.Values, d.limits.ExpandedMiB)
	default:
		return true
	}
	d.nodes = d.limits.Values + 1
	return false
}

// merge turns a mapping's children into pairs. Its own keys win over merged ones.
func (n *Node) merge() {
	taken := map[string]*Node{}
	for pair := range slices.Chunk(n.children, 2) {
		key := pair[0]
		if first := taken[key.raw.Value]; !key.IsScalar() {
			key.Errorf("a key must be text; quote a value that starts with a brace or a bracket")
		} else if first != nil {
			key.Errorf("the key %s is already on line %d", Quote(key.raw.Value), first.line)
		}
		taken[key.raw.Value] = key
	}
	for pair := range slices.Chunk(n.children, 2) {
		if pair[0].raw.ShortTag() != tagMerge {
			n.pairs = append(n.pairs, Pair{pair[0], pair[1]})
			continue
		}
		for _, source := range pair[1].List() {
			for _, merged := range source.Pairs() {
				if taken[merged.Key.raw.Value] == nil {
					taken[merged.Key.raw.Value] = merged.Key
					n.pairs = append(n.pairs, merged)
				}
			}
		}
	}
	n.children = nil
}
