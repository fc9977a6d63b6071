package scenarios

import (
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/yamldoc"
)

// each reads a list, or a single value in its place. It is nil for none.
func each[T any](n *node, read func(*node) T) []T {
	return append([]T(nil), lists.Map(n.List(), read)...)
}

func word[S ~string](n *node, what string, valid ...S) S { return yamldoc.Word(n, what, valid...) }

// choose reads a list of at least one of the given values, and returns them in the order of all.
func choose[S comparable](n *node, all []S, read func(*node) S) []S {
	if n == nil {
		return nil
	}
	named := each(n, read)
	if len(named) == 0 {
		n.Errorf("the list is empty; name at least one of %v", all)
	}
	return slices.DeleteFunc(slices.Clone(all), func(value S) bool { return !slices.Contains(named, value) })
}

// chooseKey reads a bare word, or a mapping with exactly one of the valid keys and any of those in more.
func chooseKey(n *node, what string, valid []string, more ...string) (string, *node) {
	if !n.IsMapping() {
		return word(n, what, valid...), nil
	}
	n.Allow(slices.Concat(valid, more)...)
	name := n.OneOf(valid...)
	return name, n.Get(name)
}

// unlessBare is nil for the values that make a key mean the same as its bare word.
func unlessBare(n *node) *node {
	if n.IsNull() || (n.IsBool() && n.Bool()) {
		return nil
	}
	return n
}
