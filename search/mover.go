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
// Terrain and Size leave a route as fast as without them. Any other rule but
// Diagonal makes it a search of one cell at a time.
type Mover struct {
	// Diagonal allows diagonal steps. It becomes [Searcher.Diagonal].
	Diagonal bool
	// Corners says what a diagonal step may pass.
	Corners Corners
	// DiagonalCostsOne makes a diagonal step cost as much as a straight one, not √2 times that.
	DiagonalCostsOne bool

	// Terrain, if set, is given each cell as the grid has it, and returns the tile and
	// the cost that it has for this mover. The cost must be from 1 to [grid.MaxCost],
	// unless the tile is [grid.Wall]. Answers are kept: a cell is asked about again
	// after [grid.Grid.Set] is called for it or its cost changes, and maybe at other times.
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

	// Size is the side of the square of cells that the mover covers; 0 means 1.
	// Every start, goal and cell of a result is then the place of its top left cell.
	// It takes a step if each of its cells may, and pays for the dearest cell that it then
	// covers. A place is a wall to it if the square holds a wall, has a thin wall across
	// it, or can be neither entered nor left.
	Size int

	// TurnCost is added for each right angle turned, half of it for 45°, and twice it
	// for turning round. It is from 0 to [grid.MaxCost]. See also [Query.Facing].
	TurnCost int

	// Wrap names the edges of the grid that lead to the opposite edge.
	Wrap Edges
	// Portals are ways between any two cells.
	Portals []Portal
}

// Corners is a rule for diagonal steps. Each step has two ways round it, of two
// straight steps each.
type Corners uint8

// The rules for diagonal steps.
const (
	NoCorner  Corners = iota // both ways round must be open
	OneCorner                // one way round must be open
	AnyCorner                // one must be open but for a wall halfway, so that a step may pass between two walls
)

// Edges is a set of pairs of opposite edges of a grid.
type Edges uint8

// The edges that can wrap.
const (
	LeftRight Edges = 1 << iota
	TopBottom
	AllEdges = LeftRight | TopBottom
)

// A Portal leads from one cell to another in one step of a path. It may be taken or
// walked over, does not turn the mover, and is shut while either end is a wall.
type Portal struct {
	From, To grid.Point
	// Cost is all that the step costs, from 0 to [grid.MaxCost].
	Cost int
	// TwoWay makes it lead back too.
	TwoWay bool
}

// NewFor returns a searcher for g that moves by the rules of m, which it copies.
// It fails if a rule is out of range, or could have no effect.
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
