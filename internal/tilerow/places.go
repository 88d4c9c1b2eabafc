package tilerow

import (
	"sort"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/text"
)

// Places remembers where the tiles of a board stood in the input. It keeps only
// the rows that do not stand plainly under the one before.
type Places struct {
	// FirstLine is the line of row 0. It is all that a board made in code needs.
	FirstLine int

	odd            []placed
	rows, lastLine int
}

type placed struct {
	index int
	row   Row
}

// Add notes the next row.
func (p *Places) Add(row Row) {
	if p.rows == 0 {
		p.FirstLine, p.lastLine = row.Line.Number, row.Line.Number-1
	}
	if row.Line.Number != p.lastLine+1 || row.Line.Text != row.Tiles {
		p.odd = append(p.odd, placed{p.rows, row})
	}
	p.rows, p.lastLine = p.rows+1, row.Line.Number
}

// Errorf returns an error at the place of a cell.
func (p *Places) Errorf(cell grid.Point, format string, args ...any) *text.Error {
	line, column := p.FirstLine+cell.Row, cell.Col+1
	if n := sort.Search(len(p.odd), func(i int) bool { return p.odd[i].index > cell.Row }); n > 0 {
		above := p.odd[n-1]
		line = above.row.Line.Number + cell.Row - above.index
		if above.index == cell.Row {
			column = above.row.Column(cell.Col)
		}
	}
	return text.Errorf(line, column, format, args...)
}
