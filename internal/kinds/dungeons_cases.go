package kinds

import (
	"bytes"
	"io"
	"iter"
	"math/rand/v2"

	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/puzzle/dungeons"
	"github.com/clew/clew/text"
)

func (dungeonsKind) Check(in Input, anySize bool) (Verdict, error) {
	maps := dungeons.NewReader(in.Reader)
	broken, err := maps.Check(anySize)
	in.warn(maps.Warnings())
	return Verdict{Broken: broken}, err
}

func (dungeonsKind) Heeds() []string { return []string{"size", "any-size", "min-path", "maps"} }

func (dungeonsKind) Generate(w io.Writer, rng *rand.Rand, wishes Wishes) error {
	p, err := dungeons.Generate(rng, dungeons.Options{
		Width: wishes.Width, Height: wishes.Height, AnySize: wishes.AnySize, Maps: wishes.Maps, MinPath: wishes.MinPath,
	})
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, p.String())
	return err
}

func (dungeonsKind) texts(p *dungeons.Puzzle) (input, want []byte) {
	return []byte(p.String()), []byte(p.Solve().String())
}

func (dungeonsKind) exact(saved []byte) ([]byte, error) {
	p, err := dungeons.Parse(bytes.NewReader(saved))
	if err != nil {
		return nil, err
	}
	return []byte(p.String()), nil
}

func (k dungeonsKind) probes(rng *rand.Rand, _ *text.Encoding) iter.Seq[judge.Case] {
	return newCases(dungeons.Probes(rng), k.texts)
}

func (k dungeonsKind) adopt(name string, saved []byte) (judge.Case, error) {
	p, err := dungeons.Parse(bytes.NewReader(saved))
	if err != nil {
		return judge.Case{}, err
	}
	return newCase(name, p, k.texts), nil
}
