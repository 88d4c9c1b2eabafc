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

	graph moverGraph

	// Each method keeps its memory for the next query.
	router router
	filler fillSearch
	other  otherSearch
	flow   *flowSearch
}

// workspace returns *p, which it first makes if there is none.
func workspace[W any](p **W) *W {
	if *p == nil {
		*p = new(W)
	}
	return *p
}

// New returns a searcher for g, with the zero [Mover].
func New(g *grid.Grid) *Searcher { return &Searcher{graph: newGraph(g, Mover{})} }

// current returns the graph for the grid and the rules as they are now.
func (s *Searcher) current() *moverGraph {
	s.graph.diagonal = s.Diagonal
	s.graph.follow()
	return &s.graph
}

// run answers a query under a context, on the grid as it is now. Any method that
// the meter stops returns as if it had found nothing, and run then gives the reason.
func (s *Searcher) run(ctx context.Context, query func(*moverGraph) error) error {
	g := &s.graph
	g.diagonal = s.Diagonal
	defer g.meter.Release()
	defer g.undoChanges()
	var err error
	if g.meter.Watch(ctx) && g.follow() {
		err = query(g)
	}
	if stopped := g.meter.Err(); stopped != nil {
		return stopped
	}
	return err
}
