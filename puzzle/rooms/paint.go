package rooms

import (
	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

// A Painting is a maze with the floor that its stars reach.
type Painting struct {
	Maze *Maze
	// Painted holds the cells that get paint, the stars among them.
	Painted *search.Region

	wet     bitset // the bytes of the maze's text that get paint
	stars   int
	oddStar grid.Point // the second, if there are several
	leak    grid.Point
	leaks   bool
}

// A Painter paints one maze after another and reuses its working memory.
// The zero value is ready for use. Give each goroutine its own.
type Painter struct {
	grid     *grid.Grid
	searcher *search.Searcher
	stars    []grid.Point
	floor    bitset // the bytes of the maze's text that are floor
	row      bitset // the cells of one row
}

// Paint spreads paint from every star of m: up, down, left and right, and only
// over characters that exist.
func (pt *Painter) Paint(m *Maze) *Painting {
	pt.load(m)
	pt.stars = m.appendStars(pt.stars[:0])
	p := &Painting{Maze: m, stars: len(pt.stars), wet: bitset(nil).sized(len(m.text))}
	if p.stars > 1 {
		p.oddStar = pt.stars[1]
	}
	p.Painted, _ = pt.searcher.Fill(pt.stars...) // stars are floor, so none is refused
	above, width := 0, m.rowWidth(0)
	for row := range m.Height() {
		below := m.rowWidth(row + 1)
		pt.row = p.Painted.AppendRowBits(pt.row[:0], row)
		if !p.leaks {
			p.leak.Row = row
			p.leak.Col, p.leaks = leakIn(pt.row, min(above, width-1, below))
		}
		m.cellsToBytes(p.wet, pt.row, pt.floor, row)
		above, width = width, below
	}
	return p
}

// leakIn finds the first painted cell of a row that is in column 0, or in a
// column from exposed on, where a character is missing above, below or to the right.
func leakIn(painted bitset, exposed int) (col int, ok bool) {
	if painted[0]&1 != 0 {
		return 0, true
	}
	return painted.next(max(exposed, 0))
}

// Paint is [Painter.Paint] for a single maze.
func (m *Maze) Paint() *Painting { return new(Painter).Paint(m) }

func (pt *Painter) load(m *Maze) {
	// A maze's size was checked as it was read.
	width, height := max(m.width, 1), max(m.Height(), 1)
	if pt.grid == nil {
		pt.grid, _ = grid.New(width, height)
		pt.searcher = search.New(pt.grid)
	} else {
		_ = pt.grid.Reset(width, height)
	}
	pt.floor, pt.row = floorBytes(pt.floor, m.text), pt.row.sized(width)
	pt.grid.SetRowBits(0, nil) // in case the maze has no rows
	for row := range m.Height() {
		m.bytesToCells(pt.row, pt.floor, row)
		pt.grid.SetRowBits(row, pt.row)
	}
}

// Leak returns the first painted cell, in reading order, that is open to the
// outside: on one of its four sides there is no character.
func (p *Painting) Leak() (grid.Point, bool) { return p.leak, p.leaks }

// Warnings returns what is odd about the painting: no star, several, or a leak.
func (p *Painting) Warnings() []text.Warning {
	var warnings []text.Warning
	line := p.Maze.firstLine
	switch {
	case p.stars == 0:
		warnings = append(warnings, text.Warningf(line, 1, "this maze has no star; it is copied unpainted"))
	case p.stars > 1:
		warnings = append(warnings, text.Warningf(line+p.oddStar.Row, p.oddStar.Col+1, "this maze has %d stars; paint spreads from all", p.stars))
	}
	if p.leaks {
		warnings = append(warnings, text.Warningf(line+p.leak.Row, p.leak.Col+1, "paint reaches the outside of the maze here"))
	}
	return warnings
}
