package search

// Jump point search, for ground that is mostly of one cost at a time. Of all equally short routes it
// follows only those that sweep first and go straight after. A sweep is a
// diagonal, or without diagonals a column.
//
//	. | | \ - - - #      Each cell of a sweep sends two rays. A ray skips along a
//	. | \ - - # # #      line of bits to the next opening, where a route may have to
//	. \ - - - - - x      turn, or ends at a wall. Only openings are queued, for A*.
//	S . . . . # # .
//
// Both also stop at an irregular cell, one that is near a one-way tile, a thin
// wall, another cost or a corner that may be cut. route_jump_irregular.go says how to
// go on from there. During a query its goals are irregular.

import (
	"math"
	"math/bits"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
	"github.com/clew/clew/internal/work"
)

// A ray or a sweep that goes this far is queued to go on later, so that a short
// query does not pay for a large open map.
const (
	longestRay = 4 * cells.LookAhead
	sweepSlack = 8 * straight // how much worse than the best a sweep may come to look
)

// In every row that is a multiple of these, a sweep looks at its slack, and finds out
// whether it runs over another.
const slackCheck, sweepCheck = 4, 16

// A jumpSearch finds routes by jump point search.
type jumpSearch struct {
	rays      cells.RayMap
	store     *cells.Store
	moves     []cells.Moves
	flags     []cells.Flags // what the goals had before they were made irregular
	width     int
	offsets   [8]int
	lengths   [8]length // of each move into a cell that costs 1
	diagonals bool
	allowed   cells.Moves
	target    target
	meter     *work.Meter

	waysRound   [8][8]wayRound // by the moves into a cell and out of it
	hasWayRound [8]cells.Moves

	queue  queue // of indexes into points
	points []jumpPoint
	latest []uint32 // by cell: base plus the index of its latest point, if that is above base
	base   uint32
}

// A jumpPoint is a cell that was queued. It is a sweep and then a ray from its parent.
type jumpPoint struct {
	length   length
	row, col int32
	parent   int32
	moves    cells.Moves // to try from here
	known    cells.Moves // those, and the moves of earlier points at this cell and length
	isGoal   bool
}

// unreachedGoal stands at every goal that has not been reached. Point 0 means none.
const unreachedGoal = 1

// route finds the shortest route to the nearest goal.
func (j *jumpSearch) route(g *moverGraph, buf []grid.Point, start grid.Point, goals []grid.Point, target *target, want wanted) (Route, bool) {
	j.target = *target
	if !j.reset(g, goals) {
		return Route{}, false
	}
	for i, p := range goals {
		j.flags[i] = j.rays.Swap(p.Row, p.Col, cells.AllFlags)
		j.latest[p.Row*j.width+p.Col] = j.base + unreachedGoal
	}
	end := j.search(start, want.bound)
	for i, p := range slices.Backward(goals) { // a goal may be listed twice
		j.rays.Swap(p.Row, p.Col, j.flags[i])
	}
	if end == 0 {
		return Route{}, false
	}
	return Route{Path: j.path(buf, end), Cost: j.points[end].length.cost()}, true
}

func (j *jumpSearch) reset(g *moverGraph, goals []grid.Point) (ok bool) {
	if j.store != g.store() { // the graph has moved to a copy of the grid
		j.store, j.rays = g.store(), cells.RayMap{CutsCorners: g.mover.Corners != NoCorner}
	}
	j.moves, ok = g.moves(forwards)
	if !ok || !j.rays.Update(j.store, &g.meter) {
		return false
	}
	j.meter, j.width, j.offsets = &g.meter, g.grid.Width(), offsets(g.grid.Width())
	if j.allowed != g.allowed() {
		j.diagonals, j.allowed = g.diagonal, g.allowed()
		j.lengths = *g.stepLengths()
		j.findWaysRound()
	}
	j.latest = cells.Resize(j.latest, len(j.moves))
	j.base += uint32(len(j.points))
	if j.base > math.MaxInt32 {
		clear(j.latest[:cap(j.latest)])
		j.base = 0
	}
	j.points = append(j.points[:0], jumpPoint{}, jumpPoint{length: endless, isGoal: true})
	j.flags = cells.Resize(j.flags, len(goals))
	return true
}

// search returns the point at the nearest goal, or 0 if no route is shorter than best.
func (j *jumpSearch) search(start grid.Point, best length) (end int32) {
	q := &j.queue
	q.reset(j.target.estimate(start.Row, start.Col))
	j.add(0, start.Row, start.Col, 0, j.allowed)
	sweeps := sweepsOf(j.diagonals)
	for item, ok := q.pop(); ok && q.minKey() < best; item, ok = q.pop() {
		if !j.meter.Spend(1) {
			return 0
		}
		id, point := int32(item), &j.points[item]
		row, col, l, moves := int(point.row), int(point.col), point.length, point.moves
		if point.isGoal && l < best {
			best, end = l, id
		}
		if end != 0 && l+j.target.estimate(row, col) >= best {
			continue
		}
		for set := moves &^ sweeps; set != 0; set &= set - 1 {
			j.followRay(id, row, col, l, first(set))
		}
		for set := moves & sweeps; set != 0; set &= set - 1 {
			j.sweep(id, row, col, l, first(set))
		}
	}
	return end
}

// sweepsOf returns the moves that are sweeps.
func sweepsOf(diagonals bool) cells.Moves {
	if diagonals {
		return upLeft | upRight | downLeft | downRight
	}
	return up | down
}

// sweepRays holds the two rays of each sweep.
var sweepRays = [8]cells.Moves{left | right, left | right, 0, 0, up | left, up | right, down | left, down | right}

// raysOf holds the same as a pair of moves.
var raysOf = [8][2]move{
	{cells.Left, cells.Right}, {cells.Left, cells.Right}, {}, {},
	{cells.Up, cells.Left}, {cells.Up, cells.Right}, {cells.Down, cells.Left}, {cells.Down, cells.Right},
}

// sweep goes on by move m from a cell at length l.
func (j *jumpSearch) sweep(parent int32, row, col int, l length, m move) {
	onward, limit := sweepRays[m&7]|1<<m, j.queue.minKey()+sweepSlack
	step := j.lengths[m&7] * length(j.store.CostAt(row*j.width+col+j.offsets[m&7]))
	one, other, byRow, byCol := raysOf[m&7][0], raysOf[m&7][1], moveRows[m&7], moveCols[m&7]
	oneAt, otherAt := j.rays.Place(int(one), row, col)+1, j.rays.Place(int(other), row, col)+1
	oneStride, otherStride := j.rays.Stride(int(one), byRow, byCol), j.rays.Stride(int(other), byRow, byCol)
	for {
		row, col, l = row+byRow, col+byCol, l+step
		if j.rays.IsIrregular(row, col) {
			j.addIrregular(parent, row, col, l, m)
			return
		}
		moves := j.moves[row*j.width+col] & onward
		if row%slackCheck == 0 {
			if l+j.target.estimate(row, col) > limit {
				j.add(parent, row, col, l, onward)
				return
			}
			if row%sweepCheck == 0 && !j.isNewSweep(row, col, l, moves) {
				return
			}
		}
		if oneAt += oneStride; !meetsWall(j.rays.Look(oneAt)) {
			j.followRay(parent, row, col, l, one)
		}
		if otherAt += otherStride; !meetsWall(j.rays.Look(otherAt)) {
			j.followRay(parent, row, col, l, other)
		}
		if moves>>(m&7)&1 == 0 {
			return
		}
	}
}

// meetsWall reports whether a ray surely ends at a wall before any opening.
func meetsWall(floor, openings uint64) bool {
	beforeWall := floor &^ (floor + 1) // the carry clears the lowest run of ones
	return beforeWall&(openings|1<<(cells.LookAhead-1)) == 0
}

// isNewSweep notes that a sweep passes a cell with some moves ahead of it. It reports
// false if an earlier one makes it needless. Without this, every pillar of a hall
// would start a sweep of the hall's whole height.
func (j *jumpSearch) isNewSweep(row, col int, l length, moves cells.Moves) bool {
	i := row*j.width + col
	if id := j.latest[i]; id > j.base {
		old := &j.points[id-j.base]
		if l > old.length || l == old.length && moves&^old.known == 0 {
			return false
		}
		if l == old.length {
			moves |= old.known
		}
	}
	point := j.newPoint(i)
	point.length, point.known, point.isGoal = l, moves, false
	return j.meter.Spend(sweepCheck)
}

// movesAtOpening holds the moves worth trying where a ray stops, by which of the two
// sides have just opened.
var movesAtOpening = [4][4]cells.Moves{
	{up, up | left | upLeft, up | right | upRight, up | left | upLeft | right | upRight},
	{down, down | left | downLeft, down | right | downRight, down | left | downLeft | right | downRight},
	{left, left | up | upLeft, left | down | downLeft, left | up | upLeft | down | downLeft},
	{right, right | up | upRight, right | down | downRight, right | up | upRight | down | downRight},
}

// firstSideways holds the first of the two moves that are at right angles to a ray.
var firstSideways = [4]uint8{cells.Left, cells.Left, cells.Up, cells.Up}

// followRay sends a ray by move m from a cell at length l.
func (j *jumpSearch) followRay(parent int32, row, col int, l length, m move) {
	const looked = 1<<cells.LookAhead - 1
	place, steps := j.rays.Place(int(m), row, col)+1, 0
	for ; steps < longestRay; steps += cells.LookAhead {
		floor, openings := j.rays.Look(place + steps)
		beforeWall := floor &^ (floor + 1) & looked // the carry clears the lowest run of ones
		if openings&beforeWall != 0 {
			steps += bits.TrailingZeros64(openings) + 1
			break
		}
		if beforeWall != looked {
			return
		}
	}
	row, col = row+steps*moveRows[m&7], col+steps*moveCols[m&7]
	i := row*j.width + col
	l += length(steps) * straight * length(j.store.CostAt(i))
	if j.rays.IsIrregular(row, col) {
		j.addIrregular(parent, row, col, l, m)
		return
	}
	opened := j.moves[i] &^ j.moves[i-j.offsets[m&7]] // the moves that the cell before lacks
	j.add(parent, row, col, l, movesAtOpening[m&3][opened>>firstSideways[m&3]&3])
}

// add queues a cell to try some moves, unless it is known by a shorter way, or
// by one as short with the same moves.
func (j *jumpSearch) add(parent int32, row, col int, l length, moves cells.Moves) {
	i := row*j.width + col
	moves &= j.moves[i] & j.allowed
	known, isGoal := moves, false
	if id := j.latest[i]; id > j.base {
		switch old := &j.points[id-j.base]; {
		case l < old.length:
			old.moves, isGoal = 0, old.isGoal
		case l == old.length && moves&^old.known != 0:
			moves, known, isGoal = moves&^old.known, moves|old.known, old.isGoal
		default:
			return
		}
	}
	point := j.newPoint(i)
	point.length, point.row, point.col, point.parent = l, int32(row), int32(col), parent
	point.moves, point.known, point.isGoal = moves, known, isGoal
	key := l + j.target.estimate(row, col)
	if j.target.isGuided() {
		key = max(key, l+j.target.guide.estimate(i), j.queue.minKey()) // rounding may lower a key
	}
	j.queue.push(key, uint64(len(j.points)-1))
}

// newPoint adds a point of no promised value, as the latest at cell i.
func (j *jumpSearch) newPoint(i int) *jumpPoint {
	id := len(j.points)
	if id == cap(j.points) {
		j.points = append(j.points, make([]jumpPoint, id)...) // append's own small steps would leave twice the garbage
	}
	j.points, j.latest[i] = j.points[:id+1], j.base+uint32(id)
	return &j.points[id]
}

// path fills in the cells between the points, from the end backwards.
func (j *jumpSearch) path(buf []grid.Point, end int32) []grid.Point {
	n := 0
	for point := &j.points[end]; point.parent != 0; point = &j.points[point.parent] {
		rows, cols := abs(int(point.row-j.points[point.parent].row)), abs(int(point.col-j.points[point.parent].col))
		n += rows + cols - oneIf(j.diagonals)*min(rows, cols)
	}
	path := cells.Resize(buf, n+1)
	point := &j.points[end]
	at := grid.Point{Row: int(point.row), Col: int(point.col)}
	for path[n] = at; point.parent != 0; {
		point = &j.points[point.parent]
		rows, cols := int(point.row)-at.Row, int(point.col)-at.Col
		byRow, byCol := sign(rows), sign(cols)
		for rows, cols = abs(rows), abs(cols); rows+cols > 0; {
			// The ray is undone first, and then the sweep.
			vertical, sideways := oneIf(cols == 0), oneIf(cols > 0)
			if j.diagonals {
				vertical, sideways = oneIf(rows >= cols), oneIf(cols >= rows)
			}
			rows, cols, n = rows-vertical, cols-sideways, n-1
			at = grid.Point{Row: at.Row + vertical*byRow, Col: at.Col + sideways*byCol}
			path[n] = at
		}
	}
	return path
}
