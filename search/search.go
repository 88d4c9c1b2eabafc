// Package search finds exact routes, distances and reachable regions on a grid.
package search

import (
	"errors"
	"fmt"
	"iter"
	"math"

	"github.com/clew/clew/grid"
)

// ErrNoPath means that the question was sound, but no goal can be reached.
var ErrNoPath = errors.New("no path")

// An EndError means that a start or a goal is outside the grid or inside a wall.
type EndError struct {
	At      grid.Point
	Outside bool
}

func (e *EndError) Error() string {
	if e.Outside {
		return fmt.Sprintf("%v is outside the grid", e.At)
	}
	return fmt.Sprintf("%v is inside a wall", e.At)
}

// A Searcher answers questions about one grid. It never changes the grid, and
// sees every change made between two questions. Give each goroutine its own.
type Searcher struct {
	// Diagonal allows diagonal steps, at √2 times the cost of the cell entered,
	// where both of the two-step ways round are open.
	Diagonal bool

	grid *grid.Grid
}

// New returns a searcher for g.
func New(g *grid.Grid) *Searcher { return &Searcher{grid: g} }

func (s *Searcher) checkEnds(ends ...grid.Point) error {
	for _, p := range ends {
		if s.grid.At(p) == grid.Wall {
			return &EndError{At: p, Outside: !s.grid.Contains(p)}
		}
	}
	return nil
}

// neighbours yields the cells around p, in the order that breaks ties.
func (s *Searcher) neighbours(p grid.Point) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		around := [...][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}
		for i, by := range around {
			if i == 4 && !s.Diagonal || !yield(grid.Point{Row: p.Row + by[0], Col: p.Col + by[1]}) {
				return
			}
		}
	}
}

// step returns the cost of the step from p to its neighbour q, if it is allowed.
func (s *Searcher) step(p, q grid.Point) (float64, bool) {
	g, vertical, horizontal := s.grid, grid.Up, grid.Left
	if q.Row > p.Row {
		vertical = grid.Down
	}
	if q.Col > p.Col {
		horizontal = grid.Right
	}
	cost := float64(g.Cost(q))
	switch {
	case p.Row == q.Row:
		return cost, g.CanStep(p, horizontal)
	case p.Col == q.Col:
		return cost, g.CanStep(p, vertical)
	}
	return float64(cost * math.Sqrt2), g.CanStep(p, vertical) && g.CanStep(p.Step(vertical), horizontal) &&
		g.CanStep(p, horizontal) && g.CanStep(p.Step(horizontal), vertical)
}
