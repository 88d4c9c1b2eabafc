// Package thin reads mazes whose walls stand between the cells. The walls join the
// posts of a lattice, and a cell is the room between four posts:
//
//	+---+---+   o---o---o   ┌───────┐
//	| S   E |   | S   E |   │ S   E │
//	+---+   +   o---o   o   └───╴   ╵
package thin

import (
	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
)

func isPost(c rune) bool    { return c == '+' || c == 'o' }
func isLevel(c rune) bool   { return c == '-' || c == '─' || c == '━' || c == '═' }
func isUpright(c rune) bool { return c == '|' || c == '│' || c == '┃' || c == '║' }

// IsLine reports whether c draws thin walls, whatever a legend says.
func IsLine(c rune) bool { return c == '+' || isLevel(c) || isUpright(c) || format.IsBoxDrawing(c) }

// Read reads the rows as thin walls of + - and |, or of box drawing.
func Read(rows *format.Rows, d format.Dialect, legend format.Legend) (*format.Document, error) {
	r, err := newReader(rows, d, legend)
	if err != nil {
		return nil, err
	}
	if d.CellHeight == 1 {
		return r.readCompact()
	}
	for y := range r.Height {
		row, err := r.padded(y)
		if err != nil {
			return nil, err
		}
		if y%r.CellHeight == 0 {
			err = r.readWalls(y, row)
		} else {
			err = r.readRooms(y, row)
		}
		if err != nil {
			return nil, err
		}
	}
	return r.finish(Rooms{r.lattice(r.CellHeight / 2)}), nil
}

// readWalls reads a line of posts, and the walls and doors between them.
func (r *reader) readWalls(y int, row []rune) error {
	inGap := gapMarks(r.Rows, r.Width, y)
	for x := 0; x < len(row); x += r.CellWidth {
		if c := row[x]; c != ' ' && !isPost(c) && !IsLine(c) {
			return r.Errorf(y, x, "found %q; expected a corner", c)
		}
		if x+1 == len(row) {
			break
		}
		below := grid.Point{Row: y / r.CellHeight, Col: x / r.CellWidth}
		closed := isLevel(row[x+1])
		for i := x + 1; i < x+r.CellWidth; i++ {
			if closed != isLevel(row[i]) || !closed && !inGap[i] && !r.readDoor(below, grid.Up, row[i]) {
				return r.Errorf(y, i, "found %q; expected a whole wall or a whole opening between two corners", row[i])
			}
		}
		if closed {
			buildWall(r.Grid, below, grid.Up)
		}
	}
	return nil
}

// readRooms reads a line of rooms, and the walls and doors between them.
func (r *reader) readRooms(y int, row []rune) error {
	for x, c := range row {
		p := grid.Point{Row: y / r.CellHeight, Col: x / r.CellWidth}
		switch {
		case x%r.CellWidth != 0:
			if err := r.readRoom(p, c, y, x); err != nil {
				return err
			}
		case isUpright(c):
			buildWall(r.Grid, p, grid.Left)
		case !r.readDoor(p, grid.Left, c):
			return r.Errorf(y, x, "found %q between two rooms; expected a wall or a space", c)
		}
	}
	return nil
}
