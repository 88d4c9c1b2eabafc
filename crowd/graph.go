package crowd

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// A cell is the number of a place in a graph.
type cell int32

const nowhere cell = -1

// sides is a set of directions, with a bit for each.
type sides uint8

func (s sides) first() grid.Dir { return grid.Dir(bits.TrailingZeros8(uint8(s)) % 4) }
func (s sides) rest() sides     { return s & (s - 1) }
func (s sides) count() int      { return bits.OnesCount8(uint8(s)) }

// A graph holds the steps that a grid allows.
type graph struct {
	width, height int
	numbers       []cell // for each place of the grid, in reading order; nowhere if it is left out

	// By cell:
	points     []grid.Point
	neighbours [][4]cell // by direction
	// The sides by which it can be left for a neighbour, and entered from one.
	exits, entries []sides
}

// newGraph leaves out the walls unless they may change, since every field has an entry for each cell.
func newGraph(g *grid.Grid, withWalls bool) *graph {
	m := &graph{width: g.Width(), height: g.Height(), numbers: make([]cell, 0, g.Width()*g.Height())}
	for p := range g.All() {
		number := nowhere
		if withWalls || g.At(p) != grid.Wall {
			number, m.points = cell(len(m.points)), append(m.points, p)
		}
		m.numbers = append(m.numbers, number)
	}
	m.neighbours, m.exits, m.entries = make([][4]cell, len(m.points)), make([]sides, len(m.points)), make([]sides, len(m.points))
	for c, p := range m.points {
		for _, d := range grid.Dirs() {
			m.neighbours[c][d] = m.cellAt(p.Step(d))
		}
		m.update(g, p)
	}
	return m
}

// update reads the steps to and from p again, and reports whether they have changed.
func (m *graph) update(g *grid.Grid, p grid.Point) bool {
	var exits, entries sides
	for _, d := range grid.Dirs() {
		if g.CanStep(p, d) {
			exits |= 1 << d
		}
		if g.CanStep(p.Step(d), d.Opposite()) {
			entries |= 1 << d
		}
	}
	c := m.cellAt(p)
	changed := m.exits[c] != exits || m.entries[c] != entries
	m.exits[c], m.entries[c] = exits, entries
	return changed
}

// cellAt returns nowhere for a place that is not in the graph.
func (m *graph) cellAt(p grid.Point) cell {
	if !p.In(m.width, m.height) {
		return nowhere
	}
	return m.numbers[p.Row*m.width+p.Col]
}

// beyond returns the neighbour of c on the first of some sides.
func (m *graph) beyond(c cell, s sides) cell { return m.neighbours[c][s.first()] }

func checkCosts(g *grid.Grid, cells iter.Seq[grid.Point]) error {
	for p := range cells {
		if g.Cost(p) != 1 && g.At(p) != grid.Wall {
			return fmt.Errorf("%v has a cost, but every step of a crowd takes one tick: %w", p, errors.ErrUnsupported)
		}
	}
	return nil
}

func checkFloor(g *grid.Grid, p grid.Point) error {
	if g.At(p) == grid.Wall {
		return &search.EndError{At: p, Outside: !g.Contains(p)}
	}
	return nil
}
