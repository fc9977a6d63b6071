package yamldoc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/mcpmatrix/mcp-matrix/internal/clip"
	"github.com/mcpmatrix/mcp-matrix/internal/suggest"
)

const (
	tagNull   = "!!null"
	tagBool   = "!!bool"
	tagInt    = "!!int"
	tagFloat  = "!!float"
	tagString = "!!str"
	tagBinary = "!!binary"
	tagMerge  = "!!merge"
)

func knownTags() []string {
	return []string{tagNull, tagBool, tagInt, tagFloat, tagString, tagBinary, tagMerge, "!!timestamp", "!!seq", "!!map"}
}

// Node is one value. A nil Node is a key that was left out: its methods return zero values and report nothing.
// A method that finds a value of the wrong kind records the mistake and returns a zero value too.
type Node struct {
	doc *Document
	// written is the node as the file has it, and raw is the same with an alias resolved.
	written, raw *yaml.Node
	line, column int
	children     []*Node
	pairs        []Pair
	wrong        bool
}

// Pair is a key and its value.
type Pair struct {
	Key, Value *Node
}

// Errorf records a mistake at this node, unless it has one already: the second mostly follows from the first.
func (n *Node) Errorf(format string, args ...any) {
	if n != nil && !n.wrong {
		n.wrong = true
		n.doc.add(n.line, n.column, fmt.Sprintf(format, args...))
	}
}

// Unknown records that name is none of the valid ones, with the nearest of them.
func (n *Node) Unknown(what, name string, valid []string) {
	if n == nil || n.doc.full() {
		return
	}
	const fewEnoughToList = 20
	message := "unknown " + what + " " + Quote(name) + suggest.Hint(shorten(name), valid)
	if len(valid) > 1 && len(valid) <= fewEnoughToList {
		message += " (valid: " + strings.Join(valid, ", ") + ")"
	}
	n.Errorf("%s", message)
}

// Quote puts a file's text into a message.
func Quote(text string) string { return strconv.Quote(shorten(text)) }

func shorten(text string) string { return clip.Bytes(text, 80) }

// Clean reports whether no mistake has been found in the whole file so far.
func (n *Node) Clean() bool { return len(n.doc.mistakes) == 0 }

// IsMapping reports whether the node holds keys.
func (n *Node) IsMapping() bool { return n != nil && n.raw.Kind == yaml.MappingNode }

// IsList reports whether the node is a sequence.
func (n *Node) IsList() bool { return n != nil && n.raw.Kind == yaml.SequenceNode }

// IsScalar reports whether the node is a single value, null included.
func (n *Node) IsScalar() bool { return n != nil && n.raw.Kind == yaml.ScalarNode }

// IsNull reports whether the node is there but has no value.
func (n *Node) IsNull() bool { return n.IsScalar() && n.raw.ShortTag() == tagNull }

// IsBool reports whether the node is true or false.
func (n *Node) IsBool() bool { return n.IsScalar() && n.raw.ShortTag() == tagBool }

// Is reports whether the node is this word.
func (n *Node) Is(word string) bool { return n.IsScalar() && n.raw.Value == word }

// Expected records that the node is not what its place calls for.
func (n *Node) Expected(what string) {
	switch {
	case n == nil:
	case n.IsMapping():
		n.Errorf("expected %s, found a mapping", what)
	case n.IsList():
		n.Errorf("expected %s, found a list", what)
	case n.IsNull():
		n.Errorf("expected %s, found nothing", what)
	default:
		n.Errorf("expected %s, found %s", what, Quote(n.raw.Value))
	}
}

// List returns a sequence's items. A single value is a list of one, and null is a list of none.
func (n *Node) List() []*Node {
	switch {
	case n == nil || n.IsNull():
		return nil
	case n.IsList():
		return n.children
	}
	return []*Node{n}
}

// Pairs returns a mapping's content in file order. Null is an empty mapping.
func (n *Node) Pairs() []Pair {
	if n == nil || n.IsNull() {
		return nil
	}
	if !n.IsMapping() {
		n.Expected("a mapping of keys to values")
	}
	return n.pairs
}

// Get returns the value under a key, or nil.
func (n *Node) Get(key string) *Node { return n.pair(key).Value }

// Optional is Get for a key that may be left without a value.
func (n *Node) Optional(key string) *Node {
	if n.Get(key).IsNull() {
		return nil
	}
	return n.Get(key)
}

// Key returns the node of the key itself, or nil.
func (n *Node) Key(key string) *Node { return n.pair(key).Key }

func (n *Node) pair(key string) Pair {
	if n != nil {
		if i := slices.IndexFunc(n.pairs, func(pair Pair) bool { return pair.Key.Is(key) }); i >= 0 {
			return n.pairs[i]
		}
	}
	return Pair{}
}

// Allow checks that the node is a mapping with only these keys, and reports whether it is.
func (n *Node) Allow(keys ...string) bool {
	valid := n == nil || n.IsNull() || n.IsMapping()
	if !valid {
		n.Expected("a mapping with keys such as " + strings.Join(keys[:min(len(keys), 3)], ", "))
	}
	for _, pair := range n.Pairs() {
		if !slices.Contains(keys, pair.Key.raw.Value) {
			pair.Key.Unknown("key", pair.Key.raw.Value, keys)
			valid = false
		}
	}
	if !valid {
		// What then seems to be missing from it is the same mistake.
		n.wrong = true
	}
	return valid
}

// Require returns the value under a key that must be there.
func (n *Node) Require(key string) *Node {
	if n.Get(key) == nil {
		n.Errorf("the key %q is missing", key)
	}
	return n.Get(key)
}

// OneOf returns which of these keys the mapping has. It must have exactly one.
func (n *Node) OneOf(keys ...string) string {
	found := ""
	for _, pair := range n.Pairs() {
		if key := pair.Key.raw.Value; !slices.Contains(keys, key) {
			continue
		} else if found == "" {
			found = key
		} else {
			pair.Key.Errorf("%q and %q cannot go together; write each as an item of its own", found, key)
		}
	}
	if found == "" {
		n.Errorf("one of these keys is needed: %s", strings.Join(keys, ", "))
	}
	return found
}

// Forbid records a mistake at each of these keys that the mapping has.
func (n *Node) Forbid(where string, keys ...string) {
	for _, key := range keys {
		n.Key(key).Errorf("%q does not apply to %s", key, where)
	}
}
