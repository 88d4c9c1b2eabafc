package moving

import (
	"bytes"
	"context"
	"io"
	"math/rand/v2"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/puzzle/moving"
)

func declareGeneratorOptions(o *moving.Options) []kind.Option {
	return []kind.Option{
		kind.SizeOption(&o.Width, &o.Height),
		kind.AnySizeOption(&o.AnySize),
		kind.MinPathOption(&o.MinPath),
		{
			Name: "push", Help: "`WHEN` the answer has a push: required or never", Label: "Push",
			Value: kind.Choice(&o.Push, kind.Word("required", moving.PushRequired), kind.Word("never", moving.PushNever)),
		},
		{Name: "pushes", Help: "the answer needs exactly `N` pushes", Value: kind.Number(&o.Pushes), Label: "Pushes needed", Most: 5, AlsoOption: true},
	}
}

func (adapter) GeneratorOptions() []kind.Option { return declareGeneratorOptions(new(moving.Options)) }

func (adapter) Generate(_ context.Context, w io.Writer, rng *rand.Rand, values kind.Values) error {
	var o moving.Options
	if err := values.Apply(declareGeneratorOptions(&o)...); err != nil {
		return err
	}
	p, err := moving.Generate(rng, o)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, p.String())
	return err
}

func (adapter) Exact(saved []byte) ([]byte, error) {
	p, err := moving.Parse(bytes.NewReader(saved))
	if err != nil {
		return nil, err
	}
	return []byte(p.String()), nil
}
