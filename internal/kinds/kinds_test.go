package kinds

import (
	"slices"
	"testing"

	"github.com/clew/clew/internal/kind"
)

// One flag serves every kind that declares its name.
func TestSharedOptionsAgree(t *testing.T) {
	for _, declared := range []func(kind.Kind) []kind.Option{kind.Kind.Options, kind.Kind.GeneratorOptions} {
		for _, first := range All().Declared(declared) {
			for _, k := range All() {
				for _, o := range declared(k) {
					if o.Name == first.Name && (o.Help != first.Help || o.Type != first.Type || !slices.Equal(o.Choices, first.Choices)) {
						t.Errorf("%s declares --%s in a way of its own", k.Name(), o.Name)
					}
				}
			}
		}
	}
}
