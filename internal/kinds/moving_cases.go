package kinds

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"strings"

	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/puzzle/moving"
	"github.com/clew/clew/text"
)

func (k movingKind) Check(in Input, anySize bool) (Verdict, error) {
	p, err := k.parse(in)
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{Broken: p.Check(anySize)}
	first, noPath := p.Solve()
	if noPath != nil {
		v.Summary = "no path"
		return v, nil
	}
	v.Summary, v.Detail = "exactly one path", "with no push"
	if first.Push != nil {
		v.Detail = "after a push into " + first.Push.String()
	}
	if v.Legal() {
		return v, nil
	}
	if second, ok := p.Other(first); ok {
		v.Summary, v.Detail, v.Evidence = "more than one path", "", twoPaths(first, second)
	}
	return v, nil
}

// twoPaths sets two answers side by side. Of a large board it shows the
// surroundings of the cell at which they part.
func twoPaths(a, b *moving.Answer) string {
	const window = 31
	fork := 0
	for fork+1 < min(len(a.Path), len(b.Path)) && a.Path[fork] == b.Path[fork] {
		fork++
	}
	left, right := a.Rows(), b.Rows()
	height, width := min(len(left), window), min(len(left[0]), window)
	top := max(min(a.Path[fork].Row-window/2, len(left)-height), 0)
	from := max(min(a.Path[fork].Col-window/2, len(left[0])-width), 0)

	caption := func(a *moving.Answer) string {
		if a.Push == nil {
			return "no push"
		}
		return a.Push.String()
	}
	var s strings.Builder
	gap := max(width, len(caption(a)))
	fmt.Fprintf(&s, "    %-*s    %s\n", gap, caption(a), caption(b))
	for row := top; row < top+height; row++ {
		fmt.Fprintf(&s, "    %-*s    %s\n", gap, left[row][from:][:width], right[row][from:][:width])
	}
	if height < len(left) || width < len(left[0]) {
		fmt.Fprintf(&s, "    (rows %d to %d, columns %d to %d)\n", top+1, top+height, from+1, from+width)
	}
	return s.String()
}

func (movingKind) Heeds() []string { return []string{"size", "any-size", "min-path", "push"} }

func (movingKind) Generate(w io.Writer, rng *rand.Rand, wishes Wishes) error {
	o := moving.Options{Width: wishes.Width, Height: wishes.Height, AnySize: wishes.AnySize, MinPath: wishes.MinPath}
	switch wishes.Push {
	case "required":
		o.Push = moving.PushRequired
	case "never":
		o.Push = moving.PushNever
	}
	p, err := moving.Generate(rng, o)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, p.String())
	return err
}

func (movingKind) texts(p *moving.Puzzle) (input, want []byte) {
	answer, _ := p.Solve() // a legal puzzle has one
	return []byte(p.String()), []byte(answer.String())
}

func (movingKind) exact(saved []byte) ([]byte, error) {
	p, err := moving.Parse(bytes.NewReader(saved))
	if err != nil {
		return nil, err
	}
	return []byte(p.String()), nil
}

func (k movingKind) probes(rng *rand.Rand, _ *text.Encoding) iter.Seq[judge.Case] {
	return newCases(moving.Probes(rng), k.texts)
}

func (k movingKind) adopt(name string, saved []byte) (judge.Case, error) {
	p, err := moving.Parse(bytes.NewReader(saved))
	if err != nil {
		return judge.Case{}, err
	}
	return newCase(name, p, k.texts), nil
}
