package maze

import (
	"cmp"
	"errors"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/maze"
)

func (k adapter) BlankOptions() []kind.Option {
	return kind.Only(k.GeneratorOptions(), "size", "style")
}

// Blank is all floor, with the start and the goal in opposite corners.
func (adapter) Blank(values kind.Values) (string, error) {
	o := maze.Options{Width: 15, Height: 11}
	if err := values.Apply(declareGeneratorOptions(&o)...); err != nil || o.Width < 2 || o.Height < 2 {
		return "", cmp.Or(err, errors.New("a maze has at least 2 rows and 2 columns"))
	}
	if o.Style == maze.Block {
		return kind.BlankRows(o.Width, o.Height, '.', 'S', 'E'), nil
	}
	var rows []string
	for row := range strings.FieldsSeq(kind.BlankRows(o.Width, o.Height, '.', 'S', 'E')) {
		rooms := strings.Split(strings.ReplaceAll(row, ".", " "), "")
		rows = append(rows, "| "+strings.Join(rooms, "   ")+" |\n")
	}
	wall, posts := strings.Repeat("+---", o.Width)+"+\n", strings.Repeat("+   ", o.Width)+"+\n"
	return wall + strings.Join(rows, posts) + wall, nil
}
