package rooms

import (
	"io"
	"math/bits"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

// A Painting is a maze with the floor that its stars reach.
type Painting struct {
	Maze *Maze
	// Painted holds the cells that get paint, the stars among them.
	Painted *search.Region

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
	bits     []uint64
}

// Paint spreads paint from every star of m: up, down, left and right, and only
// over characters that exist.
func (pt *Painter) Paint(m *Maze) *Painting {
	pt.load(m)
	stars := m.Stars()
	p := &Painting{Maze: m, stars: len(stars)}
	if len(stars) > 1 {
		p.oddStar = stars[1]
	}
	p.Painted, _ = pt.searcher.Fill(stars...) // stars are floor, so none is refused
	p.leak, p.leaks = pt.firstLeak(p)
	return p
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
	words := (width + 63) / 64
	pt.bits = slices.Grow(pt.bits[:0], words)[:words]
	for row := range height {
		clear(pt.bits)
		if row < m.Height() {
			m.floorBits(pt.bits, row)
		}
		pt.grid.SetRowBits(row, pt.bits)
	}
}

// firstLeak finds the first painted cell beside which no character stands.
func (pt *Painter) firstLeak(p *Painting) (grid.Point, bool) {
	m := p.Maze
	above, width := 0, m.rowWidth(0)
	for row := range m.Height() {
		below := m.rowWidth(row + 1)
		pt.bits = p.Painted.AppendRowBits(pt.bits[:0], row)
		exposed := min(above, width-1, below) // from this column on
		if pt.bits[0]&1 != 0 {
			exposed = 0
		}
		if col, ok := nextBit(pt.bits, max(exposed, 0)); ok {
			return grid.Point{Row: row, Col: col}, true
		}
		above, width = width, below
	}
	return grid.Point{}, false
}

// nextBit returns the first set bit from the given one on.
func nextBit(words []uint64, from int) (int, bool) {
	for i := from / 64; i < len(words); i, from = i+1, (i+1)*64 {
		if w := words[i] >> (from % 64); w != 0 {
			return from + bits.TrailingZeros64(w), true
		}
	}
	return 0, false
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

// Rows returns the maze with the given paint, a string a row, without its separator.
func (p *Painting) Rows(paint rune) []string {
	b := brush{painting: p, paint: paint}
	rows := make([]string, p.Maze.Height())
	var buf []byte
	for i := range rows {
		buf = b.appendRows(buf[:0], i, i+1)
		rows[i] = string(buf[:len(buf)-1])
	}
	return rows
}

// Write writes the maze and its separator in UTF-8, with the given paint.
func (p *Painting) Write(w io.Writer, paint rune) error {
	const cellsAtOnce = 1 << 14
	m, b := p.Maze, brush{painting: p, paint: paint}
	rowsAtOnce := cellsAtOnce/(m.width+1) + 1
	lender, lends := w.(interface{ AvailableBuffer() []byte })
	var buf []byte
	for from := 0; ; from += rowsAtOnce {
		if lends {
			buf = lender.AvailableBuffer()
		}
		to := min(from+rowsAtOnce, m.Height())
		buf = b.appendRows(buf[:0], from, to)
		if to == m.Height() {
			_, err := w.Write(append(buf, m.separator()...))
			return err
		}
		if _, err := w.Write(buf); err != nil {
			return err
		}
	}
}
