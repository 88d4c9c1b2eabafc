package search

import (
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A tree records, for each cell of a box, how far it is from a root and the
// move that leads back towards that root.
type tree struct {
	box     box
	width   int
	lengths []length // meaningful only for a cell that is reached
	marks   []mark
	touched []int32 // the cells whose mark is not zero
}

// A mark is a move back and some flags.
type mark uint8

const (
	backMask mark = 7
	isRoot   mark = 1 << (iota + 2) // there is no move back
	isReached
	isSettled // the length is final
	isGoal
)

func (m mark) back() move { return move(m & backMask) }

// reset empties t and makes it cover b, at the cost of the cells last touched.
func (t *tree) reset(b box) {
	for _, i := range t.touched {
		t.marks[i] = 0
	}
	t.box, t.width, t.touched = b, b.max.Col-b.min.Col+1, t.touched[:0]
	size := t.index(b.max) + 1
	t.lengths, t.marks = cells.Resize(t.lengths, size), cells.Resize(t.marks, size)
	t.touched = slices.Grow(t.touched, min(size, 256))
}

func (t *tree) index(p grid.Point) int {
	return (p.Row-t.box.min.Row)*t.width + p.Col - t.box.min.Col
}

// set replaces the mark of cell i, but keeps it a goal if it is one.
func (t *tree) set(i int, m mark) {
	if t.marks[i] == 0 {
		t.touched = append(t.touched, int32(i))
	}
	t.marks[i] = t.marks[i]&isGoal | m
}

// appendPath appends the cells from a root to p, which must have been reached.
func (t *tree) appendPath(path []grid.Point, p grid.Point) []grid.Point {
	steps := 0
	for q := p; t.marks[t.index(q)]&isRoot == 0; steps++ {
		q = t.marks[t.index(q)].back().from(q)
	}
	start := len(path)
	path = slices.Grow(path, steps+1)[:start+steps+1]
	for i := start + steps; i >= start; i-- {
		path[i] = p
		p = t.marks[t.index(p)].back().from(p)
	}
	return path
}
