package rooms

import (
	"errors"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kind/rewrite"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/puzzle/rooms"
)

func (adapter) Palette(in kind.Input) (kind.Palette, error) {
	p, err := rooms.Parse(in.Reader)
	if err != nil {
		return kind.Palette{}, err
	}
	tools := []kind.Tool{
		{Name: "floor", Label: "Floor or door"},
		{Name: "wall", Label: "Wall", Look: picture.Cell{Ground: picture.Wall}},
		{Name: "star", Label: "Star", Look: picture.Cell{Mark: picture.Source}, WorksOnAnswer: true},
	}
	return kind.Palette{Tools: tools, Style: picture.Blocks, Boards: len(p.Mazes()), Noun: "maze"}, nil
}

func (adapter) Apply(d *kind.Draft, s kind.Stroke) error {
	p, err := rooms.Parse(d.Input().Reader)
	if err != nil {
		return err
	}
	m, content := p.Mazes()[s.Board], rewrite.New(d.Content)
	put := func(at grid.Point, c rune) { content.Put(m.Line()+at.Row, at.Col+1, 1, c) }
	wall, star := firstWall(m), (*grid.Point)(nil)
	err = s.Each(m.Width(), m.Height(), func(at grid.Point) error {
		switch old := content.Get(m.Line()+at.Row, at.Col+1, 1)[0]; {
		case s.Tool == "star" && old != '*' && old != ' ':
			return errors.New("the star cannot stand in a wall")
		case s.Tool == "star":
			star = &at
		case old == '*':
			return kind.MustStay("the star")
		case s.Tool == "wall":
			put(at, wall)
		case old == ' ': // so no line grows for a floor
		case (at.Row == 0 || at.Row == m.Height()-1) && strings.TrimSpace(content.Lines[m.Line()-1+at.Row]) == string(old):
			return errors.New("the last wall of this row stays, or the row would be lost; delete it in the text")
		default:
			put(at, ' ')
		}
		return nil
	})
	if star != nil {
		for i := range m.Height() {
			line := &content.Lines[m.Line()-1+i]
			*line = strings.ReplaceAll(*line, "*", " ")
		}
		put(*star, '*')
	}
	d.Content = content.String()
	if after, parseErr := rooms.Parse(d.Input().Reader); parseErr == nil && !slices.EqualFunc(p.Mazes(), after.Mazes(), sameRows) {
		return errors.New("that row would no longer be read as part of the maze; change it in the text")
	}
	return err
}

func sameRows(a, b *rooms.Maze) bool { return a.Line() == b.Line() && a.Height() == b.Height() }

// firstWall returns the character in which a maze is drawn.
func firstWall(m *rooms.Maze) rune {
	for _, row := range m.Rows() {
		if rest := strings.TrimLeft(row, " *"); rest != "" {
			return []rune(rest)[0]
		}
	}
	return 'X'
}
