// Package search finds exact routes, distances and reachable regions on a grid.
//
// Make a [Searcher] for a [grid.Grid] and ask it as many questions as you like:
//
//   - [Searcher.Route]: the cheapest route to the nearest goal
//   - [Searcher.Closest]: the same, or as near as one can get
//   - [Searcher.Find]: either, with a context and the options of a [Query]
//   - [Searcher.Begin]: the same, a little at a time
//   - [Searcher.Distances]: the cost of reaching every cell
//   - [Searcher.Flow]: the cost and the next step from every cell to a goal
//   - [Searcher.Fill]: the cells that can be reached
//   - [Searcher.Regions]: which cells can reach which
//   - [Searcher.Other]: a second route, or proof that there is none
//   - [Searcher.Sees] and [Searcher.Smooth]: straight lines
//
// All of them obey one-way tiles and thin walls, and the rules of the searcher's
// [Mover]. The searcher picks its method from the grid. Results belong to the caller.
package search

import (
	"context"
	"errors"
	"fmt"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
	"github.com/clew/clew/internal/work"
)

// ErrNoPath means that the question was sound, but no goal can be reached.
var ErrNoPath = errors.New("no path")

// An EndError means that a start or a goal is outside the grid or inside a wall.
// For a [Mover], a wall is any place where it cannot stand.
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

// A noRoomError is an [*EndError] for an open cell at which a large mover does not fit.
type noRoomError struct {
	*EndError
	size int
}

func (e noRoomError) Error() string {
	return fmt.Sprintf("there is no room for %d x %[1]d cells with the top left one at %v", e.size, e.At)
}

func (e noRoomError) Unwrap() error { return e.EndError }

// A Searcher answers questions about one grid. It never changes the grid, and
// sees every change made between two questions. Give each goroutine its own.
type Searcher struct {
	// Diagonal allows diagonal steps, at √2 times the cost of the cell entered,
	// where both of the two-step ways round are open. A [Mover] may vary that.
	Diagonal bool

	rules
	source  *grid.Grid // the caller's
	terrain *terrainGrid
	sized   *sizedGrid
	grid    *grid.Grid // the last of those three that there is, on which all methods work
	meter   work.Meter

	hidesTiles bool // a cell to avoid may hide a tile that forbids a diagonal step past it

	// The workspaces grow on first use, and are kept for the next query.
	moveMaps       [2]cells.MoveMap // by way
	tree           tree
	stack          []int32 // or a flood's list
	ends           []grid.Point
	nearAvoided    []grid.Point
	edgeList       []edge
	detourSearches []detourSearch // one for each goal in the race
	jumpSearch     *jumpSearch
	waves          *waves
	aStarSearch    *aStarSearch
	stateSearch    *stateSearch
	flowSearch     *flowSearch
}

// workspace returns *p, which it first makes if there is none.
func workspace[W any](p **W) *W {
	if *p == nil {
		*p = new(W)
	}
	return *p
}

// New returns a searcher for g, with the zero [Mover].
func New(g *grid.Grid) *Searcher {
	s := &Searcher{source: g, grid: g}
	s.moveMaps[backwards].Backwards = true
	return s
}

func storeOf(g *grid.Grid) *cells.Store { return (*cells.Store)(g) }

func (s *Searcher) store() *cells.Store { return storeOf(s.grid) }

// index returns the place of a cell in reading order.
func (s *Searcher) index(p grid.Point) int { return p.Row*s.grid.Width() + p.Col }

func (s *Searcher) point(i int) grid.Point { return pointAt(i, s.grid.Width()) }

func pointAt(i, width int) grid.Point {
	return grid.Point{Row: int(uint32(i) / uint32(width)), Col: int(uint32(i) % uint32(width))}
}

// run answers a query under a context, on the grid as it is now. Any method that
// the meter stops returns as if it had found nothing, and run then gives the reason.
func (s *Searcher) run(ctx context.Context, query func() error) error {
	defer s.meter.Release()
	defer s.undoChanges()
	var err error
	if s.meter.Watch(ctx) && s.follow() {
		err = query()
	}
	if stopped := s.meter.Err(); stopped != nil {
		return stopped
	}
	return err
}

// moves returns the moves from every cell in reading order, unless the meter stops it.
func (s *Searcher) moves(way way) ([]cells.Moves, bool) {
	m := &s.moveMaps[way]
	ok := m.Update(s.store(), &s.meter)
	return m.Cells, ok
}

// movesIn is like [Searcher.moves] for the cells of a box, which it may copy to buf.
func (s *Searcher) movesIn(b box, way way, buf *[]cells.Moves) ([]cells.Moves, bool) {
	moves, ok := s.moves(way)
	if !ok || b == s.bounds() {
		return moves, ok
	}
	*buf = (*buf)[:0]
	for row := b.min.Row; row <= b.max.Row; row++ {
		*buf = append(*buf, moves[row*s.grid.Width():][b.min.Col:b.max.Col+1]...)
	}
	return *buf, true
}

func (s *Searcher) checkEnds(ends ...grid.Point) error {
	for _, p := range ends {
		if s.grid.At(p) == grid.Wall {
			return s.endError(p)
		}
	}
	return nil
}

func (s *Searcher) endError(p grid.Point) error {
	err := &EndError{At: p, Outside: !s.grid.Contains(p)}
	if s.cellGrid().At(p) != grid.Wall {
		return noRoomError{err, s.mover.Size}
	}
	return err
}
