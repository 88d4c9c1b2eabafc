package format

import (
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
	"github.com/clew/clew/text"
)

// A Document is what a reader finds in a text.
type Document struct {
	Grid          *grid.Grid
	Starts, Goals []grid.Point // the marked cells, in reading order
	Marks         []Mark       // each letter that marks an end
	Text          *Text
	Warnings      []text.Warning
}

// A Mark is the first cell in which a letter marks an end.
type Mark struct {
	Symbol
	At grid.Point
}

// NewDocument returns a grid of floor. A size past the limit is a fault of the given line.
func NewDocument(width, height, line int) (*Document, error) {
	g, err := grid.New(width, height)
	if err != nil {
		return nil, text.Errorf(line, 1, "%v", err)
	}
	return &Document{Grid: g}, nil
}

// Put makes the cell p, which is floor so far, what s stands for.
func (d *Document) Put(p grid.Point, s Symbol) {
	if s.Tile != grid.Floor {
		d.Grid.Set(p, s.Tile)
	}
	if s.cost > 1 {
		d.Grid.SetCost(p, int(s.cost))
	}
	switch s.Role {
	case Start:
		d.Starts = append(d.Starts, p)
	case Goal:
		d.Goals = append(d.Goals, p)
	}
	if s.IsMark() && !d.HasMark(s.Letter) {
		d.Marks = append(d.Marks, Mark{s, p})
	}
}

// HasMark reports whether the letter marks an end.
func (d *Document) HasMark(letter rune) bool {
	return slices.ContainsFunc(d.Marks, func(m Mark) bool { return m.Letter == letter })
}

// A Loader fills the grid from the top, a row at a time, which is many times
// faster than a cell at a time. A cell that is not put is wall.
type Loader struct {
	document *Document
	row      int
	floor    []uint64 // a bit for each cell of this row
	rest     []placed // what stands on the floor of this row
}

type placed struct {
	col int
	Symbol
}

// NewLoader returns a loader of the first row.
func (d *Document) NewLoader() *Loader {
	return &Loader{document: d, floor: make([]uint64, (d.Grid.Width()+63)/64)}
}

// Put sets a cell of the row.
func (l *Loader) Put(col int, s Symbol) {
	if s.Role > Floor {
		l.rest = append(l.rest, placed{col, s})
	}
	var open uint64
	if s.Role != Wall {
		open = 1
	}
	l.floor[uint(col)/64] |= open << (uint(col) % 64)
}

// EndRow writes the row to the grid, and begins the next.
func (l *Loader) EndRow() {
	(*cells.Store)(l.document.Grid).SetRow(l.row, l.floor)
	for _, p := range l.rest {
		l.document.Put(grid.Point{Row: l.row, Col: p.col}, p.Symbol)
	}
	clear(l.floor)
	l.row, l.rest = l.row+1, l.rest[:0]
}

// SealedRoom is the tile of a room with four thin walls. That would be [grid.Wall], on
// which nothing can stand, so it only refuses entry: its neighbours keep one in.
func SealedRoom() grid.Tile { return grid.Floor.NoEntry(grid.Up, grid.Down, grid.Left, grid.Right) }
