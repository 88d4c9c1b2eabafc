package tilerow

import (
	"slices"
	"sort"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/text"
)

// Places remembers where the tiles of a board stood in the input. It keeps no
// text, and nothing at all for a row that stands right under the one before.
type Places struct {
	// FirstLine is the line of row 0. It is all that a board made in code needs.
	FirstLine int

	runs           []run
	rows, lastLine int
	scratch        []int32
}

// A run is rows on consecutive lines whose tiles stand in the same columns.
type run struct {
	row, line int     // of the first
	columns   []int32 // of each tile, or empty if they count up from 1
}

// Add notes the next row.
func (p *Places) Add(row Row) {
	if p.rows == 0 {
		p.FirstLine, p.lastLine = row.Line.Number, row.Line.Number-1
	}
	p.scratch = p.scratch[:0]
	if row.Line.Text != row.Tiles {
		for column := range row.cells() {
			p.scratch = append(p.scratch, int32(column))
		}
	}
	if above := p.runOf(p.rows); !slices.Equal(p.scratch, above.columns) {
		p.runs = append(p.runs, run{p.rows, row.Line.Number, slices.Clone(p.scratch)})
	} else if row.Line.Number != p.lastLine+1 {
		p.runs = append(p.runs, run{p.rows, row.Line.Number, above.columns})
	}
	p.rows, p.lastLine = p.rows+1, row.Line.Number
}

func (p *Places) runOf(row int) run {
	if n := sort.Search(len(p.runs), func(i int) bool { return p.runs[i].row > row }); n > 0 {
		return p.runs[n-1]
	}
	return run{line: p.FirstLine}
}

// Of returns the line and the column, from 1, of a cell.
func (p *Places) Of(cell grid.Point) (line, column int) {
	r := p.runOf(cell.Row)
	if column = cell.Col + 1; cell.Col < len(r.columns) {
		column = int(r.columns[cell.Col])
	}
	return r.line + cell.Row - r.row, column
}

// Errorf returns an error at the place of a cell.
func (p *Places) Errorf(cell grid.Point, format string, args ...any) *text.Error {
	line, column := p.Of(cell)
	return text.Errorf(line, column, format, args...)
}
