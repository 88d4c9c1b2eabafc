// Package matrix reads a maze with a number or a character for each cell, as a table or as an array.
package matrix

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/text"
)

// A matrix is scanned anew for every question, so that nothing is kept for a cell.
type matrix struct {
	*format.Rows
	scanWith func(*scanner) error
}

// scan visits every cell in reading order.
func (x matrix) scan(visit func(grid.Point, format.Span, string) error) (*scanner, error) {
	s := &scanner{Rows: x.Rows, visit: visit}
	err := x.scanWith(s)
	if err == nil && s.next.Row == 0 {
		err = x.Errorf(0, 0, "the matrix is empty")
	}
	return s, err
}

// read finds the size and every fault in one scan, and fills the grid in a second.
// The floors are the characters that are floor, beside 0 and 1.
func (x matrix) read(floors string, legend format.Legend) (*format.Document, error) {
	values := newValueReader(x.Rows, floors, legend)
	s, err := x.scan(values.check)
	if err != nil {
		return nil, err
	}
	if values.unnamedBit && !legend.HasNumbers() && !strings.ContainsAny(values.legend.Wall, format.Digits) {
		return nil, format.Because(format.ErrWhichWall, x.Errorf(0, 0, "in a matrix of 0 and 1, either may be the wall"))
	}
	doc, err := format.NewDocument(s.width, s.next.Row, x.Line)
	if err != nil {
		return nil, err
	}
	doc.Text, doc.Warnings = x.Text(x, values.alphabet), s.warnings
	if values.number && len(legend.WallValues) > 0 && !values.wallValue {
		doc.Warnings = append(doc.Warnings, text.Warningf(x.Line, 1, "no cell of the matrix has one of the wall values"))
	}
	cells := doc.NewLoader()
	_, err = x.scan(func(p grid.Point, _ format.Span, value string) error {
		cells.Put(p.Col, values.symbolOf(value))
		if p.Col == s.width-1 {
			cells.EndRow()
		}
		return nil
	})
	return doc, err
}

var errScanDone = errors.New("the scan has found all that it was for")

func (x matrix) Span(p grid.Point) format.Span { return x.spans([]grid.Point{p})[0] }

func (x matrix) PathSpans(answer format.Walk) iter.Seq[format.Span] {
	return slices.Values(x.spans(answer.Path))
}

// spans returns the places of some cells, in reading order.
func (x matrix) spans(path []grid.Point) []format.Span {
	cells := slices.Clone(path)
	slices.SortFunc(cells, format.ReadingOrder)
	spans := make([]format.Span, 0, len(cells))
	_, _ = x.scan(func(p grid.Point, at format.Span, _ string) error { // it was read before, so it has no fault
		for len(cells) > 0 && cells[0] == p {
			cells, spans = cells[1:], append(spans, at)
		}
		if len(cells) == 0 {
			return errScanDone
		}
		return nil
	})
	return spans
}
