package rooms

import (
	"bytes"
	"cmp"
	"iter"
	"math/rand/v2"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/puzzle/rooms"
	"github.com/clew/clew/text"
)

// statementExample is from problem 784 of the UVa Online Judge, "Maze Exploration".
const statementExample = `2
XXXXXXXXX
X   X   X
X *     X
X   X   X
XXXXXXXXX
X   X
X   X
X   X
XXXXX
_____
XXXXX
X   X
X * X
X   X
XXXXX
_____
`

func (k adapter) Example(encoding *text.Encoding) kind.Case {
	drawn := strings.ReplaceAll(statementExample, "X", string(cmp.Or(wallFor(encoding), 'X')))
	p, _ := rooms.Parse(strings.NewReader(drawn)) // a test shows that it is legal
	return kind.NewCase(p, k.caseIn(*cmp.Or(encoding, new(text.UTF8))))
}

func (k adapter) Probes(rng *rand.Rand, encoding *text.Encoding) iter.Seq[kind.Case] {
	return kind.NewCases(rooms.Probes(rng, wallFor(encoding)), k.caseIn(*cmp.Or(encoding, new(text.UTF8))))
}

func (k adapter) Case(saved []byte) (kind.Case, error) {
	exact, err := k.Exact(saved)
	if err != nil {
		return kind.Case{}, err
	}
	p, err := rooms.Parse(bytes.NewReader(exact))
	if err != nil {
		return kind.Case{}, err
	}
	return kind.NewCase(p, k.caseIn(encodingOf(saved))), nil
}

func (k adapter) caseIn(encoding text.Encoding) func(*rooms.Puzzle) kind.Case {
	return func(p *rooms.Puzzle) kind.Case {
		input, a := p.String(), p.Solve()
		var answer strings.Builder
		_ = a.Write(&answer, k.paint) // a Builder cannot fail
		c := kind.Case{Input: encode(input, encoding), Want: encode(answer.String(), encoding), Traits: traits(p, input, a)}
		// A likely case has a blank line only to reach 30 lines. It asks whether
		// they fit, and the unlikely cases ask whether blank lines are kept.
		if !c.IsUnlikely() && bytes.Contains(c.Want, []byte(" \n_")) {
			c.Also = withoutBlankLines(c.Want)
		}
		return c
	}
}

func withoutBlankLines(b []byte) (kept []byte) {
	for line := range bytes.Lines(b) {
		if len(bytes.TrimSpace(line)) > 0 {
			kept = append(kept, line...)
		}
	}
	return kept
}

// Decode takes both encodings. A wall of five blocks is never valid UTF-8, nor is paint.
func (adapter) Decode(b []byte) []byte {
	if utf8.Valid(b) {
		return b
	}
	decoded, _ := charmap.CodePage437.NewDecoder().Bytes(b) // every byte has its character
	return decoded
}
