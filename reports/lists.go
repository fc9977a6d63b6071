package reports

// groupBy gathers the items that share a key, in the order in which keys first appear.
func groupBy[T any, K comparable](items []T, key func(T) K) [][]T {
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

func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func filter[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// distinct drops repeats and zero values.
func distinct[T comparable](items []T) []T {
	var zero T
	seen := map[T]bool{zero: true}
	return filter(items, func(item T) bool {
		first := !seen[item]
		seen[item] = true
		return first
	})
}

func head[T any](items []T, limit int) []T { return items[:min(len(items), limit)] }

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
