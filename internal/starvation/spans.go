package starvation

import (
	"slices"
	"time"
)

// keptSpans is about half an hour of a machine that is starved throughout.
const keptSpans = 40_000

type span struct{ from, to time.Time }

// spans are stretches of time, in order and apart from each other.
type spans []span

// add notes a stretch that ends now, and joins it with those that it touches.
func (s *spans) add(now time.Time, length time.Duration) {
	added, kept := span{now.Add(-length), now}, *s
	for len(kept) > 0 && !kept[len(kept)-1].to.Before(added.from) {
		if last := kept[len(kept)-1]; last.from.Before(added.from) {
			added.from = last.from
		}
		kept = kept[:len(kept)-1]
	}
	*s = append(kept[max(len(kept)-keptSpans, 0):], added)
}

// within returns how much of the time between two moments is covered, and the longest piece of that.
func (s spans) within(from, to time.Time) (total, longest time.Duration) {
	for _, one := range slices.Backward(s) {
		if one.to.Before(from) {
			break
		}
		shared := max(min(one.to.Sub(from), to.Sub(from))-max(one.from.Sub(from), 0), 0)
		total, longest = total+shared, max(longest, shared)
	}
	return total, longest
}
