package rooms

import (
	"cmp"
	"errors"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/puzzle/rooms"
	"github.com/clew/clew/text"
)

func (k adapter) BlankOptions() []kind.Option { return kind.Only(k.GeneratorOptions(), "size") }

// Blank is as many rooms as fit, with no doors and the star in the first.
func (adapter) Blank(values kind.Values) (string, error) {
	o := rooms.Options{Width: 17, Height: 13}
	err := values.Apply(declareGeneratorOptions(&o, new(*text.Encoding))...)
	across, down := (o.Width-1)/4, (o.Height-1)/4
	if err != nil || across < 1 || down < 1 {
		return "", cmp.Or(err, errors.New("the size counts characters, and one room takes 5 each way"))
	}
	wall, floor := strings.Repeat("XXXX", across)+"X\n", strings.Repeat("X   ", across)+"X\n"
	first := floor + "X * " + floor[4:] + floor + wall
	return "1\n" + wall + first + strings.Repeat(floor+floor+floor+wall, down-1) + "_____\n", nil
}
