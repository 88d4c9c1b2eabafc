package grid

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// bySides holds the character of each tile that is open both ways or not at all on
// every side. Bit d of the index is set if side d is open.
var bySides = [16]rune{'#', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '.'}

const arrows = "^v<>" // by Dir

// FromRows returns the grid that the rows draw, a character to a cell:
//
//	.        floor
//	#        wall
//	^ v < >  one-way tiles
//	1 to 9   floor with that cost
//	─ ┐ ├ ╵  and the like: floor with thin walls on the sides that the line does not touch
//
// It fails for any other character, for rows of different lengths, and for a size
// that [CheckSize] refuses. Package maze reads the forms in which people save mazes.
func FromRows(rows ...string) (*Grid, error) {
	width := 0
	for i, row := range rows {
		if n := utf8.RuneCountInString(row); i == 0 {
			width = n
		} else if n != width {
			return nil, fmt.Errorf("row %d has a width of %d, but row 0 has %d", i, n, width)
		}
	}
	g, err := New(width, len(rows))
	if err != nil {
		return nil, err
	}
	for i, row := range rows {
		p := Point{Row: i}
		for _, c := range row {
			switch sides := slices.Index(bySides[:], c); {
			case sides >= 0:
				g.Set(p, openOn(sides))
			case strings.ContainsRune(arrows, c):
				g.Set(p, OneWay(Dir(strings.IndexRune(arrows, c))))
			case '1' <= c && c <= '9':
				g.SetCost(p, int(c-'0'))
			default:
				return nil, fmt.Errorf("%v: %q is none of . # ^ v < >, a cost from 1 to 9, or a thin line", p, c)
			}
			p.Col++
		}
	}
	return g, nil
}

// openOn returns the tile that may be entered and left by each side whose bit is set.
func openOn(sides int) Tile { return Tile(sides<<4 | sides) }

// String draws g as [FromRows] reads it, with a newline between rows. Some things are lost:
// floor that costs over 9 is drawn as +, a tile that has no character as ?, and only floor shows its cost.
func (g *Grid) String() string {
	var b strings.Builder
	for p := range g.All() {
		if p.Col == 0 && p.Row > 0 {
			b.WriteByte('\n')
		}
		b.WriteRune(character(g.At(p), g.Cost(p)))
	}
	return b.String()
}

func character(t Tile, cost int) rune {
	switch sides := int(t & 0x0f); {
	case t == Floor && cost > 9:
		return '+'
	case t == Floor && cost > 1:
		return '0' + rune(cost)
	case t == openOn(sides):
		return bySides[sides]
	}
	for _, d := range Dirs() {
		if t == OneWay(d) {
			return rune(arrows[d])
		}
	}
	return '?'
}
