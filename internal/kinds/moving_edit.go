package kinds

import (
	"errors"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/tilerow"
	"github.com/clew/clew/puzzle/moving"
)

func (k movingKind) Palette(in Input) (Palette, error) {
	tool := func(tile byte, label string) Tool {
		return Tool{Name: string(tile), Label: label, Look: movingCell(tile)}
	}
	tools := []Tool{tool('+', "Crossing"), tool('|', "Vertical corridor"), tool('-', "Horizontal corridor")}
	tools = append(tools, arrowTools("One way")...)
	tools = append(tools, tool('#', "Wall"), tool('P', "Player"), tool('T', "Treasure"))
	_, err := k.parse(in)
	return Palette{Tools: tools, Style: picture.Corridors, Boards: 1, Noun: "board"}, err
}

// canvas is the board before any push, as the text has it.
func (k movingKind) canvas(in Input) (picture.Scene, bool, error) {
	scene, err := k.Draw(in, View{Unsolved: true})
	scene.Note = "" // the task is for a worksheet
	return scene, false, err
}

func (k movingKind) edit(d *Draft, s Stroke) error {
	p, err := k.parse(d.input())
	if err != nil {
		return err
	}
	// The extra tile is the last line, and so one more row of this board.
	lines := filledLines(d.Content)
	b := tileBoard{newManuscript(d.Content), tilerow.Alphabet(moving.Tiles), lines[len(lines)-p.Height()-1:]}
	tile := s.Tool[0]
	switch {
	case s.Spare && isMovingMark(tile):
		return errors.New("the extra tile may be any but the player and the treasure")
	case s.Spare:
		b.set(grid.Point{Row: p.Height()}, tile)
	default:
		err = s.each(p.Width(), p.Height(), func(at grid.Point) error { return putMovingTile(b, at, tile) })
	}
	d.Content = b.String()
	return err
}

func isMovingMark(tile byte) bool { return tile == 'P' || tile == 'T' }

// putMovingTile keeps one P and one T on the board: a mark changes places with
// the tile that it lands on.
func putMovingTile(b tileBoard, at grid.Point, tile byte) error {
	switch old := b.at(at); {
	case isMovingMark(tile):
		from, _ := b.find(tile)
		b.set(from, old)
	case old == 'P':
		return mustStay("the player")
	case old == 'T':
		return mustStay("the treasure")
	}
	b.set(at, tile)
	return nil
}
