package dungeons

import (
	"bytes"
	"context"
	"io"
	"math/rand/v2"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/puzzle/dungeons"
)

func (adapter) Check(_ context.Context, in kind.Input, anySize bool) (kind.Verdict, error) {
	maps := dungeons.NewReader(in.Reader)
	broken, err := maps.Check(anySize)
	in.Warn(maps.Warnings()...)
	return kind.Verdict{Broken: broken}, err
}

func declareGeneratorOptions(o *dungeons.Options) []kind.Option {
	return []kind.Option{
		kind.SizeOption(&o.Width, &o.Height),
		kind.AnySizeOption(&o.AnySize),
		kind.MinPathOption(&o.MinPath),
		{Name: "maps", Help: "`N` maps in each case", Value: kind.Number(&o.Maps), Label: "Maps", Most: kind.MaxGeneratedBoards},
	}
}

func (adapter) GeneratorOptions() []kind.Option {
	return declareGeneratorOptions(new(dungeons.Options))
}

func (adapter) Generate(_ context.Context, w io.Writer, rng *rand.Rand, values kind.Values) error {
	var o dungeons.Options
	if err := values.Apply(declareGeneratorOptions(&o)...); err != nil {
		return err
	}
	p, err := dungeons.Generate(rng, o)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, p.String())
	return err
}

func (adapter) Exact(saved []byte) ([]byte, error) {
	p, err := dungeons.Parse(bytes.NewReader(saved))
	if err != nil {
		return nil, err
	}
	return []byte(p.String()), nil
}
