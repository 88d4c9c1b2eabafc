// Package search finds exact routes, distances and reachable regions on a grid.
package search

import (
	"errors"
	"fmt"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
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

	// Each method's workspace grows on first use, and is kept for the next query.
	fill  filler
	tree  tree
	queue queue
}

// New returns a searcher for g.
func New(g *grid.Grid) *Searcher { return &Searcher{grid: g} }

func (s *Searcher) store() *cells.Store { return (*cells.Store)(s.grid) }

func (s *Searcher) checkEnds(ends ...grid.Point) error {
	for _, p := range ends {
		if s.grid.At(p) == grid.Wall {
			return &EndError{At: p, Outside: !s.grid.Contains(p)}
		}
	}
	return nil
}
