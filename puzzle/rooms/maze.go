package rooms

import (
	"bytes"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
)

// A Maze is the lines above one separator, which may differ in length.
// A space is floor, '*' is the start, and any other character is wall.
// A cell is one character. A maze never changes.
type Maze struct {
	text      []byte  // the rows and then the separator, if there was one; each ends in LF
	ends      []int32 // row i ends at the LF text[ends[i]]
	width     int     // of the longest row, in cells
	multibyte bool    // some character takes more than a byte
	firstLine int     // in the input
}

// Width returns the length of the longest row.
func (m *Maze) Width() int { return m.width }

// Height returns the number of rows, the separator left out.
func (m *Maze) Height() int { return len(m.ends) }

// Line returns the line of the input, from 1, that holds row 0.
func (m *Maze) Line() int { return m.firstLine }

// Rows returns the maze as it was read, a string a row, without its separator.
func (m *Maze) Rows() []string {
	return strings.SplitN(string(m.text), "\n", m.Height()+1)[:m.Height()]
}

// Stars returns the place of every '*', in reading order.
func (m *Maze) Stars() []grid.Point {
	stars := slices.Grow([]grid.Point(nil), bytes.Count(m.text, []byte("*")))
	for _, star := range m.stars {
		stars = append(stars, star)
	}
	return stars
}

// stars yields the byte and the cell of every '*'.
func (m *Maze) stars(yield func(int, grid.Point) bool) {
	var cell grid.Point
	for at := 0; ; { // at is the byte at which cell begins
		ahead := bytes.IndexByte(m.text[at:], '*')
		if ahead < 0 {
			return
		}
		star := at + ahead
		for int(m.ends[cell.Row]) < star {
			cell, at = grid.Point{Row: cell.Row + 1}, int(m.ends[cell.Row])+1
		}
		cell.Col += m.cells(m.text[at:star])
		if !yield(star, cell) {
			return
		}
		cell.Col, at = cell.Col+1, star+1
	}
}

// Grid returns the maze as a new grid, in which everything past the end of a
// row is wall. A maze without any characters is one cell of wall.
func (m *Maze) Grid() *grid.Grid {
	var painter Painter
	painter.load(m)
	return painter.grid
}

// start returns the byte at which row i begins; past the last row, the separator.
func (m *Maze) start(i int) int {
	if i == 0 {
		return 0
	}
	return int(m.ends[i-1]) + 1
}

func (m *Maze) row(i int) []byte { return m.text[m.start(i):m.ends[i]] }

func (m *Maze) separator() []byte { return m.text[m.start(m.Height()):] }

// rowWidth returns the number of cells in row i, which is 0 outside the maze.
func (m *Maze) rowWidth(i int) int {
	if uint(i) >= uint(m.Height()) {
		return 0
	}
	return m.cells(m.row(i))
}

func (m *Maze) cells(b []byte) int {
	if m.multibyte {
		return countRunes(b)
	}
	return len(b)
}
