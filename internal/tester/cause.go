package tester

import (
	"context"
	"fmt"
	"slices"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/words"
)

// MaxHangs is how many cases a program may hang on, having passed none, before the rest are left.
const MaxHangs = 5

// runSample runs a program that has failed on the suite and one more round of cases, once.
// What the failures among these have in common tells more than one failure can.
func (t *Tester) runSample(ctx context.Context) error {
	if t.sample != nil {
		return nil
	}
	cases := append(t.Suite(), t.Round(suiteSeed+1)...)
	Sort(cases)
	hangs := 0
	// Until a case has passed, there is nothing to tell a hang from a slow run by.
	for len(t.sample) < len(cases) {
		limit := t.quickLimit()
		for r, err := range t.runAll(ctx, slices.Values(cases[len(t.sample):]), limit) {
			if err != nil {
				return err
			}
			t.sample = append(t.sample, r.Brief())
			if r.Verdict == Timeout && limit == t.Timeout {
				hangs++
			}
			if hangs == MaxHangs {
				return nil
			}
			if limit == t.Timeout && t.quickLimit() < limit {
				break
			}
		}
	}
	return nil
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

// minPattern is how many wrong answers must fit a pattern. A guess among nine maps fits one in eight by chance.
const minPattern = 6

// findPattern returns the first of a failure's patterns that fits every wrong answer
// of the sample, and their number. An empty answer fits none and contradicts none.
func findPattern(failure Result, sample []Result) (pattern kind.Pattern, answers int) {
	for _, p := range failure.Mistake.Patterns {
		fit, others := 0, 0
		for _, r := range sample {
			if slices.Contains(r.Mistake.Patterns, p) {
				fit++
			} else if r.Verdict == Wrong && !r.Mistake.Vague && !r.IsUnlikely() {
				others++
			}
		}
		if fit >= minPattern && others == 0 {
			return p, fit
		}
	}
	return kind.Pattern{}, 0
}

// A split counts the cases that fail in one way and those that pass, by whether they have a trait.
type split struct {
	trait                    kind.Trait
	failWith, passWith       int
	failWithout, passWithout int
}

func splitBy(trait kind.Trait, sample []Result, same func(Result) bool) split {
	s := split{trait: trait}
	for _, r := range sample {
		switch has := r.Has(trait); {
		case r.Verdict == Right && has:
			s.passWith++
		case r.Verdict == Right:
			s.passWithout++
		case same(r) && has:
			s.failWith++
		case same(r):
			s.failWithout++
		}
	}
	return s
}

// chance returns the probability that a trait which has nothing to do with the failures
// splits the cases this well (Fisher's exact test), given that passWith or failWithout is 0.
func (s split) chance() float64 {
	mixed := s.failWith + s.passWith + s.failWithout
	p := 1.0
	for i := range s.failWith {
		p *= float64(mixed-i) / float64(mixed+s.passWithout-i)
	}
	return p
}

const (
	// maxChance is small because a case has a dozen traits, and each gets its chance.
	maxChance = 0.001
	// failuresPerPass is how many cases with a trait must fail for each that passes.
	failuresPerPass = 2
)

// findCause returns the trait of a small failure that best separates the sample: either only
// cases with it fail, and most of those do; or no case with it passes, not even one of the cuts.
func findCause(small shrunk, sample []Result, same func(Result) bool) (best split, found bool) {
	for _, trait := range small.Traits {
		s := splitBy(trait, sample, same)
		needed := s.failWithout == 0 && s.failWith >= failuresPerPass*s.passWith
		enough := s.passWith == 0 && !slices.ContainsFunc(small.passed, func(c Case) bool { return c.Has(trait) })
		if (needed || enough) && s.chance() < maxChance && (!found || s.chance() < best.chance()) {
			best, found = s, true
		}
	}
	return best, found
}

// evidence gives the counts in a sentence.
func (s split) evidence() string {
	return fmt.Sprintf("It failed in this way on %d of %s with that, and on %d of %d without.",
		s.failWith, words.Count(s.failWith+s.passWith, "case"), s.failWithout, s.failWithout+s.passWithout)
}
