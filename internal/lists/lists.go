// Package lists has the slice helpers that the standard library lacks. None changes its argument.
package lists

import "slices"

// Map converts each item. The result is never nil, so that it encodes as a JSON list.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// FlatMap converts each item to a list, and joins the lists.
func FlatMap[T, U any](items []T, convert func(T) []U) []U {
	return slices.Concat(Map(items, convert)...)
}

// Filter returns the items to keep, or nil if there are none.
func Filter[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// GroupBy gathers the items that share a key, in the order in which keys first appear.
func GroupBy[T any, K comparable](items []T, key func(T) K) [][]T {
	var groups [][]T
	position := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, known := position[k]; !known {
			position[k] = len(groups)
			groups = append(groups, nil)
		}
		groups[position[k]] = append(groups[position[k]], item)
	}
	return groups
}

// Distinct drops repeats and zero values.
func Distinct[T comparable](items []T) []T {
	var zero T
	seen := map[T]bool{zero: true}
	return Filter(items, func(item T) bool {
		first := !seen[item]
		seen[item] = true
		return first
	})
}

// Head returns at most limit items from the start.
func Head[T any](items []T, limit int) []T { return items[:min(len(items), limit)] }
