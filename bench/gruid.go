package main

import (
	"errors"
	"math"
	"math/bits"
	"slices"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"github.com/clew/clew/grid"
)

// A gruidMap serves a map to gruid as fast as its interfaces allow: the moves
// from every cell are worked out beforehand, and the workspace is kept.
type gruidMap struct {
	testMap
	width     int
	diagonal  bool
	open      []bool
	moves     []uint8 // bit i: the step gruidSteps[i] is allowed
	costs     []uint16
	workspace *paths.PathRange
	near      []gruid.Point
	path      []gruid.Point
}

var gruidSteps = [8]gruid.Point{{Y: -1}, {Y: 1}, {X: -1}, {X: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}}

// gruid's costs are whole numbers. These two keep its answers exact.
const gruidStraight, gruidDiagonal = 470832, 665857

func newGruidMap(l testMap, diagonal bool) *gruidMap {
	g := l.grid
	m := &gruidMap{testMap: l, width: g.Width(), diagonal: diagonal}
	m.workspace = paths.NewPathRange(gruid.NewRange(0, 0, g.Width(), g.Height()))
	for p := range g.All() {
		var moves uint8
		for _, d := range grid.Dirs() {
			if g.CanStep(p, d) {
				moves |= 1 << d
			}
		}
		for i, by := range [4][2]grid.Dir{{grid.Up, grid.Left}, {grid.Up, grid.Right}, {grid.Down, grid.Left}, {grid.Down, grid.Right}} {
			v, h := by[0], by[1]
			if diagonal && g.CanStep(p, v) && g.CanStep(p.Step(v), h) && g.CanStep(p, h) && g.CanStep(p.Step(h), v) {
				moves |= 16 << i
			}
		}
		m.open, m.moves, m.costs = append(m.open, g.At(p) != grid.Wall), append(m.moves, moves), append(m.costs, uint16(g.Cost(p)))
	}
	if slices.Max(m.costs) == 1 {
		m.costs = nil
	}
	return m
}

func (m *gruidMap) Neighbors(p gruid.Point) []gruid.Point {
	near := m.near[:0]
	for set := m.moves[p.Y*m.width+p.X]; set != 0; set &= set - 1 {
		near = append(near, p.Add(gruidSteps[bits.TrailingZeros8(set)&7]))
	}
	m.near = near
	return near
}

func (m *gruidMap) Cost(p, q gruid.Point) int {
	cost := gruidStraight
	if p.X != q.X && p.Y != q.Y {
		cost = gruidDiagonal
	}
	if m.costs != nil {
		cost *= int(m.costs[q.Y*m.width+q.X])
	}
	return cost
}

func (m *gruidMap) Estimation(p, q gruid.Point) int {
	across, down := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	if m.diagonal {
		return max(across, down)*gruidStraight + min(across, down)*(gruidDiagonal-gruidStraight)
	}
	return (across + down) * gruidStraight
}

func (m *gruidMap) solver(name string, find func(from, to gruid.Point) []gruid.Point) solver {
	run := func(task int) error {
		q := m.queries[task]
		m.path = find(gruid.Point{X: q.from.Col, Y: q.from.Row}, gruid.Point{X: q.to.Col, Y: q.to.Row})
		if len(m.path) == 0 {
			return errors.New("no path")
		}
		return nil
	}
	answer := func() float64 {
		path := make([]grid.Point, len(m.path))
		for i, p := range m.path {
			path[i] = grid.Point{Row: p.Y, Col: p.X}
		}
		return pathCost(m.grid, path)
	}
	return solver{name, run, answer}
}

func (m *gruidMap) aStar() solver {
	return m.solver("gruid A*", func(from, to gruid.Point) []gruid.Point { return m.workspace.AstarPath(m, from, to) })
}

// jps is four-way only: with diagonals gruid's cuts corners and counts them as 1.
func (m *gruidMap) jps() solver {
	passable := func(p gruid.Point) bool { return m.open[p.Y*m.width+p.X] }
	return m.solver("gruid JPS", func(from, to gruid.Point) []gruid.Point {
		return m.workspace.JPSPath(m.path[:0], from, to, passable, false)
	})
}

// bfs spreads from the goal and walks downhill from the start, so it needs two-way steps.
func (m *gruidMap) bfs() solver {
	early := &gruidEarlyExit{gruidMap: m}
	return m.solver("gruid BFS", func(from, to gruid.Point) []gruid.Point {
		early.end, early.done = from, false
		m.workspace.BreadthFirstMap(early, []gruid.Point{to}, math.MaxInt32)
		path := m.path[:0]
		path = append(path, from)
		for left := m.workspace.BreadthFirstMapAt(from); left > 0; left-- {
			near := m.Neighbors(path[len(path)-1])
			i := slices.IndexFunc(near, func(p gruid.Point) bool { return m.workspace.BreadthFirstMapAt(p) == left-1 })
			if i < 0 {
				return nil
			}
			path = append(path, near[i])
		}
		return path
	})
}

// A gruidEarlyExit lends gruid's breadth-first map the early exit that it lacks.
type gruidEarlyExit struct {
	*gruidMap
	end  gruid.Point
	done bool
}

func (s *gruidEarlyExit) Neighbors(p gruid.Point) []gruid.Point {
	s.done = s.done || p == s.end
	if s.done {
		return nil
	}
	return s.gruidMap.Neighbors(p)
}
