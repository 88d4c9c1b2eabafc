package tester

import (
	"bytes"
	"context"
	"slices"
	"sync"

	"github.com/clew/clew/internal/kind"
)

// Once a program has failed, it is run on a fixed sample of cases. What its
// failures there have in common tells more than one failure can.

const (
	// MaxHangs is how many cases a program may hang on for the whole time limit, or flood on, before the rest are left.
	MaxHangs = 5
	// sampleRounds are always run. The spareRounds are drawn on when those leave a doubt.
	sampleRounds, spareRounds = 2, 4
	// maxSpare is how many spare cases are run for one doubt.
	maxSpare = 16
)

// A Pool holds the cases of the sample, so that the testers of a class make them only once.
type Pool struct{ sample, spare func() []Case }

// NewPool returns the pool for cs. It makes its cases when they are first needed.
func NewPool(cs Cases) *Pool {
	rounds := func(first, n uint64) func() []Case {
		return sync.OnceValue(func() (cases []Case) {
			for i := range n {
				cases = append(cases, cs.Round(suiteSeed+first+i)...)
			}
			Sort(cases)
			return cases
		})
	}
	return &Pool{rounds(0, sampleRounds), rounds(sampleRounds, spareRounds)}
}

// runSample runs the sample, unless that has been done.
func (t *Tester) runSample(ctx context.Context) error {
	if t.Pool == nil {
		t.Pool = NewPool(t.Cases)
	}
	if t.sample != nil {
		return nil
	}
	return t.addToSample(ctx, t.Pool.sample())
}

// addSpare adds cases to the sample that have a trait, or else that lack it.
func (t *Tester) addSpare(ctx context.Context, trait kind.Trait, with bool) error {
	fresh := slices.DeleteFunc(slices.Clone(t.Pool.spare()), func(c Case) bool {
		return c.Has(trait) != with || slices.ContainsFunc(t.sample, func(r Result) bool { return bytes.Equal(r.Input, c.Input) })
	})
	return t.addToSample(ctx, fresh[:min(maxSpare, len(fresh))])
}

func (t *Tester) addToSample(ctx context.Context, cases []Case) error {
	for len(cases) > 0 && t.hangs < MaxHangs {
		limit := t.quickLimit()
		for r, err := range t.runAll(ctx, slices.Values(cases), limit) {
			if err != nil {
				return err
			}
			cases, t.sample = cases[1:], append(t.sample, r.Brief())
			if r.Verdict == Timeout && limit == t.Timeout || r.Verdict == Flood && !t.passedAny {
				t.hangs++
			}
			// The first right answer shows how long a run should take, and the rest can wait less.
			if t.hangs == MaxHangs || limit == t.Timeout && t.quickLimit() < limit {
				break
			}
		}
	}
	return nil
}

// evidenceOn returns the results of the sample that can say something about a failure.
func (t *Tester) evidenceOn(failure Result) []Result {
	usual, counts := "", map[string]int{}
	for _, r := range t.sample {
		if isWrongAnswer(r) {
			output := t.Text(r.Stdout)
			counts[output]++
			if counts[output] > counts[usual] {
				usual = output
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(t.sample), func(r Result) bool {
		otherSort := r.IsUnlikely() && !failure.IsUnlikely()
		unproven := r.Verdict == Timeout && failure.Verdict != Timeout // it had only the quick limit
		// Where the program's usual wrong answer, such as TRAP, happens to be right, a pass may be luck.
		lucky := r.Verdict == Right && t.Text(r.Want) == usual
		return otherSort || unproven || lucky
	})
}

// Clearest returns the index of the failure to report: the first of those that show the most
// common mistake. One fault in a program can show in several ways, and a rare one may be chance.
func Clearest(failures []Result) int {
	const preciseWeight = 4 // a failure that names a broken rule counts for so many vague ones
	scores := map[string]int{}
	for _, r := range failures {
		if r.Mistake.Vague {
			scores[r.Mistake.Title]++
		} else {
			scores[r.Mistake.Title] += preciseWeight
		}
	}
	best := 0
	for i, r := range failures {
		if r.IsUnlikely() == failures[0].IsUnlikely() && scores[r.Mistake.Title] > scores[failures[best].Mistake.Title] {
			best = i
		}
	}
	return best
}

// Brief drops output that no report shows, so that a program that floods does not fill our memory.
func (r Result) Brief() Result {
	const spare = 4 << 10
	if r.Verdict == Right {
		r.Stdout, r.Stderr = nil, nil
	} else if keep := 2*len(r.Want) + spare; len(r.Stdout) > keep {
		r.Stdout = slices.Clone(r.Stdout[:keep])
	}
	return r
}
