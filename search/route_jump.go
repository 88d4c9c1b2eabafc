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
	"math/bits"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
	"github.com/clew/clew/internal/work"
)

// A ray that goes far, or a sweep that turns away from the goals, is queued to go on later,
// so that a short query does not pay for a large open map. A long query can afford more.
const (
	// A ray's limit is the distance from the start to the goals, but at least so many cells.
	leastRayLimit = 4 * cells.LookAhead
	// A sweep's slack is how much worse than the best it may come to look: a share of that distance, or at least so much.
	distancePerSlack, leastSweepSlack = 16, 8 * straight
)

// In every row that is a multiple of these, a sweep looks at its slack, and finds out
// whether it runs over another.
const slackCheck, sweepCheck = 4, 16

// A jumpSearch finds routes by jump point search.
type jumpSearch struct {
	rays          cells.RayMap
	store         *cells.Store
	moves         []cells.Moves
	flags         []cells.Flags // what the goals had before they were made irregular
	width, height int
	offsets       [8]int
	lengths       [8]length // of each move into a cell that costs 1
	diagonals     bool
	allowed       cells.Moves
	target        target
	rayLimit      int
	sweepSlack    length
	meter         *work.Meter

	waysRound   [8][8]wayRound // by the moves into a cell and out of it
	hasWayRound [8]cells.Moves

	queue  queue // of indexes into points
	points []jumpPoint
	latest pointTable // the index of each cell's latest point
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

func (p *jumpPoint) cell() grid.Point { return grid.Cell(int(p.row), int(p.col)) }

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
		*j.latest.at(p.Row, p.Col) = unreachedGoal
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
	j.meter, j.width, j.height, j.offsets = &g.meter, g.grid.Width(), g.grid.Height(), offsets(g.grid.Width())
	if j.allowed != g.allowed() {
		j.diagonals, j.allowed = g.diagonal, g.allowed()
		j.lengths = *g.stepLengths()
		j.findWaysRound()
	}
	j.latest.reset(j.store.Layout())
	j.points = append(j.points[:0], jumpPoint{}, jumpPoint{length: endless, isGoal: true})
	j.flags = cells.Resize(j.flags, len(goals))
	return true
}

// search returns the point at the nearest goal, or 0 if no route is shorter than best.
func (j *jumpSearch) search(start grid.Point, best length) (end int32) {
	q, distance := &j.queue, j.target.estimate(start.Row, start.Col)
	q.reset(distance)
	j.rayLimit, j.sweepSlack = max(leastRayLimit, int(distance/straight)), max(leastSweepSlack, distance/distancePerSlack)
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
		if moves == 0 || end != 0 && l+j.target.estimate(row, col) >= best {
			continue
		}
		moves &= j.moves[row*j.width+col] // not before now, as most points are never tried
		for set := moves &^ sweeps; set != 0; set &= set - 1 {
			place := j.rays.Place(int(first(set)), row, col)
			if steps := raySteps(j.rays.Look(place + 1)); steps != 0 {
				j.followRay(id, row, col, l, first(set), place, steps)
			}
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

// sweep goes on by move m, which must be allowed, from a cell at length l. On a large map
// it waits mostly for memory, so it reads all that it can from the bits of its two rays.
func (j *jumpSearch) sweep(parent int32, row, col int, l length, m move) {
	onward, limit := sweepRays[m&7]|1<<m, j.queue.minKey()+j.sweepSlack
	step := j.lengths[m&7] * length(j.store.CostAt(row*j.width+col+j.offsets[m&7]))
	one, other, byRow, byCol := raysOf[m&7][0], raysOf[m&7][1], moveRows[m&7], moveCols[m&7]
	oneAt, otherAt := j.rays.Place(int(one), row, col), j.rays.Place(int(other), row, col)
	oneStride, otherStride := j.rays.Stride(int(one), byRow, byCol), j.rays.Stride(int(other), byRow, byCol)
	const here, ahead = 1, 2 // the bits of a ray's first two cells
	for {
		row, col, l = row+byRow, col+byCol, l+step
		if uint(row) >= uint(j.height) {
			return
		}
		oneAt, otherAt = oneAt+oneStride, otherAt+otherStride
		oneFloor, oneOpenings := j.rays.Look(oneAt)
		otherFloor, otherOpenings := j.rays.Look(otherAt)
		if oneFloor&here == 0 {
			return
		}
		if oneOpenings&otherOpenings&here != 0 && j.rays.IsIrregular(row, col) {
			j.addIrregular(parent, row, col, l, m)
			return
		}
		if row%slackCheck == 0 {
			if l+j.target.estimate(row, col) > limit {
				j.add(parent, row, col, l, onward)
				return
			}
			if row%sweepCheck == 0 && !j.isNewSweep(row, col, l, onward) {
				return
			}
		}
		if steps := raySteps(oneFloor>>1, oneOpenings>>1); steps != 0 {
			j.followRay(parent, row, col, l, one, oneAt, steps)
		}
		if steps := raySteps(otherFloor>>1, otherOpenings>>1); steps != 0 {
			j.followRay(parent, row, col, l, other, otherAt, steps)
		}
		if j.diagonals && oneFloor&otherFloor&ahead == 0 {
			return
		}
	}
}

// noStop is more steps than one look along a ray takes in.
const noStop = cells.LookAhead + 1

// raySteps takes one look along a ray. It returns the steps to the first opening, 0 if a wall comes before, or noStop.
func raySteps(floor, openings uint64) int {
	const beyond = 1 << cells.LookAhead
	n := bits.TrailingZeros64(^floor | openings | beyond)
	return (n + 1) * int((floor|beyond)>>(n&63)&1)
}

// isNewSweep notes that a sweep passes a cell with some moves ahead of it. It reports
// false if an earlier one makes it needless. Without this, every pillar of a hall
// would start a sweep of the hall's whole height.
func (j *jumpSearch) isNewSweep(row, col int, l length, moves cells.Moves) bool {
	latest := j.latest.at(row, col)
	if *latest != 0 {
		old := &j.points[*latest]
		if l > old.length || l == old.length && moves&^old.known == 0 {
			return false
		}
		if l == old.length {
			moves |= old.known
		}
	}
	point := j.newPoint(latest)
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

// followRay follows a ray by move m from a cell at length l, and queues the cell at which it
// stops, unless that is a wall. The place is the cell's in the rays, and more is from the first look.
func (j *jumpSearch) followRay(parent int32, row, col int, l length, m move, place, more int) {
	steps := 0
	for ; more == noStop && steps < j.rayLimit; more = raySteps(j.rays.Look(place + 1 + steps)) {
		steps += cells.LookAhead
	}
	if more == 0 {
		return
	}
	steps += min(more, cells.LookAhead)
	row, col = row+steps*moveRows[m&7], col+steps*moveCols[m&7]
	l += length(steps) * straight * length(j.store.CostAt(row*j.width+col))
	if j.rays.HasIrregular() && j.rays.IsIrregular(row, col) {
		j.addIrregular(parent, row, col, l, m)
		return
	}
	i := row*j.width + col
	opened := j.moves[i] &^ j.moves[i-j.offsets[m&7]] // the moves that the cell before lacks
	j.add(parent, row, col, l, movesAtOpening[m&3][opened>>firstSideways[m&3]&3]&j.allowed)
}

// add queues a cell to try some moves, which need not be open, unless it is known by a shorter way, or
// by one as short with the same moves.
func (j *jumpSearch) add(parent int32, row, col int, l length, moves cells.Moves) {
	known, isGoal := moves, false
	latest := j.latest.at(row, col)
	if *latest != 0 {
		switch old := &j.points[*latest]; {
		case l < old.length:
			old.moves, isGoal = 0, old.isGoal
		case l == old.length && moves&^old.known != 0:
			moves, known, isGoal = moves&^old.known, moves|old.known, old.isGoal
		default:
			return
		}
	}
	point := j.newPoint(latest)
	point.length, point.row, point.col, point.parent = l, int32(row), int32(col), parent
	point.moves, point.known, point.isGoal = moves, known, isGoal
	key := l + j.target.estimate(row, col)
	if j.target.isGuided() {
		key = max(key, l+j.target.guide.estimate(row*j.width+col), j.queue.minKey()) // rounding may lower a key
	}
	j.queue.push(key, uint64(len(j.points)-1))
}

// newPoint adds a point of no promised value, as the latest of some cell.
func (j *jumpSearch) newPoint(latest *int32) *jumpPoint {
	id := len(j.points)
	if id == cap(j.points) {
		j.points = append(j.points, make([]jumpPoint, id)...) // append's own small steps would leave twice the garbage
	}
	j.points, *latest = j.points[:id+1], int32(id)
	return &j.points[id]
}

// path fills in the cells between the points, from the end backwards.
func (j *jumpSearch) path(buf []grid.Point, end int32) []grid.Point {
	n := 0
	for point := &j.points[end]; point.parent != 0; point = &j.points[point.parent] {
		rows, cols := abs(int(point.row-j.points[point.parent].row)), abs(int(point.col-j.points[point.parent].col))
		n += rows + cols - oneIf(j.diagonals)*min(rows, cols)
	}
	path, at := cells.Resize(buf, n+1), j.points[end].cell()
	path[n] = at
	for point := &j.points[end]; point.parent != 0; point = &j.points[point.parent] {
		line := lineBetween(j.points[point.parent].cell(), at, j.diagonals)
		for _, part := range slices.Backward(line[:]) {
			by := part.move.offset()
			for range part.steps {
				n, at = n-1, at.Sub(by)
				path[n] = at
			}
		}
	}
	return path
}
