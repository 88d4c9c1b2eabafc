package kinds

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/text"
)

// A Judged kind is a puzzle with a judge: each legal input has one right
// answer, down to its bytes, so that other programs can be held to it.
type Judged interface {
	Kind
	// Decode turns an input or a program's output into UTF-8.
	Decode(b []byte) []byte
	// Hint returns advice that fits a wrong output, or "".
	Hint(want, got []byte) string

	// probes yields aimed cases without end.
	probes(rng *rand.Rand, encoding *text.Encoding) iter.Seq[judge.Case]
	// adopt makes a case of a legal input.
	adopt(name string, saved []byte) (judge.Case, error)
}

// plainJudge is the part of [Judged] that a puzzle in ASCII has no need of.
type plainJudge struct{}

func (plainJudge) Decode(b []byte) []byte  { return b }
func (plainJudge) Hint(_, _ []byte) string { return "" }

// Probes yields n cases that are aimed at the rules and limits of k, the small ones first.
func Probes(k Judged, seed uint64, n int, encoding *text.Encoding) iter.Seq[judge.Case] {
	const batchSize = 1000 // sorting them all would take memory in proportion to n
	return func(yield func(judge.Case) bool) {
		next, stop := iter.Pull(k.probes(Rand(seed, 0), encoding))
		defer stop()
		for left := n; left > 0; left -= batchSize {
			batch := make([]judge.Case, min(left, batchSize))
			for i := range batch {
				batch[i], _ = next()
			}
			for _, c := range smallFirst(batch) {
				if !yield(c) {
					return
				}
			}
		}
	}
}

func smallFirst(cases []judge.Case) []judge.Case {
	slices.SortStableFunc(cases, func(a, b judge.Case) int { return cmp.Compare(len(a.Input), len(b.Input)) })
	return cases
}

// Adopt takes in cases that someone else wrote, the small ones first. So that no
// right program is accused, it leaves out those that are not legal, and gives
// the rest their exact bytes and their right answers. It tells warn of both faults.
func Adopt(k Judged, given []judge.Case, warn func(name string, err error)) []judge.Case {
	var cases []judge.Case
	for _, g := range given {
		v, err := k.Check(Input{Name: g.Name, Reader: bytes.NewReader(g.Input)}, false)
		if err == nil && !v.Legal() {
			err = v.Broken[0]
		}
		var c judge.Case
		if err == nil {
			c, err = k.adopt(g.Name, g.Input)
		}
		if err != nil {
			warn(g.Name, fmt.Errorf("left out, since it is not a legal %s case: %w", k.Name(), err))
			continue
		}
		if want, err := judge.Plain(g.Want); err != nil || !(&judge.Judge{Decode: k.Decode}).Same(c.Want, want) {
			warn(g.Name, fmt.Errorf("the answer that came with it is not the right %s answer, which is used in its place", k.Name()))
		}
		cases = append(cases, c)
	}
	return smallFirst(cases)
}

// A shrinker is a puzzle of the library.
type shrinker[P any] interface{ Shrink() iter.Seq[P] }

// newCase makes a case of a legal puzzle, whose input and answer come from texts.
func newCase[P shrinker[P]](name string, p P, texts func(P) (input, want []byte)) judge.Case {
	c := judge.Case{Name: name, Smaller: func(yield func(judge.Case) bool) {
		for smaller := range p.Shrink() {
			if !yield(newCase(name, smaller, texts)) {
				return
			}
		}
	}}
	c.Input, c.Want = texts(p)
	return c
}

func newCases[P shrinker[P]](probes iter.Seq2[string, P], texts func(P) (input, want []byte)) iter.Seq[judge.Case] {
	return func(yield func(judge.Case) bool) {
		for aim, p := range probes {
			if !yield(newCase("aimed at "+aim, p, texts)) {
				return
			}
		}
	}
}
