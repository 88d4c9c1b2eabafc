package thin

import (
	"cmp"
	"iter"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
)

// A reader reads a maze with thin walls, with or without posts.
type reader struct {
	*format.Rows
	*format.Document
	format.Dialect
	legend   format.Legend
	alphabet *format.Alphabet
	buffer   []rune
}

func newReader(rows *format.Rows, d format.Dialect, legend format.Legend) (*reader, error) {
	switch {
	case (d.Width-1)%d.CellWidth != 0:
		return nil, rows.Errorf(0, d.Width-1, "the right wall is %d characters from the left one; expected a multiple of the cell width, %d", d.Width-1, d.CellWidth)
	case (rows.Height-1)%d.CellHeight != 0:
		return nil, rows.Errorf(rows.Height-1, 0, "the bottom wall is %d lines from the top one; expected a multiple of the cell height, %d", rows.Height-1, d.CellHeight)
	case d.CellWidth == 1 && (d.CellHeight > 1 || d.Form == format.Underscores):
		return nil, rows.Errorf(0, 0, "a cell width of 1 leaves no room between two walls")
	}
	doc, err := format.NewDocument((d.Width-1)/d.CellWidth, (rows.Height-1)/d.CellHeight, rows.Line)
	return &reader{Rows: rows, Document: doc, Dialect: d, legend: legend, alphabet: legend.Alphabet("", format.Floors, true)}, err
}

// padded returns the characters of row y, with the blanks that an editor may
// have trimmed. They last until the next call.
func (r *reader) padded(y int) ([]rune, error) {
	row := r.buffer[:0]
	for _, c := range r.Trimmed(y) {
		row = append(row, c)
	}
	if len(row) > r.Width {
		return nil, r.Errorf(y, len(row)-1, "this %q stands beyond the right wall of the maze", row[len(row)-1])
	}
	for len(row) < r.Width {
		row = append(row, ' ')
	}
	r.buffer = row
	return row, nil
}

// readDoor reports whether c may stand in the opening on the given side of p. A mark in
// the outer wall belongs to the room behind it, and an arrow lets one through only its way.
func (r *reader) readDoor(p grid.Point, side grid.Dir, c rune) bool {
	s, beyond := r.alphabet.Of(c), p.Step(side)
	switch inside := r.Grid.Contains(p); {
	case s.IsMark() && inside != r.Grid.Contains(beyond):
		if !inside {
			p = beyond
		}
		r.Put(p, s)
		return true
	case s.Role == format.Floor || c == ' ' || c == '.':
		return true
	}
	way, isArrow := format.ArrowDirection(c)
	if !isArrow || s.Role != format.None && s != format.OneWay(way) || way != side && way != side.Opposite() {
		return false
	}
	if way != side {
		p, beyond = beyond, p
	}
	if r.Grid.Contains(beyond) {
		r.Grid.Set(beyond, r.Grid.At(beyond).NoExit(way.Opposite()))
	} else if r.Grid.Contains(p) {
		r.Grid.Set(p, r.Grid.At(p).NoEntry(way))
	}
	return true
}

// readRoom puts what c stands for into the room p, and keeps the room's walls.
func (r *reader) readRoom(p grid.Point, c rune, y, x int) error {
	s := r.alphabet.Of(c)
	switch {
	case s.Role == format.Floor:
		return nil
	case s.Role == format.None && isUpright(c):
		return r.Errorf(y, x, "this %q is out of line with the corners above it", c)
	case s.Role == format.None:
		return r.Unknown(y, x, c, r.alphabet, "a room to hold "+r.alphabet.ContentWords(r.legend))
	case s.IsMark() && (endsWith(r.Starts, p) || endsWith(r.Goals, p)):
		return r.Errorf(y, x, "this %q is a second mark in one room", c)
	case s.Role == format.Wall:
		for _, side := range grid.Dirs() {
			buildWall(r.Grid, p, side)
		}
	}
	s.Tile &= r.Grid.At(p)
	r.Put(p, s)
	return nil
}

func endsWith(cells []grid.Point, p grid.Point) bool {
	return len(cells) > 0 && cells[len(cells)-1] == p
}

// buildWall closes the given side of p and the side that faces it. Either cell
// may be outside the grid.
func buildWall(g *grid.Grid, p grid.Point, side grid.Dir) {
	if g.Contains(p) {
		g.Set(p, g.At(p).Walled(side))
	}
	if q := p.Step(side); g.Contains(q) {
		g.Set(q, g.At(q).Walled(side.Opposite()))
	}
}

// lattice returns the places of the rooms, of which the first are on the given row of the text.
func (r *reader) lattice(top int) format.Lattice {
	return format.Lattice{Top: top, Left: r.Indent + 1, Pitch: r.CellWidth, RowPitch: r.CellHeight, Width: max(r.CellWidth-1, 1)}
}

// finish completes a maze whose walls are built.
func (r *reader) finish(l format.Layout) *format.Document {
	for row := range r.Grid.Height() {
		for col := range r.Grid.Width() {
			if p := (grid.Point{Row: row, Col: col}); r.Grid.At(p) == grid.Wall {
				r.Grid.Set(p, format.SealedRoom())
			}
		}
	}
	r.Document.Text = r.Rows.Text(l, r.alphabet)
	return r.Document
}

// Rooms is the layout of rooms between thin walls.
type Rooms struct{ format.Lattice }

// PathSpans returns the middle of each room, and the doors where there is space.
func (l Rooms) PathSpans(answer format.Walk) iter.Seq[format.Span] {
	spans := make([]format.Span, len(answer.Path))
	addDoor := func(i int, by grid.Point) {
		switch room := answer.Path[i]; by {
		case grid.Up.Offset(), grid.Down.Offset():
			spans = append(spans, format.Span{Row: (room.Row + max(by.Row, 0)) * l.RowPitch, Col: spans[i].Col, Width: 1})
		case grid.Left.Offset(), grid.Right.Offset():
			spans = append(spans, format.Span{Row: spans[i].Row, Col: l.Left - 1 + (room.Col+max(by.Col, 0))*l.Pitch, Width: 1})
		}
	}
	for i, room := range answer.Path {
		spans[i] = l.Span(room)
		spans[i].Col, spans[i].Width = spans[i].Col+(l.Width-1)/2, 1
		if i == 0 || l.RowPitch == 1 {
			continue
		}
		by := answer.Unwrapped[i].Sub(answer.Unwrapped[i-1])
		addDoor(i-1, by)
		if answer.Path[i-1].Add(by) != room { // across an edge, it comes in by another door
			addDoor(i, grid.Point{}.Sub(by))
		}
	}
	slices.SortFunc(spans, func(a, b format.Span) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return slices.Values(spans)
}
