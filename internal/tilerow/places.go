package tilerow

import (
	"bytes"
	"encoding/binary"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/text"
)

// Places remembers where the tiles of a board stood in the input. It keeps no
// text, and nothing at all for a row that is laid out like the one before.
type Places struct {
	// FirstLine is the line of row 0. It is all that a board made in code needs.
	FirstLine int

	earlier  []byte // runs as varints, so that one for every row takes no more than its text
	last     run
	lastLine int
	gaps     []byte // memory for those of the next row
}

// A run is rows that are laid out alike.
type run struct {
	rows    int
	skipped int    // the lines between each row and the one before
	gaps    []byte // a varint for each tile: the columns from the one before. Empty if all are 1
}

// Add notes the next row.
func (p *Places) Add(row Row) {
	if p.last.rows == 0 {
		p.FirstLine, p.lastLine = row.Line.Number, row.Line.Number-1
	}
	p.gaps = p.gaps[:0]
	if before := 0; row.Line.Text != row.Tiles {
		for column := range row.cells() {
			p.gaps, before = binary.AppendUvarint(p.gaps, uint64(column-before)), column
		}
	}
	if skipped := row.Line.Number - p.lastLine - 1; skipped != p.last.skipped || !bytes.Equal(p.gaps, p.last.gaps) {
		for _, n := range [...]int{p.last.rows, p.last.skipped, len(p.last.gaps)} {
			p.earlier = binary.AppendUvarint(p.earlier, uint64(n))
		}
		p.earlier = append(p.earlier, p.last.gaps...)
		p.last, p.gaps = run{skipped: skipped, gaps: p.gaps}, p.last.gaps
	}
	p.last.rows, p.lastLine = p.last.rows+1, row.Line.Number
}

// cutVarint takes the first number off b.
func cutVarint(b *[]byte) int {
	n, size := binary.Uvarint(*b)
	*b = (*b)[size:]
	return int(n)
}

// Of returns the line and the column, from 1, of a cell. It takes time in
// proportion to the rows above it.
func (p *Places) Of(cell grid.Point) (line, column int) {
	line, rows, in := p.FirstLine-1, cell.Row+1, p.last
	for rest := p.earlier; len(rest) > 0; {
		r := run{rows: cutVarint(&rest), skipped: cutVarint(&rest)}
		size := cutVarint(&rest)
		r.gaps, rest = rest[:size], rest[size:]
		if rows <= r.rows {
			in = r
			break
		}
		line, rows = line+r.rows*(r.skipped+1), rows-r.rows
	}
	for range cell.Col + 1 {
		if len(in.gaps) == 0 {
			column++
		} else {
			column += cutVarint(&in.gaps)
		}
	}
	return line + rows*(in.skipped+1), column
}

// Errorf returns an error at the place of a cell.
func (p *Places) Errorf(cell grid.Point, format string, args ...any) *text.Error {
	line, column := p.Of(cell)
	return text.Errorf(line, column, format, args...)
}
