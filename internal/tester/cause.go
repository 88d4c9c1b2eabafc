package tester

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/words"
)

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
			} else if isWrongAnswer(r) {
				others++
			}
		}
		if fit >= minPattern && others == 0 {
			return p, fit
		}
	}
	return kind.Pattern{}, 0
}

// A split counts the cases that fail and those that pass, by whether they have a trait.
type split struct {
	trait                    kind.Trait
	onlySame                 bool // failures that show in another way are left out
	failWith, passWith       int
	failWithout, passWithout int
}

func (s split) count(sample []Result, same func(Result) bool) split {
	for _, r := range sample {
		switch has := r.Has(s.trait); {
		case r.Verdict == Right && has:
			s.passWith++
		case r.Verdict == Right:
			s.passWithout++
		case s.onlySame && !same(r):
		case has:
			s.failWith++
		default:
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

// maxChance is small because a case has a dozen traits, each gets its chance, and many go together.
const maxChance = 0.00001

// separates reports whether the trait tells the failures from the passes. Either only cases with it fail,
// and at least half of those do; or no case with it passes, not even one that shrinking tried.
func (s split) separates(small shrunk) bool {
	if s.trait.Unlikely {
		return s.failWithout == 0
	}
	needed := s.failWithout == 0 && s.failWith >= s.passWith
	enough := s.passWith == 0 && !slices.ContainsFunc(small.passed, func(c Case) bool { return c.Has(s.trait) })
	return needed || enough
}

// findCause returns the trait of a small failure that best separates the sample, if any is sure to.
// It may account for all the failures, however they show, or only for those that show the same.
func (t *Tester) findCause(ctx context.Context, small shrunk, same func(Result) bool) (best split, found bool, err error) {
	candidates := func() (splits []split) {
		sample := t.evidenceOn(small.Result)
		for _, onlySame := range []bool{false, true} {
			for _, trait := range small.Traits {
				if s := (split{trait: trait, onlySame: onlySame}).count(sample, same); s.separates(small) {
					splits = append(splits, s)
				}
			}
		}
		slices.SortStableFunc(splits, func(a, b split) int { return cmp.Compare(a.chance(), b.chance()) })
		return splits
	}
	splits := candidates()
	// The unlikely cases are few, but each is made for its one trait, so that needs no more proof.
	if i := slices.IndexFunc(splits, func(s split) bool { return s.trait.Unlikely && s.failWith > 0 }); i >= 0 {
		return splits[i], true, nil
	}
	if len(splits) > 0 && splits[0].chance() >= maxChance {
		for _, s := range splits {
			fewerWith := s.failWith+s.passWith < s.failWithout+s.passWithout
			if err := t.addSpare(ctx, s.trait, fewerWith); err != nil {
				return split{}, false, err
			}
		}
		splits = candidates()
	}
	if len(splits) == 0 || splits[0].chance() >= maxChance {
		return split{}, false, nil
	}
	return splits[0], true, nil
}

// isRare reports whether most of the wrong answers that are not empty show other mistakes than the given one.
func isRare(sample []Result, same func(Result) bool) bool {
	lead := 0
	for _, r := range sample {
		if same(r) {
			lead++
		} else if isWrongAnswer(r) {
			lead--
		}
	}
	return lead < 0
}

func isWrongAnswer(r Result) bool { return r.Verdict == Wrong && len(bytes.TrimSpace(r.Stdout)) > 0 }

// evidence gives the counts in a sentence.
func (s split) evidence() string {
	failed := "failed"
	if s.onlySame {
		failed = "failed in this way on"
	}
	return fmt.Sprintf("It %s %d of %s with %v, and %d of the other %d.",
		failed, s.failWith, words.Count(s.failWith+s.passWith, "case"), s.trait, s.failWithout, s.failWithout+s.passWithout)
}
