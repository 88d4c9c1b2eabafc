package tester

import (
	"cmp"
	"iter"
	"slices"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/text"
)

// Cases makes the cases of one kind.
type Cases struct {
	Kind     kind.Judged
	Encoding *text.Encoding // nil for ASCII
	Likely   bool           // leaves out the unlikely ones
}

// Example returns the example of the puzzle's statement.
func (cs Cases) Example() Case {
	c := cs.Kind.Example(cs.Encoding)
	c.Name = "the statement's example"
	return c
}

// suiteSeed chooses the fixed suite. Any seed would do: a test shows that others catch the same mistakes.
const suiteSeed = 8

// Suite returns the example and one case for each aim, always the same ones.
func (cs Cases) Suite() []Case { return append([]Case{cs.Example()}, cs.Round(suiteSeed)...) }

// Round returns one case for each aim, chosen by the seed. The likely cases come first.
func (cs Cases) Round(seed uint64) (round []Case) {
	for c := range cs.probes(seed, 1) {
		if slices.ContainsFunc(round, func(earlier Case) bool { return earlier.Name == c.Name }) {
			break
		}
		round = append(round, c)
	}
	slices.SortStableFunc(round, likelyFirst)
	return round
}

// Probes yields n aimed cases: all the likely ones, the small ones first, and then the rest.
func (cs Cases) Probes(seed uint64, n int) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		// The unlikely cases are made again when their turn comes, so that memory does not grow with n.
		left := n
		for _, unlikely := range []bool{false, true} {
			for c := range smallFirst(cs.probes(seed, 0), n) {
				if c.IsUnlikely() != unlikely {
					continue
				}
				left--
				if !yield(c) || left == 0 {
					return
				}
			}
		}
	}
}

func (cs Cases) probes(seed uint64, stream int) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for c := range cs.Kind.Probes(kind.Rand(seed, stream), cs.Encoding) {
			if (!cs.Likely || !c.IsUnlikely()) && !yield(c) {
				return
			}
		}
	}
}

// smallFirst yields the first n of endless cases, sorted a batch at a time.
func smallFirst(cases iter.Seq[Case], n int) iter.Seq[Case] {
	const batchSize = 1000
	return func(yield func(Case) bool) {
		next, stop := iter.Pull(cases)
		defer stop()
		for left := n; left > 0; left -= batchSize {
			batch := make([]Case, min(left, batchSize))
			for i := range batch {
				batch[i], _ = next()
			}
			Sort(batch)
			for _, c := range batch {
				if !yield(c) {
					return
				}
			}
		}
	}
}

// Sort puts the likely cases first, and the small ones first within each part.
func Sort(cases []Case) {
	slices.SortStableFunc(cases, func(a, b Case) int { return cmp.Or(likelyFirst(a, b), cmp.Compare(len(a.Input), len(b.Input))) })
}

func likelyFirst(a, b Case) int {
	switch {
	case a.IsUnlikely() == b.IsUnlikely():
		return 0
	case b.IsUnlikely():
		return -1
	}
	return 1
}
