package search

import (
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A line is a sweep and then a ray, each so many times the same move.
type line [2]struct {
	move  move
	steps int
}

// movesBySigns holds the move that goes so many rows and columns, each plus one. The middle is none.
var movesBySigns = [3][3]move{{cells.UpLeft, cells.Up, cells.UpRight}, {cells.Left, 0, cells.Right}, {cells.DownLeft, cells.Down, cells.DownRight}}

func lineBetween(from, to grid.Point, diagonals bool) (l line) {
	rows, cols := to.Row-from.Row, to.Col-from.Col
	byRow, byCol := sign(rows), sign(cols)
	rows, cols = abs(rows), abs(cols)
	if !diagonals {
		l[0].move, l[0].steps = movesBySigns[1+byRow][1], rows
		l[1].move, l[1].steps = movesBySigns[1][1+byCol], cols
		return l
	}
	l[0].move, l[0].steps = movesBySigns[1+byRow][1+byCol], min(rows, cols)
	l[1].move, l[1].steps = movesBySigns[1+byRow*oneIf(rows > cols)][1+byCol*oneIf(cols > rows)], abs(rows-cols)
	return l
}

// A way is spelled in bytes. Each holds a move in its lowest three bits, and above them how often it is made.
const mostRepeats = 31

// spell appends the way along l.
func (l line) spell(way []byte) []byte {
	for _, part := range l {
		for steps := part.steps; steps > 0; steps -= mostRepeats {
			way = append(way, byte(min(steps, mostRepeats))<<3|byte(part.move))
		}
	}
	return way
}

// appendWay appends the cells that a way enters, from the end of a path.
func appendWay(path []grid.Point, way []byte) []grid.Point {
	steps := 0
	for _, b := range way {
		steps += int(b >> 3)
	}
	n, at := len(path), path[len(path)-1]
	path = slices.Grow(path, steps)[:n+steps]
	for _, b := range way {
		by := move(b & 7).offset()
		for end := n + int(b>>3); n < end; n++ {
			at = at.Add(by)
			path[n] = at
		}
	}
	return path
}
