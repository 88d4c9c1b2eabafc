package sniff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/format/thin"
)

// Box drawing and underscores show no post in a straight wall, so the rooms may
// be smaller than the walls between them suggest. This is one room, or two:
//
//	┌───┐
//	│   │
//	└───┘

// A roomSize is the distance from one wall to the next, in characters and in lines.
type roomSize struct{ across, down int }

// sniffThin settles the size of a room.
func (s *Sniffer) sniffThin() error {
	measure := thin.MeasureLines
	if s.Form == format.Underscores {
		measure = thin.MeasureUnderscores
	}
	m, err := measure(s.rows)
	if err != nil {
		return err
	}
	s.Width = m.Width
	sizes := []roomSize{{m.Across, m.Down}}
	if s.Form == format.Underscores {
		sizes = s.roomSizes(m, 1)
	} else if strings.ContainsFunc(s.rows.Row(0), format.IsBoxDrawing) {
		sizes = s.boxSizes(m)
	}
	for i, size := range sizes {
		sizes[i].across = cmp.Or(s.given.CellWidth, size.across)
		if s.Form == format.Lines {
			sizes[i].down = cmp.Or(s.given.CellHeight, size.down)
		}
	}
	s.chooseRoomSize(sizes, m)
	s.doubtTwoWeights()
	s.doubtLegend()
	return nil
}

// roomSizes returns the sizes that fit the walls, the likeliest first.
func (s *Sniffer) roomSizes(m thin.Measure, downs ...int) []roomSize {
	const (
		manyLines  = 7 // so many show the width for certain, and a fault is real
		widestRoom = 5 // that is usual
	)
	widths := []int{m.Across, 4, 3, 2, 5, 6}
	switch onlySideWalls := m.Across == m.Width-1; {
	case !onlySideWalls && s.rows.Height > manyLines && len(s.size.numbers) == 0:
		widths = widths[:1]
	case onlySideWalls && m.Across > widestRoom && (m.Across%2 == 0 || m.Across%3 == 0):
		widths = append(widths[1:], m.Across) // they enclose more than one room
	}
	var sizes []roomSize
	for _, down := range downs {
		for _, across := range widths {
			if size := (roomSize{across, down}); m.Across%across == 0 && !slices.Contains(sizes, size) {
				sizes = append(sizes, size)
			}
		}
	}
	return sizes
}

// boxSizes is roomSizes for box drawing, in which a size of 1 down is compact.
func (s *Sniffer) boxSizes(m thin.Measure) (sizes []roomSize) {
	switch {
	case m.Down%2 == 1 && (m.Down == 1 || m.Across < m.Down): // no room is taller than it is wide
		sizes = s.roomSizes(m, 1)
	case m.Down%2 == 1 || m.Down == 2:
		sizes = s.roomSizes(m, m.Down)
	case m.Across <= m.Down:
		sizes = s.roomSizes(m, 2)
	case s.rows.Height > 3*m.Down: // three rows of tall rooms are no chance
		sizes = s.roomSizes(m, m.Down, 2)
	default:
		sizes = s.roomSizes(m, 2, m.Down)
	}
	// A bare corridor shows nothing that would rule out compact drawing.
	switch onlySideWalls := m.Across == m.Width-1; {
	case onlySideWalls && s.rows.Height == 2 && m.Across > 1:
		sizes = append(sizes, roomSize{1, 1})
	case onlySideWalls && m.Down == s.rows.Height-1 && sizes[0].down > 1:
		sizes = append(sizes, roomSize{m.Across, 1})
	}
	return sizes
}

// chooseRoomSize takes the size that the header gives, or else the first that can be read.
// It warns if another is as likely.
func (s *Sniffer) chooseRoomSize(sizes []roomSize, m thin.Measure) {
	take := func(size roomSize) { s.CellWidth, s.CellHeight = size.across, size.down }
	var readable []roomSize
	for i := 0; i < len(sizes) && len(sizes) > 1; i++ {
		take(sizes[i])
		if _, err := s.read(s.Dialect); err != nil {
			continue
		}
		if s.size.says(s.rooms(sizes[i])) {
			return
		}
		readable = append(readable, sizes[i])
	}
	best := append(readable, sizes[0])[0]
	take(best)
	for _, other := range readable {
		if other == best || s.outweighs(best, other, m) {
			continue
		}
		cause := between(format.ErrWhichCellWidth, best.across, other.across)
		if other.down != best.down {
			cause = between(format.ErrWhichCellHeight, best.down, other.down)
		}
		columns, rows := s.rooms(best)
		otherColumns, otherRows := s.rooms(other)
		s.doubt(cause, s.rows.Line, s.rows.Indent+1, "the walls do not show the size of a room: this is read as %d x %d rooms, but may be %d x %d",
			columns, rows, otherColumns, otherRows)
		return
	}
}

func (s *Sniffer) rooms(size roomSize) (columns, rows int) {
	return (s.Width - 1) / size.across, (s.rows.Height - 1) / size.down
}

// outweighs reports whether one size is so much likelier than the other that nothing need be said.
func (s *Sniffer) outweighs(size, other roomSize, m thin.Measure) bool {
	columns, rows := s.rooms(size)
	_, otherRows := s.rooms(other)
	switch {
	case size.down < other.down:
		return otherRows == 1
	case size.down > other.down:
		return rows > 2 && other.down > 1
	case s.marksLineUp(size) && !s.marksLineUp(other):
		return true
	}
	// With narrower rooms, every door in a level wall would be two rooms wide.
	return size.across > other.across && columns > 1 && (rows > 3 || rows > 1 && size.across == m.Across)
}

// marksLineUp reports whether all marks stand at the same place in their rooms.
func (s *Sniffer) marksLineUp(size roomSize) bool {
	alphabet, place := s.legend.BlockAlphabet(), 0
	for y := 1; y < s.rows.Height; y++ {
		if y%size.down == 0 && s.Form == format.Lines {
			continue
		}
		for x, c := range []rune(s.rows.Trimmed(y)) {
			if x%size.across != 0 && alphabet.Of(c).IsMark() {
				if place != 0 && place != x%size.across {
					return false
				}
				place = x % size.across
			}
		}
	}
	return true
}

// doubtTwoWeights points out heavy lines among light ones in compact box drawing,
// since a solver may have drawn its path so.
func (s *Sniffer) doubtTwoWeights() {
	light, heavy := false, 0
	for y := 1; y < s.rows.Height-1 && s.Form == format.Lines && s.CellHeight == 1; y++ {
		row := []rune(s.rows.Trimmed(y))
		inner := string(row[min(1, len(row)):min(s.Width-1, len(row))])
		light = light || strings.ContainsAny(inner, "─│")
		if heavy == 0 && strings.ContainsAny(inner, "━┃═║") {
			heavy = y
		}
	}
	if light && heavy > 0 {
		s.doubt(nil, s.rows.Line+heavy, s.rows.Indent+1, "light and heavy lines are both read as walls; if one of them is a path, delete it")
	}
}

// doubtLegend points out a legend that was written for block text.
func (s *Sniffer) doubtLegend() {
	for _, c := range s.legend.Characters() {
		if thin.IsLine(c) && s.rows.Has(string(c)) {
			s.doubt(nil, s.rows.Line, 1, "%q draws the thin walls of this maze, whatever the legend says", c)
			return
		}
	}
	if s.legend.Wall != "" && !s.rows.Has(s.legend.Wall) {
		s.doubt(nil, s.rows.Line, 1, "this maze has thin walls, and no room holds a character that is named as wall")
	}
}
