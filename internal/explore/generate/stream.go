package generate

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// Drafts yields drafts without end; the same recording and seed give the same ones. The generators take turns, so
// that a short run has some of each, and each tries everything once before it tries the same thing elsewhere.
func (m *Messages) Drafts(seed uint64) iter.Seq[Draft] {
	return func(yield func(Draft) bool) {
		random := rand.New(rand.NewPCG(seed, seed))
		points := m.sorted()
		swept, edited := spread(random, sweep(points)), spread(random, edits(points))
		framed, cut := spread(random, framings(points)), spread(random, cuts(points))
		singles := slices.Concat(swept, edited)
		// In these shares, about two thousand cases hold each distinct fault, edit and framing once.
		turns := []*[]Draft{&swept, &edited, &framed, &edited, &swept, &edited, &cut, &edited, &swept, &edited, &edited, &swept, &edited}
		for len(singles) > 0 {
			for _, queue := range turns {
				if len(*queue) > 0 {
					if !yield((*queue)[0]) {
						return
					}
					*queue = (*queue)[1:]
				}
			}
			if !yield(sequence(random, singles)) {
				return
			}
		}
	}
}

// spread shuffles drafts, and then brings the first of each class before the second of any.
func spread(random *rand.Rand, drafts []Draft) []Draft {
	random.Shuffle(len(drafts), func(i, j int) { drafts[i], drafts[j] = drafts[j], drafts[i] })
	var rounds [][]Draft
	seen := map[string]int{}
	for _, draft := range drafts {
		round := seen[draft.class]
		seen[draft.class]++
		if round == len(rounds) {
			rounds = append(rounds, nil)
		}
		rounds[round] = append(rounds[round], draft)
	}
	return slices.Concat(rounds...)
}

// sequence joins two or three faults of one variant: at one message one after the other, else each at its own.
func sequence(random *rand.Rand, singles []Draft) Draft {
	joined := singles[random.IntN(len(singles))]
	joined.Faults, joined.Steps = slices.Clone(joined.Faults), slices.Clone(joined.Steps)
	for more := 1 + random.IntN(2); more > 0; {
		next := singles[random.IntN(len(singles))]
		if next.Variant != joined.Variant {
			continue
		}
		more--
		joined.Needs = slices.Concat(joined.Needs, next.Needs)
		joined.Steps = append(joined.Steps, next.Steps...)
		for _, fault := range next.Faults {
			if i := slices.IndexFunc(joined.Faults, func(f Fault) bool { return f.When == fault.When }); i < 0 {
				joined.Faults = append(joined.Faults, fault)
			} else if !fault.Setup {
				joined.Faults[i].Do = slices.Concat(joined.Faults[i].Do, fault.Do)
				joined.Faults[i].What += ", and then " + fault.What
			}
		}
	}
	joined.Steps = slices.DeleteFunc(allSteps(), func(step Step) bool { return !slices.Contains(joined.Steps, step) })
	return joined
}
