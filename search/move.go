package search

import (
	"math"
	"math/bits"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A move is a step to one of the eight neighbours, from [cells.Up] to
// [cells.DownRight]. That is also the order which breaks ties.
type move uint8

var (
	moveRows = [8]int{-1, 1, 0, 0, -1, -1, 1, 1}
	moveCols = [8]int{0, 0, -1, 1, -1, 1, -1, 1}
)

// first returns the lowest move of a set that is not empty.
func first(set cells.Moves) move { return move(bits.TrailingZeros8(uint8(set))) }

func (m move) from(p grid.Point) grid.Point {
	return grid.Point{Row: p.Row + moveRows[m&7], Col: p.Col + moveCols[m&7]}
}

func (m move) isDiagonal() bool { return m >= cells.UpLeft }

func (m move) opposite() move { return m ^ 1 ^ m>>2<<1 }

func (m move) length() length {
	if m.isDiagonal() {
		return diagonal
	}
	return straight
}

// moves returns the moves that the searcher may make from p.
func (s *Searcher) moves(p grid.Point) cells.Moves {
	if s.Diagonal {
		return s.store().Moves(p.Row, p.Col)
	}
	return s.store().Straight(p.Row, p.Col)
}

// A length is a cost as a whole number, so that equal routes tie exactly
// whatever the order of their steps.
type length uint64

// diagonal/straight is the best fraction for √2 with which the dearest route on
// the largest grid still fits a length. It puts two routes in their true order
// unless what they pay for diagonal steps differs by 470,832√2 or more, and even
// then errs by only one part in 10^12.
const (
	straight length = 470832
	diagonal length = 665857
)

// cost splits l into straight and diagonal steps again, to price them with √2
// itself. The split follows from diagonal² = 1 (mod straight).
func (l length) cost() float64 {
	diagonals := l % straight * diagonal % straight
	return float64((l-diagonals*diagonal)/straight) + float64(float64(diagonals)*math.Sqrt2)
}

// span returns the length of a route over open floor that covers so many rows and columns.
func span(rows, cols int, diagonals bool) length {
	if diagonals {
		return length(max(rows, cols))*straight + length(min(rows, cols))*(diagonal-straight)
	}
	return length(rows+cols) * straight
}

// A box is the rectangle of cells from min to max, both included.
type box struct{ min, max grid.Point }

// boxAround returns the least box that holds the points, of which there must be one.
func boxAround(points []grid.Point) box {
	b := box{points[0], points[0]}
	for _, p := range points[1:] {
		b.min = grid.Point{Row: min(b.min.Row, p.Row), Col: min(b.min.Col, p.Col)}
		b.max = grid.Point{Row: max(b.max.Row, p.Row), Col: max(b.max.Col, p.Col)}
	}
	return b
}

func (b box) contains(p grid.Point) bool {
	return b.min.Row <= p.Row && p.Row <= b.max.Row && b.min.Col <= p.Col && p.Col <= b.max.Col
}

// gap returns the rows and columns between p and the nearest cell of b.
func (b box) gap(p grid.Point) (rows, cols int) {
	return max(b.min.Row-p.Row, p.Row-b.max.Row, 0), max(b.min.Col-p.Col, p.Col-b.max.Col, 0)
}

func (s *Searcher) bounds() box {
	return box{max: grid.Point{Row: s.grid.Height() - 1, Col: s.grid.Width() - 1}}
}
