// Package search finds cheapest routes, distances and reachable cells on a grid.
//
// For a route, make a [Searcher] with [New] and use [Searcher.Route]. For any option,
// such as cells to avoid or a budget, use [Searcher.Find]. For many queries on a map
// that no longer changes, use [Searcher.Prepare].
//
// For diagonal steps, or any other rule about how a unit moves, make the searcher
// with [NewFor] and a [Mover].
//
// A searcher answers other questions too:
//
//   - [Searcher.Flow]: the next step to a goal from every cell (a flow field)
//   - [Searcher.RangeInto]: where a unit can move this turn
//   - [Searcher.Distances]: the cost of reaching every cell
//   - [Searcher.Fill]: the cells that can be reached (a flood fill)
//   - [Searcher.Regions]: which cells can reach which
//   - [Searcher.Begin]: a route, searched for a little in each frame
//   - [Searcher.Other]: a second route, or proof that there is none
//   - [Searcher.Sees] and [Searcher.Smooth]: walking in straight lines
//
// Every answer is exact, and obeys one-way tiles, thin walls and the mover's rules.
// The searcher chooses among breadth-first search, A* and jump point search for you.
// Results belong to the caller. A method whose name ends in Into writes its result
// over storage that you pass, so that it need not allocate.
package search

import (
	"context"
	"errors"
	"fmt"

	"github.com/clew/clew/grid"
)

// ErrNoPath means that the query was valid, but no goal can be reached.
var ErrNoPath = errors.New("no path")

// An EndError means that a start or a goal is outside the grid or inside a wall.
// Any place where the [Mover] cannot stand counts as a wall.
type EndError struct {
	At      grid.Point // the start or goal
	Outside bool       // it is outside the grid, not inside a wall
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

// A Searcher answers questions about one grid. Make one with [New] or [NewFor], and keep it:
// it reuses its memory. It never changes the grid, and sees every change made between two
// questions. Give each goroutine its own.
type Searcher struct {
	// Diagonal allows diagonal steps. It starts as [Mover.Diagonal].
	//
	// Deprecated: Set [Mover.Diagonal] and use [NewFor].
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

// New returns a searcher for g that steps up, down, left and right.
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
