package rooms

import (
	"iter"
	"slices"

	"github.com/clew/clew/grid"
)

// Rooms stand on a lattice. A place on it is named like a cell, and owns the
// lines above it and to its left:
//
//	  0123
//	0 XXXXXXXXX
//	1 X   X   X     places (0, 0) and (0, 1)
//	2 X *     X     the star is at (2, 2) within its place
//	3 X   X   X
//	  XXXXXXXXX
const (
	pitch  = 4 // from one wall to the next
	middle = pitch / 2
)

// A lattice is the arrangement of rooms that a maze's text comes closest to.
type lattice struct {
	walls     []bool     // for each character, in reading order
	rowStarts []int32    // in walls, and then its length
	wall      rune       // the usual character
	origin    grid.Point // the corner of place (0, 0), less than a pitch from the text's
	across    int        // places in a row
	rooms     []bool     // the place p is at p.Row*across + p.Col
}

func newLattice(m *Maze) *lattice {
	l := &lattice{rowStarts: make([]int32, m.Height()+1), across: m.width/pitch + 1}
	for row := range m.Height() {
		l.rowStarts[row+1] = l.rowStarts[row] + int32(m.rowWidth(row))
	}
	l.walls = make([]bool, l.rowStarts[m.Height()])
	// The lattice and the wall character are put to the vote, so that a slip in
	// the first corner is reported as that and not as a fault in all the rest.
	var rows, cols [pitch]int
	var lead int
	for cell, c := range m.characters() {
		if c == ' ' || c == '*' {
			continue
		}
		l.row(cell.Row)[cell.Col] = true
		rows[cell.Row%pitch]++
		cols[cell.Col%pitch]++
		if lead == 0 {
			l.wall = c
		}
		lead--
		if c == l.wall {
			lead += 2
		}
	}
	l.origin = grid.Point{Row: slices.Index(rows[:], slices.Max(rows[:])), Col: slices.Index(cols[:], slices.Max(cols[:]))}
	l.rooms = make([]bool, l.across*(m.Height()/pitch+1))
	for row := range m.Height()/pitch + 1 {
		for col := range len(l.row(l.origin.Row+pitch*row))/pitch + 1 { // as far as there is a top wall
			l.rooms[row*l.across+col] = l.enclosed(grid.Point{Row: row, Col: col})
		}
	}
	return l
}

// characters yields every cell of m in reading order.
func (m *Maze) characters() iter.Seq2[grid.Point, rune] {
	return func(yield func(grid.Point, rune) bool) {
		for row := range m.Height() {
			col := 0
			for _, c := range string(m.row(row)) {
				if !yield(grid.Point{Row: row, Col: col}, c) {
					return
				}
				col++
			}
		}
	}
}

// row says which characters of a row are walls. Outside the maze it is empty.
func (l *lattice) row(i int) []bool {
	if uint(i) >= uint(len(l.rowStarts)-1) {
		return nil
	}
	return l.walls[l.rowStarts[i]:l.rowStarts[i+1]]
}

func (l *lattice) isWall(cell grid.Point) bool {
	row := l.row(cell.Row)
	return uint(cell.Col) < uint(len(row)) && row[cell.Col]
}

// rowEnd returns a column from which on a row has no character and no room. A
// room has some of its top wall, so it ends soon after a line that is near above.
func (l *lattice) rowEnd(row int) int {
	longest := 0
	for above := range pitch + 1 {
		longest = max(longest, len(l.row(row-above)))
	}
	return longest + pitch
}

// wallAt reports whether there is a wall at a row and column within a place.
func (l *lattice) wallAt(place grid.Point, row, col int) bool {
	return l.isWall(grid.Point{Row: l.origin.Row + pitch*place.Row + row, Col: l.origin.Col + pitch*place.Col + col})
}

// enclosed reports whether a place has some wall on each of its four sides.
func (l *lattice) enclosed(place grid.Point) bool {
	var top, bottom, left, right bool
	for i := 1; i < pitch; i++ {
		top, bottom = top || l.wallAt(place, 0, i), bottom || l.wallAt(place, pitch, i)
		left, right = left || l.wallAt(place, i, 0), right || l.wallAt(place, i, pitch)
	}
	return top && bottom && left && right
}

func (l *lattice) isRoom(place grid.Point) bool {
	i := place.Row*l.across + place.Col
	return uint(place.Col) < uint(l.across) && uint(i) < uint(len(l.rooms)) && l.rooms[i]
}

// locate returns the place that owns a cell, and where the cell is within it.
func (l *lattice) locate(cell grid.Point) (place, within grid.Point) {
	row, col := cell.Row-l.origin.Row+pitch, cell.Col-l.origin.Col+pitch // not negative
	return grid.Point{Row: row/pitch - 1, Col: col/pitch - 1}, grid.Point{Row: row % pitch, Col: col % pitch}
}

// roomsAround counts the rooms that a cell is part of, as floor or as wall.
func (l *lattice) roomsAround(cell grid.Point) int {
	last, _ := l.locate(cell)
	first, _ := l.locate(grid.Point{Row: cell.Row - 1, Col: cell.Col - 1})
	rooms := 0
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			if l.isRoom(grid.Point{Row: row, Col: col}) {
				rooms++
			}
		}
	}
	return rooms
}
