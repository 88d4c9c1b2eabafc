// Package movingai reads a Moving AI map: a header, and then a letter of terrain for each cell.
//
//	type octile
//	height 1
//	width 7
//	map
//	.GS@OTW
package movingai

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/text"
)

const water = 'W'

// Opens reports whether line is the first of a map.
func Opens(line string) bool {
	kind, ok := strings.CutPrefix(format.TrimBlanks(line), "type")
	return ok && format.TrimBlanks(kind) == "octile"
}

// Read reads the rows, header and all, as a map.
func Read(s *format.Rows, _ format.Dialect, legend format.Legend) (*format.Document, error) {
	width, height, err := readHeader(s)
	if err != nil {
		return nil, err
	}
	if err := checkRows(s, width, height); err != nil {
		return nil, err
	}
	doc, err := format.NewDocument(width, height, s.Line)
	if err != nil {
		return nil, err
	}
	alphabet, cells := legend.Alphabet("@OT", ".GSW", false), doc.NewLoader()
	for y := format.MapHeaderLines; y < s.Height; y++ {
		col := 0
		for _, c := range s.Trimmed(y) {
			symbol := alphabet.Of(c)
			if symbol.Role == format.None {
				return nil, s.Unknown(y, col, c, alphabet, "the terrain of a Moving AI map (. G S W @ O T)")
			}
			cells.Put(col, symbol)
			col++
		}
		cells.EndRow()
	}
	if alphabet.Of(water).Role == format.Floor {
		keepOutOfWater(doc.Grid, s)
	}
	doc.Text = s.Text(format.Lattice{Top: format.MapHeaderLines, Left: s.Indent, Pitch: 1, RowPitch: 1, Width: 1}, alphabet)
	return doc, nil
}

// CheckTop refuses a bad header before the rows below it are read.
func CheckTop(top []text.Line) error {
	if len(top) < format.MapHeaderLines || top[format.MapHeaderLines-1].Number-top[0].Number >= format.MapHeaderLines {
		return nil // the whole text will tell what is wrong
	}
	var rows []string
	for _, line := range top[:format.MapHeaderLines] {
		rows = append(rows, line.Text)
	}
	_, _, err := readHeader(format.NewRows(top[0].Number, rows))
	return err
}

func readHeader(s *format.Rows) (width, height int, err error) {
	if !Opens(s.Row(0)) {
		return 0, 0, s.Errorf(0, 0, `found %q; expected "type octile"`, format.Excerpt(s.Row(0)))
	}
	if s.Height < format.MapHeaderLines {
		return 0, 0, s.Errorf(s.Height-1, 0, `the header ends here; expected the lines "type octile", "height H", "width W" and "map"`)
	}
	for y := 1; y <= 2; y++ {
		fields := strings.Fields(s.Row(y))
		var n int
		if len(fields) == 2 {
			n, err = strconv.Atoi(fields[1])
		}
		switch {
		case err == nil && n > 0 && fields[0] == "height" && height == 0:
			height = n
		case err == nil && n > 0 && fields[0] == "width" && width == 0:
			width = n
		default:
			return 0, 0, s.Errorf(y, 0, `found %q; expected "height H" and "width W", each once and from 1 to %d`, format.Excerpt(s.Row(y)), grid.MaxCells)
		}
	}
	if err := grid.CheckSize(width, height); err != nil {
		return 0, 0, s.Errorf(1, 0, "%v", err)
	}
	if last := format.MapHeaderLines - 1; format.TrimBlanks(s.Row(last)) != "map" {
		return 0, 0, s.Errorf(last, 0, `found %q; expected "map"`, format.Excerpt(s.Row(last)))
	}
	return width, height, nil
}

func checkRows(s *format.Rows, width, height int) error {
	for y := format.MapHeaderLines; y < s.Height; y++ {
		if y == format.MapHeaderLines+height {
			return s.Errorf(y, 0, "a row too many; the header says %d", height)
		}
		if n := utf8.RuneCountInString(s.Trimmed(y)); n != width {
			return s.Errorf(y, min(n, width), "this row has %d cells; the header says %d", n, width)
		}
	}
	if rows := s.Height - format.MapHeaderLines; rows < height {
		return s.Errorf(s.Height, 0, "the map ends after %d rows; the header says %d", rows, height)
	}
	return nil
}

// keepOutOfWater lets water be entered only from water.
func keepOutOfWater(g *grid.Grid, s *format.Rows) {
	letters := func(row int) []rune { // nil for a row with no water
		if body := s.Trimmed(format.MapHeaderLines + min(row, g.Height()-1)); strings.ContainsRune(body, water) {
			return []rune(body)
		}
		return nil
	}
	near := [3][]rune{2: letters(0)} // the row above, this one and the one below
	for row := range g.Height() {
		near = [3][]rune{near[1], near[2], letters(row + 1)}
		for col, c := range near[1] {
			p := grid.Point{Row: row, Col: col}
			for _, side := range grid.Dirs() {
				q := p.Step(side)
				if beside := near[1+q.Row-row]; c == water && g.Contains(q) && (beside == nil || beside[q.Col] != water) {
					g.Set(p, g.At(p).NoEntry(side))
				}
			}
		}
	}
}
