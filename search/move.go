package search

import (
	"math/bits"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A move is a step to one of the eight neighbours, from [cells.Up] to
// [cells.DownRight]. That is also the order which breaks ties.
type move uint8

// The sets of one move.
const (
	up cells.Moves = 1 << iota
	down
	left
	right
	upLeft
	upRight
	downLeft
	downRight
)

var (
	moveRows    = [8]int{-1, 1, 0, 0, -1, -1, 1, 1}
	moveCols    = [8]int{0, 0, -1, 1, -1, 1, -1, 1}
	opposites   = [8]move{cells.Down, cells.Up, cells.Right, cells.Left, cells.DownRight, cells.DownLeft, cells.UpRight, cells.UpLeft}
	moveLengths = [8]length{straight, straight, straight, straight, diagonal, diagonal, diagonal, diagonal}
)

// first returns the lowest move of a set that is not empty.
func first(set cells.Moves) move { return move(bits.TrailingZeros8(set)) }

func (m move) from(p grid.Point) grid.Point {
	return grid.Point{Row: p.Row + moveRows[m&7], Col: p.Col + moveCols[m&7]}
}

func (m move) opposite() move { return opposites[m&7] }

func (m move) length() length { return moveLengths[m&7] }

func (m move) isDiagonal() bool { return m >= cells.UpLeft }

// moveBy returns the move that goes so many rows and columns, if there is one.
func moveBy(offset grid.Point) (move, bool) {
	for m := range move(8) {
		if m.from(grid.Point{}) == offset {
			return m, true
		}
	}
	return 0, false
}

// offsets returns how far each move goes in an array of cells in reading order.
func offsets(width int) [8]int {
	return [8]int{-width, width, -1, 1, -width - 1, -width + 1, width - 1, width + 1}
}

// oneIf returns 1 for true and 0 for false, without a branch.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

func sign(n int) int { return oneIf(n > 0) - oneIf(n < 0) }

func abs(n int) int { return max(n, -n) }
