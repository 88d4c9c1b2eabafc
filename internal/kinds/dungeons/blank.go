package dungeons

import (
	"fmt"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/puzzle/dungeons"
)

func (k adapter) BlankOptions() []kind.Option { return kind.Only(k.GeneratorOptions(), "size", "maps") }

// Blank is maps of floor, with the start and the treasure in opposite corners.
func (adapter) Blank(values kind.Values) (string, error) {
	o := dungeons.Options{Width: 7, Height: 5, Maps: 2}
	err := values.Apply(declareGeneratorOptions(&o)...)
	maps := strings.Repeat(kind.BlankRows(o.Width, o.Height, '.', '.', 'T'), o.Maps)
	return fmt.Sprintf("%d %d\n0 0\n%d\n%s", o.Width, o.Height, o.Maps, maps), err
}
