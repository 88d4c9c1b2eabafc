package search

import (
	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A target is what a search steers for: the heuristic of A*. A few goals have a box
// each, since one round them all would hold much ground that is near to none.
type target struct {
	boxes  [4]box
	count  int
	saving length // of a diagonal step over two straight ones, or 0 if there are none
	guide  guide  // from the landmarks of an index, or else zero
}

// targetOf returns the target for some goals, of which there must be one.
func targetOf(g *moverGraph, goals []grid.Point) target {
	t := targetIn(g, boxAround(goals))
	if len(goals) <= len(t.boxes) {
		for i, p := range goals {
			t.boxes[i] = box{p, p}
		}
		t.count = len(goals)
	}
	return t
}

func targetIn(g *moverGraph, b box) target {
	return target{boxes: [4]box{b}, count: 1, saving: length(oneIf(g.diagonal)) * (2*straight - g.stepLengths()[cells.UpLeft])}
}

func (t *target) isGuided() bool { return t.guide.unit != 0 }

// estimate returns the length of a route over open floor from a cell to the nearest box.
func (t *target) estimate(row, col int) length {
	least := endless
	for i := range t.count {
		b := &t.boxes[i&3]
		rows, cols := max(b.min.Row-row, row-b.max.Row, 0), max(b.min.Col-col, col-b.max.Col, 0)
		least = min(least, length(rows+cols)*straight-length(min(rows, cols))*t.saving)
	}
	return least
}
