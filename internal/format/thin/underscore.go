package thin

import (
	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
)

// ReadUnderscores reads thin walls of _ and |. A room and the wall below it share
// a character, so each line but the first is one row of rooms:
//
//	 _____
//	|_  | |
//	|_____|
func ReadUnderscores(rows *format.Rows, d format.Dialect, legend format.Legend) (*format.Document, error) {
	r, err := newReader(rows, d, legend)
	if err != nil {
		return nil, err
	}
	for y := range r.Height {
		row, err := r.padded(y)
		if err != nil {
			return nil, err
		}
		for x := 0; x < len(row); x += r.CellWidth {
			p := grid.Point{Row: y - 1, Col: x / r.CellWidth}
			switch c := row[x]; {
			case c == '|':
				buildWall(r.Grid, p, grid.Left)
			case c != '_' && c != ',' && (y == 0 && c != ' ' && c != '.' || !r.readDoor(p, grid.Left, c)):
				return nil, r.Errorf(y, x, "found %q between two rooms; expected '|', '_' or a space", c)
			}
			if x+1 < len(row) {
				if err := r.readUnderlinedRoom(p, row[x+1:x+r.CellWidth]); err != nil {
					return nil, err
				}
			}
		}
	}
	return r.finish(Rooms{r.lattice(1)}), nil
}

// readUnderlinedRoom reads the characters of the room p, which is in row -1 for the top wall.
func (r *reader) readUnderlinedRoom(p grid.Point, room []rune) error {
	var closed, open bool
	for i, c := range room {
		y, x := p.Row+1, p.Col*r.CellWidth+1+i
		closed, open = closed || c == '_', open || c == ' '
		switch {
		case closed && open:
			return r.Errorf(y, x, "found %q; expected a whole wall or a whole opening below a room", c)
		case c == '_' || c == ' ':
		case y == 0:
			if !r.readDoor(p, grid.Down, c) {
				return r.Errorf(y, x, "found %q in the top wall; expected '_' or a space", c)
			}
		default:
			if err := r.readRoom(p, c, y, x); err != nil {
				return err
			}
		}
	}
	if closed {
		buildWall(r.Grid, p, grid.Down)
	}
	return nil
}
