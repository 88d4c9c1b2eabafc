package search

import (
	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A slant is that of a line, or a set of them. A straight line has both.
type slant uint8

const (
	falling slant = 1 << iota // down to the right, or up to the left
	rising
	bothSlants = falling | rising
)

// slantOf returns the slant of a line that goes so many rows and columns, or falling if it has both.
func slantOf(by grid.Point) slant {
	if by.Row*by.Col < 0 {
		return rising
	}
	return falling
}

func (m move) offset() grid.Point { return m.from(grid.Point{}) }

// A run says how far a move can be repeated from a cell: twice the number of cells
// that it enters before any node, plus one if a node comes next.
type run uint8

// A longRun has longSteps or more.
const (
	longSteps     = 127
	longRun   run = 2 * longSteps
)

func (r run) parts() (steps int, toNode bool) { return int(r / 2), r&1 != 0 }

// A runMap holds the runs of one move, for lines of one slant. A query waits mostly for
// memory, so the cells of a sweep lie side by side, and the maps of all sweeps of one
// slope share a slice, in which each cell has a lane for each of them:
//
//	0 3 6      the order of the cells of a 3x3 grid,
//	7 1 4      for sweeps of slope 1
//	5 8 2
type runMap struct {
	runs          []run // from its own lane on
	lanes         int
	width, height int
	slope         int // of its sweep, in columns a row
	move          move
	slant         slant
}

func (r *runMap) place(p grid.Point) int {
	col := int(uint32(p.Col-r.slope*p.Row+r.width*r.height) % uint32(r.width))
	return (col*r.height + p.Row) * r.lanes
}

// shareSlices gives the maps their storage.
func shareSlices(runMaps []*runMap) {
	bySlope := map[int][]*runMap{}
	for _, r := range runMaps {
		bySlope[r.slope] = append(bySlope[r.slope], r)
	}
	for _, sharing := range bySlope {
		runs := make([]run, len(sharing)*sharing[0].width*sharing[0].height)
		for lane, r := range sharing {
			r.runs, r.lanes = runs[lane:], len(sharing)
		}
	}
}

// measure finds each run from that of the next cell. Stops holds the slants for which a cell is a node.
func (r *runMap) measure(moves []cells.Moves, stops []slant) {
	byCell, offset := make([]run, len(moves)), offsets(r.width)[r.move]
	for i := range byCell {
		if offset > 0 {
			i = len(byCell) - 1 - i
		}
		switch {
		case moves[i]>>r.move&1 == 0:
		case stops[i+offset]&r.slant != 0:
			byCell[i] = 1
		default:
			byCell[i] = run(min(int(byCell[i+offset])+2, int(longRun)))
		}
	}
	for i, run := range byCell {
		if run != 0 {
			r.runs[r.place(pointAt(i, r.width))] = run
		}
	}
}

// clearFrom returns how many cells the move enters from p before any node, and whether
// a node comes next. It may stop counting once it is past a limit.
func (r *runMap) clearFrom(p grid.Point, limit int) (steps int, toNode bool) {
	run := r.runs[r.place(p)]
	for ; run == longRun && steps <= limit; run = r.runs[r.place(r.move.times(steps, p))] {
		steps += longSteps
	}
	return steps + int(run/2), run&1 != 0
}

// times returns the cell that n such moves lead to from p.
func (m move) times(n int, p grid.Point) grid.Point {
	return grid.Point{Row: p.Row + n*moveRows[m&7], Col: p.Col + n*moveCols[m&7]}
}
