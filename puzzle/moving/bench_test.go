package moving_test

import (
	"math/rand/v2"
	"testing"

	"github.com/clew/clew/puzzle/moving"
)

func BenchmarkSolveLarge(b *testing.B) {
	for name, push := range map[string]moving.Pushing{"push": moving.PushRequired, "no push": moving.PushNever} {
		p, err := moving.Generate(rand.New(rand.NewPCG(1, 2)), moving.Options{Width: 1001, Height: 1001, AnySize: true, Push: push})
		if err != nil {
			b.Fatal(err)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := p.Solve(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
