package search

// Jump point search, for cells that all cost 1. Of all equally short routes it
// follows only those that sweep first and go straight after. A sweep is a
// diagonal, or without diagonals a column.
//
//	. | | \ - - - #      Each cell of a sweep shoots two rays. A ray skips along a
//	. | \ - - # # #      line of bits to the next corner, where a route may have to
//	. \ - - - - - x      turn, or dies at a wall. Only corners are queued, for A*.
//	S . . . . # # .
//
// Both also stop at an odd cell, one that is near a one-way tile or a thin wall,
// and from there every move is tried. For the length of a query its goals are odd.

import (
	"math"
	"math/bits"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A ray or a sweep that goes this far is queued to go on later, so that a short
// query does not pay for a large open map.
const (
	longestRay = 4 * cells.Sight
	sweepSlack = 8 * straight // how much worse than the best a sweep may come to look
)

// A jumper is the workspace of the search.
type jumper struct {
	rays      cells.RayMap
	moves     []cells.Moves
	flags     []cells.Flags // what the goals had before they were made odd
	width     int
	offsets   [8]int
	diagonals bool
	allowed   cells.Moves
	target    box

	queue  queue // of indexes into stops
	stops  []stop
	latest []uint32 // by cell: base plus the index of its latest stop, if that is above base
	base   uint32
}

// A stop is a cell that was queued. It is a sweep and then a ray from its parent.
type stop struct {
	length   length
	row, col int32
	parent   int32
	moves    cells.Moves // to try from here
	known    cells.Moves // those, and the moves of earlier stops at this cell and length
	isGoal   bool
}

// goalStop stands at every goal that has not been reached. Stop 0 means none.
const goalStop = 1

// jump finds the shortest route to the nearest goal.
func (s *Searcher) jump(buf []grid.Point, start grid.Point, goals []grid.Point) (Route, bool) {
	j := workspace(&s.jumper)
	j.reset(s, goals)
	for i, p := range goals {
		j.flags[i] = j.rays.Swap(p.Row, p.Col, cells.AllFlags)
		j.latest[p.Row*j.width+p.Col] = j.base + goalStop
	}
	end := j.search(start)
	for i, p := range slices.Backward(goals) { // a goal may be listed twice
		j.rays.Swap(p.Row, p.Col, j.flags[i])
	}
	if end == 0 {
		return Route{}, false
	}
	return Route{Path: j.path(buf, end), Cost: j.stops[end].length.cost()}, true
}

func (j *jumper) reset(s *Searcher, goals []grid.Point) {
	j.rays.Update(s.store())
	j.moves, j.width, j.offsets = s.moves(), s.grid.Width(), offsets(s.grid.Width())
	j.diagonals, j.allowed, j.target = s.Diagonal, s.allowed(), boxAround(goals)
	j.latest = cells.Resize(j.latest, len(j.moves))
	if j.base += uint32(len(j.stops)); j.base > math.MaxInt32 {
		clear(j.latest[:cap(j.latest)])
		j.base = 0
	}
	j.stops = append(j.stops[:0], stop{}, stop{length: math.MaxUint64, isGoal: true})
	j.flags = cells.Resize(j.flags, len(goals))
}

func (j *jumper) estimate(row, col int) length {
	return j.target.estimate(grid.Point{Row: row, Col: col}, j.diagonals)
}

// search returns the stop at the nearest goal, or 0.
func (j *jumper) search(start grid.Point) (end int32) {
	q, best := &j.queue, length(math.MaxUint64)
	q.reset(j.estimate(start.Row, start.Col))
	j.reach(0, start.Row, start.Col, 0, j.allowed)
	sweeps := upLeft | upRight | downLeft | downRight
	if !j.diagonals {
		sweeps = up | down
	}
	for item, ok := q.pop(); ok && q.floor() < best; item, ok = q.pop() {
		id, st := int32(item), &j.stops[item]
		row, col, l, moves := int(st.row), int(st.col), st.length, st.moves
		if st.isGoal && l < best {
			best, end = l, id
		}
		if end != 0 && l+j.estimate(row, col) >= best {
			continue
		}
		for set := moves &^ sweeps; set != 0; set &= set - 1 {
			j.shoot(id, row, col, l, first(set))
		}
		for set := moves & sweeps; set != 0; set &= set - 1 {
			j.sweep(id, row, col, l, first(set))
		}
	}
	return end
}

// sweepRays holds the two rays of each sweep.
var sweepRays = [8]cells.Moves{left | right, left | right, 0, 0, up | left, up | right, down | left, down | right}

// sweep goes on by move m from a cell at length l.
func (j *jumper) sweep(parent int32, row, col int, l length, m move) {
	rays, limit := sweepRays[m&7], j.queue.floor()+sweepSlack
	for {
		row, col, l = row+moveRows[m&7], col+moveCols[m&7], l+m.length()
		if j.rays.IsOdd(row, col) {
			j.reach(parent, row, col, l, j.allowed)
			return
		}
		if l+j.estimate(row, col) > limit {
			j.reach(parent, row, col, l, rays|1<<m)
			return
		}
		moves := j.moves[row*j.width+col]
		for set := moves & rays; set != 0; set &= set - 1 {
			j.shoot(parent, row, col, l, first(set))
		}
		if moves>>(m&7)&1 == 0 {
			return
		}
	}
}

// turns holds the moves worth trying where a ray stops, by which of the two
// sides have just opened.
var turns = [4][4]cells.Moves{
	{up, up | left | upLeft, up | right | upRight, up | left | upLeft | right | upRight},
	{down, down | left | downLeft, down | right | downRight, down | left | downLeft | right | downRight},
	{left, left | up | upLeft, left | down | downLeft, left | up | upLeft | down | downLeft},
	{right, right | up | upRight, right | down | downRight, right | up | upRight | down | downRight},
}

// shoot sends a ray by move m from a cell at length l.
func (j *jumper) shoot(parent int32, row, col int, l length, m move) {
	const inSight = 1<<cells.Sight - 1
	place, steps := j.rays.Place(int(m), row, col)+1, 0
	for ; steps < longestRay; steps += cells.Sight {
		floor, corners := j.rays.Look(place + steps)
		beforeWall := floor &^ (floor + 1) & inSight
		if corners&beforeWall != 0 {
			steps += bits.TrailingZeros64(corners) + 1
			break
		}
		if beforeWall != inSight {
			return
		}
	}
	row, col = row+steps*moveRows[m&7], col+steps*moveCols[m&7]
	i := row*j.width + col
	opened := j.moves[i] &^ j.moves[i-j.offsets[m&7]] >> (^m & 2) & 3
	moves := turns[m&3][opened]
	if j.rays.IsOdd(row, col) {
		moves = j.allowed
	}
	j.reach(parent, row, col, l+length(steps)*straight, moves)
}

// reach queues a cell to try some moves, unless it is known by a shorter way, or
// by one as short with the same moves.
func (j *jumper) reach(parent int32, row, col int, l length, moves cells.Moves) {
	i := row*j.width + col
	moves &= j.moves[i] & j.allowed
	known, isGoal := moves, false
	if id := j.latest[i]; id > j.base {
		switch old := &j.stops[id-j.base]; {
		case l < old.length:
			old.moves, isGoal = 0, old.isGoal
		case l == old.length && moves&^old.known != 0:
			moves, known = moves&^old.known, moves|old.known
		default:
			return
		}
	}
	id := len(j.stops)
	if id == cap(j.stops) {
		j.stops = slices.Grow(j.stops, id) // append's small steps would leave twice the garbage
	}
	j.stops = j.stops[:id+1]
	st := &j.stops[id]
	st.length, st.row, st.col, st.parent = l, int32(row), int32(col), parent
	st.moves, st.known, st.isGoal = moves, known, isGoal
	j.latest[i] = j.base + uint32(id)
	j.queue.push(l+j.estimate(row, col), uint64(id))
}

// path fills in the cells between the stops, from the end backwards.
func (j *jumper) path(buf []grid.Point, end int32) []grid.Point {
	n := 0
	for st := &j.stops[end]; st.parent != 0; st = &j.stops[st.parent] {
		rows, cols := abs(int(st.row-j.stops[st.parent].row)), abs(int(st.col-j.stops[st.parent].col))
		n += rows + cols - count(j.diagonals)*min(rows, cols)
	}
	path := cells.Resize(buf, n+1)
	st := &j.stops[end]
	at := grid.Point{Row: int(st.row), Col: int(st.col)}
	for path[n] = at; st.parent != 0; {
		st = &j.stops[st.parent]
		rows, cols := int(st.row)-at.Row, int(st.col)-at.Col
		byRow, byCol := count(rows > 0)-count(rows < 0), count(cols > 0)-count(cols < 0)
		for rows, cols = abs(rows), abs(cols); rows+cols > 0; {
			// The ray is undone first, and then the sweep.
			vertical, sideways := count(cols == 0), count(cols > 0)
			if j.diagonals {
				vertical, sideways = count(rows >= cols), count(cols >= rows)
			}
			rows, cols, n = rows-vertical, cols-sideways, n-1
			at = grid.Point{Row: at.Row + vertical*byRow, Col: at.Col + sideways*byCol}
			path[n] = at
		}
	}
	return path
}
