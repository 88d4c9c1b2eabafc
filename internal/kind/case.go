package kind

import (
	"iter"
	"math/rand/v2"

	"github.com/clew/clew/text"
)

// A Judged kind is a puzzle with a judge: each legal input has one right
// answer, down to its bytes, so that other programs can be held to it.
type Judged interface {
	Kind
	// Example returns the example of the puzzle's statement.
	Example(encoding *text.Encoding) Case
	// Probes yields legal cases without end, each named for the rule or limit
	// that it is aimed at. The names come in rounds, once each.
	Probes(rng *rand.Rand, encoding *text.Encoding) iter.Seq[Case]
	// Case makes a case of an input, unless it has no answer.
	Case(saved []byte) (Case, error)
	// Decode turns an input or a program's output into UTF-8.
	Decode(b []byte) []byte
	// Mistake reads a wrong output as an answer to c, and names the first rule that it breaks.
	// The output is in UTF-8, with LF between its lines and no blank space at its end. It may be empty.
	Mistake(c Case, output string) Mistake
}

// ASCIIOnly gives [Judged] the Decode of a puzzle in ASCII.
type ASCIIOnly struct{}

// Decode returns b.
func (ASCIIOnly) Decode(b []byte) []byte { return b }

// A Case is an input with its right answer.
type Case struct {
	// Name says what the case aims at, or which file it came from.
	Name        string
	Input, Want []byte
	// Also, if not nil, is another output that is accepted.
	Also []byte
	// NotLegal marks a case that breaks a rule of the statement, and so may have several answers.
	NotLegal bool
	Traits
	// Smaller yields legal cases that are simpler than this one, the boldest
	// cuts first and always in the same order. It may be nil.
	Smaller iter.Seq[Case]
}

// A Shrinker is a puzzle of the library.
type Shrinker[P any] interface{ Shrink() iter.Seq[P] }

// NewCase makes a case of a puzzle. The function gives all but its Name and Smaller.
func NewCase[P Shrinker[P]](p P, caseOf func(P) Case) Case {
	c := caseOf(p)
	c.Smaller = func(yield func(Case) bool) {
		for smaller := range p.Shrink() {
			if !yield(NewCase(smaller, caseOf)) {
				return
			}
		}
	}
	return c
}

// NewCases is [NewCase] for each of a puzzle's probes.
func NewCases[P Shrinker[P]](probes iter.Seq2[string, P], caseOf func(P) Case) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for aim, p := range probes {
			c := NewCase(p, caseOf)
			c.Name = aim
			if !yield(c) {
				return
			}
		}
	}
}
