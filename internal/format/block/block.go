// Package block reads block text, in which a wall fills a cell.
// Here is one maze, with cells one character wide, two wide, and spaced:
//
//	#####    ##########   # # # # #
//	#S.E#    ##S ..E ##   # S . E #
package block

import (
	"cmp"

	"github.com/clew/clew/internal/format"
)

type reader struct {
	*format.Rows
	format.Dialect
	legend   format.Legend
	alphabet *format.Alphabet
	cells    *format.Loader
}

// Read reads the rows as block text.
func Read(rows *format.Rows, d format.Dialect, legend format.Legend) (*format.Document, error) {
	doc, err := format.NewDocument((d.Width+d.CellWidth-1)/d.CellWidth, rows.Height, rows.Line)
	if err != nil {
		return nil, err
	}
	r := reader{rows, d, legend, legend.BlockAlphabet(), doc.NewLoader()}
	for y := range rows.Height {
		if err := r.readRow(y); err != nil {
			return nil, err
		}
	}
	layout := format.Lattice{Left: rows.Indent, Pitch: d.CellWidth, Width: d.CellWidth, RowPitch: 1}
	if d.Separator != "" {
		layout.Width = 1
	}
	doc.Text = rows.Text(layout, r.alphabet)
	return doc, nil
}

// readRow takes each cell for the one character in it that is not floor, if it has one.
func (r *reader) readRow(y int) error {
	var cell format.Symbol
	col, x, next := -1, 0, 0 // next is where the next cell begins
	for _, c := range r.Untabbed(y) {
		if x == r.Width {
			break
		}
		switch s := r.alphabet.Of(c); {
		case x != next && string(c) == r.Separator:
		case s.Role == format.None:
			walls := format.Spelled(r.alphabet.Having(format.Wall, cmp.Or(r.legend.Wall, format.Walls)))
			return r.Unknown(y, x, c, r.alphabet, "wall ("+walls+"), "+r.alphabet.ContentWords(r.legend))
		case x == next:
			col, next, cell = col+1, next+r.CellWidth, s
			r.cells.Put(col, s)
		case s == cell, s.Role == format.Floor && cell.Role != format.Wall:
		case cell.Role == format.Floor && s.Role != format.Wall:
			cell = s
			r.cells.Put(col, s)
		default:
			return r.Errorf(y, x, "this %q differs from the rest of its cell, which is %d characters wide", c, r.CellWidth)
		}
		x++
	}
	for ; r.Padded && next < r.Width; next += r.CellWidth {
		col++
		r.cells.Put(col, r.alphabet.Of(' '))
	}
	r.cells.EndRow()
	return nil
}
