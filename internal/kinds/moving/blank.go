package moving

import (
	"errors"

	"github.com/clew/clew/internal/kind"
)

func (adapter) BlankOptions() []kind.Option {
	return []kind.Option{kind.SizeOption(new(int), new(int))}
}

// Blank is all wall, with the player and the treasure in opposite corners.
func (adapter) Blank(values kind.Values) (string, error) {
	width, height := 7, 7
	if err := values.Apply(kind.SizeOption(&width, &height)); err != nil {
		return "", err
	}
	if width < 2 || height < 2 {
		return "", errors.New("a board has at least 2 rows and 2 columns")
	}
	return kind.BlankRows(width, height, '#', 'P', 'T') + "+\n", nil
}
