package search

import (
	"errors"
	"fmt"

	"github.com/clew/clew/grid"
)

// A Mover holds the rules by which one kind of unit moves. Many may share a grid,
// each with a searcher from [NewFor]. The zero Mover covers one cell, and steps up,
// down, left and right at the grid's own costs. Every mover obeys one-way tiles
// and thin walls.
//
// Most rules cost a route little time. Step, TurnCost, Wrap and more than eight two-way
// portals rule out the fast search methods, and can make it 10 to 100 times as slow.
type Mover struct {
	// Diagonal allows diagonal steps, at √2 times the cost of the cell entered.
	Diagonal bool
	// Corners says whether a diagonal step may cut the corner of a wall. By default it may not.
	// The other rules make a route about four times as slow among buildings.
	Corners Corners
	// DiagonalCostsOne makes a diagonal step cost as much as a straight one, not √2 times that.
	DiagonalCostsOne bool

	// Terrain, if set, is given each cell's tile and cost in the grid, and returns those that
	// the cell has for this mover. Unless the tile is [grid.Wall], the cost must be from 1 to
	// [grid.MaxCost], or the query panics.
	//
	// Answers are cached. If one depends on data of your own, call [grid.Grid.Set] for the
	// cell when that data changes: the cell is then asked about again.
	Terrain func(p grid.Point, tile grid.Tile, cost int) (grid.Tile, int)

	// Step, if set, is a rule for single steps, such as for slopes or zones of control.
	// It is given two neighbouring cells between which the tiles allow a step, and the
	// cost of the cell entered. It returns the cost to use instead, from 1 to
	// [grid.MaxCost], and whether the step is allowed. A diagonal step multiplies that
	// cost as usual. Any other cost makes the query panic.
	//
	// Answers are not kept, so they may change between queries. Step must not use the
	// searcher, and is not asked about portals. Routes are many times slower with it.
	Step func(from, to grid.Point, cost int) (int, bool)

	// Size makes the mover cover Size x Size cells; 0 means 1. Every start, goal and cell of
	// a result then gives the position of its top left cell. It can take a step only if each
	// of its cells can, and pays the highest cost of the cells that it then covers. It cannot
	// stand where its square holds a wall or has a thin wall across it.
	Size int

	// TurnCost is added for each turn of 90°: half of it for 45°, and twice it
	// for turning round. It is from 0 to [grid.MaxCost]. See also [Query.Facing].
	TurnCost int

	// Wrap names the edges of the grid that lead to the opposite edge.
	Wrap Edges
	// Portals are extra steps between any two cells, such as stairs or teleporters.
	Portals []Portal
}

// Corners is a rule for diagonal steps. There are two ways round such a step, each of two
// straight steps: for a step up and right, first up and then right, or the reverse.
type Corners uint8

// The rules for diagonal steps.
const (
	NoCorner  Corners = iota // both ways round must be open, so no corner is cut
	OneCorner                // one way round must be open, so a step may cut one corner
	AnyCorner                // as OneCorner, but a step may also pass between two walls
)

// Edges is a set of pairs of opposite edges of a grid.
type Edges uint8

// The edges that can wrap.
const (
	LeftRight Edges = 1 << iota
	TopBottom
	AllEdges = LeftRight | TopBottom
)

// A Portal leads from one cell to another in one step of a path. A route may take it or
// walk over it. It does not turn the mover, and is closed while either end is a wall.
type Portal struct {
	From, To grid.Point
	// Cost is all that the step costs, from 0 to [grid.MaxCost].
	Cost int
	// TwoWay makes it lead back too.
	TwoWay bool
}

// NewFor returns a searcher for g that moves by the rules of m, which it copies.
// It fails if a rule is out of range, or is about diagonal steps that m does not allow.
func NewFor(g *grid.Grid, m Mover) (*Searcher, error) {
	if err := m.check(g); err != nil {
		return nil, err
	}
	return &Searcher{Diagonal: m.Diagonal, graph: newGraph(g, m)}, nil
}

func (m *Mover) check(g *grid.Grid) error {
	switch {
	case m.Corners > AnyCorner:
		return fmt.Errorf("%d is no rule for corners", m.Corners)
	case m.Wrap > AllEdges:
		return fmt.Errorf("%d is no set of edges", m.Wrap)
	case !m.Diagonal && (m.Corners != NoCorner || m.DiagonalCostsOne):
		return errors.New("a rule for diagonal steps needs diagonal steps")
	case m.Size < 0 || m.Size > grid.MaxCells:
		return fmt.Errorf("a size of %d is not from 1 to %d", m.Size, grid.MaxCells)
	case m.TurnCost < 0 || m.TurnCost > grid.MaxCost:
		return fmt.Errorf("a turn cost of %d is not from 0 to %d", m.TurnCost, grid.MaxCost)
	}
	for i, portal := range m.Portals {
		if portal.Cost < 0 || portal.Cost > grid.MaxCost {
			return fmt.Errorf("portal %d: a cost of %d is not from 0 to %d", i, portal.Cost, grid.MaxCost)
		}
		for _, end := range [2]grid.Point{portal.From, portal.To} {
			if !g.Contains(end) {
				return fmt.Errorf("portal %d: %w", i, &EndError{At: end, Outside: true})
			}
		}
	}
	return nil
}
