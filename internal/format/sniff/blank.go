package sniff

import (
	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
)

// checkBlankLine refuses the first blank line within the maze, unless that is a row.
func (s *Sniffer) checkBlankLine(readable bool) error {
	breaks := s.rows.Breaks
	if len(breaks) == 0 || breaks[0] >= s.rows.Height {
		return nil
	}
	y := breaks[0]
	alone := s.rows.Trimmed(y+1) != "" && (len(breaks) == 1 || breaks[1] >= s.rows.Height)
	if !alone || !readable || !s.isTrimmedCorridor(y) {
		return format.BreakError(s.rows.Line + y)
	}
	s.doubt(nil, s.rows.Line+y, 1, "this blank line is read as a corridor from one gap to the other")
	return nil
}

// isTrimmedCorridor reports whether the blank row y was all spaces: a corridor that runs from
// one gap straight to the other. A line between two mazes would have no way into either.
func (s *Sniffer) isTrimmedCorridor(y int) bool {
	doc, err := s.read(s.Dialect)
	if err != nil || len(doc.Marks) > 0 {
		return false
	}
	g, row := doc.Grid, y
	if s.Style == format.Thin {
		row = (y - 1) / s.CellHeight
	}
	gaps := format.Gaps(g)
	if len(gaps) != 2 || gaps[0].Middle.Row != row || gaps[1].Middle.Row != row {
		return false
	}
	for p := (grid.Point{Row: row}); p.Col < g.Width(); p.Col++ {
		if g.CanStep(p, grid.Up) || g.CanStep(p, grid.Down) {
			return true
		}
	}
	return false
}
