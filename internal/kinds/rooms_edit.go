package kinds

import (
	"errors"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/puzzle/rooms"
)

func (k roomsKind) Settings() []Setting {
	return []Setting{{Name: "paint", Hint: string(k.paint)}}
}

func (roomsKind) Palette(in Input) (Palette, error) {
	p, err := rooms.Parse(in.Reader)
	if err != nil {
		return Palette{}, err
	}
	tools := []Tool{
		{Name: "floor", Label: "Floor or door"},
		{Name: "wall", Label: "Wall", Look: picture.Cell{Ground: picture.Wall}},
		{Name: "star", Label: "Star", Look: picture.Cell{Mark: picture.Source}, Handy: true},
	}
	return Palette{Tools: tools, Style: picture.Blocks, Boards: len(p.Mazes()), Noun: "maze"}, nil
}

func (roomsKind) edit(d *Draft, s Stroke) error {
	p, err := rooms.Parse(d.input().Reader)
	if err != nil {
		return err
	}
	m, page := p.Mazes()[s.Board], newManuscript(d.Content)
	put := func(at grid.Point, c rune) { page.put(m.Line()+at.Row, at.Col+1, 1, c) }
	wall, star := firstWall(m), (*grid.Point)(nil)
	err = s.each(m.Width(), m.Height(), func(at grid.Point) error {
		switch old := page.get(m.Line()+at.Row, at.Col+1, 1)[0]; {
		case s.Tool == "star" && old != '*' && old != ' ':
			return errors.New("the star cannot stand in a wall")
		case s.Tool == "star":
			star = &at
		case old == '*':
			return mustStay("the star")
		case s.Tool == "wall":
			put(at, wall)
		case old != ' ': // so no line grows for a floor
			put(at, ' ')
		}
		return nil
	})
	if star != nil {
		for i := range m.Height() {
			line := &page.lines[m.Line()-1+i]
			*line = strings.ReplaceAll(*line, "*", " ")
		}
		put(*star, '*')
	}
	d.Content = page.String()
	return err
}

// firstWall returns the character in which a maze is drawn.
func firstWall(m *rooms.Maze) rune {
	for _, row := range m.Rows() {
		if rest := strings.TrimLeft(row, " *"); rest != "" {
			return []rune(rest)[0]
		}
	}
	return 'X'
}
