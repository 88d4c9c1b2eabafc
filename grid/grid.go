// Package grid holds a maze as a rectangle of tiles.
//
// A [Tile] says by which sides a cell may be entered and left, and a step is
// possible only if both its tiles allow it. Walls, one-way arrows and floor with
// thin walls are all such tiles. Package search finds routes over them, and package
// fov what can be seen.
//
// Rows and columns count from 0 at the top left. Reading order is row by row from
// the top, and from left to right within a row.
package grid

import (
	"fmt"
	"iter"

	"github.com/clew/clew/internal/cells"
)

const (
	// MaxCells is the largest width times height of a grid.
	MaxCells = 1 << 28
	// MaxCost is the largest cost of entering a cell.
	MaxCost = 1<<16 - 1
)

// A Grid is a rectangle of tiles, each with a cost for entering it.
// Any number of goroutines may read or search a grid while none changes it.
// Make one with [New], [FromFunc] or [FromRows], and copy it only with [Grid.Clone].
type Grid cells.Store

func (g *Grid) store() *cells.Store { return (*cells.Store)(g) }

// CheckSize returns an error if a grid cannot have the given size: if it would have no
// cells, or more than [MaxCells]. It allocates nothing, so it can check a file's header.
func CheckSize(width, height int) error {
	switch {
	case width < 1 || height < 1:
		return fmt.Errorf("a grid of %d x %d has no cells", width, height)
	case width > MaxCells/height:
		return fmt.Errorf("a grid of %d x %d is past the limit of %d cells (16384 x 16384)", width, height, MaxCells)
	}
	return nil
}

// New returns a grid of [Floor] in which every cell costs 1 to enter.
// It fails for a size that [CheckSize] refuses.
func New(width, height int) (*Grid, error) {
	g := new(Grid)
	if err := g.Reset(width, height); err != nil {
		return nil, err
	}
	return g, nil
}

// FromFunc returns a grid with the tile that f gives for each cell, in reading order.
// Every cell costs 1 to enter. It fails for a size that [CheckSize] refuses.
func FromFunc(width, height int, f func(Point) Tile) (*Grid, error) {
	g, err := New(width, height)
	if err != nil {
		return nil, err
	}
	for p := range g.All() {
		if t := f(p); t != Floor {
			g.Set(p, t)
		}
	}
	return g, nil
}

// Clone returns a grid with the same tiles and costs, which shares nothing with g.
func (g *Grid) Clone() *Grid {
	clone := new(Grid)
	clone.store().CopyFrom(g.store())
	return clone
}

// Reset turns g into what [New] would return for the size, and reuses its memory if it
// can. Searchers of g stay usable. If it fails, g is unchanged.
func (g *Grid) Reset(width, height int) error {
	if err := CheckSize(width, height); err != nil {
		return err
	}
	g.store().Reset(width, height)
	return nil
}

// Width returns the number of columns.
func (g *Grid) Width() int { return g.store().Layout().Width }

// Height returns the number of rows.
func (g *Grid) Height() int { return g.store().Layout().Height }

// Contains reports whether p is a cell of g.
func (g *Grid) Contains(p Point) bool { return p.In(g.Width(), g.Height()) }

// All yields every cell of g in reading order.
func (g *Grid) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for row := range g.Height() {
			for col := range g.Width() {
				if !yield(Point{row, col}) {
					return
				}
			}
		}
	}
}

// At returns the tile at p. Everything outside the grid is [Wall].
func (g *Grid) At(p Point) Tile {
	if !g.Contains(p) {
		return Wall
	}
	return Tile(g.store().Tile(p.Row, p.Col))
}

// Set changes the tile at p. It panics if p is outside the grid.
// It takes constant time, except that the first tile which is neither [Floor]
// nor [Wall] makes the grid grow from a bit a cell to a byte.
func (g *Grid) Set(p Point, t Tile) {
	if !g.Contains(p) {
		panic(g.outside(p))
	}
	g.store().SetTile(p.Row, p.Col, uint8(t))
}

// Cost returns the cost of entering p, which is 1 unless it was set.
func (g *Grid) Cost(p Point) int {
	if !g.Contains(p) {
		return 1
	}
	return g.store().Cost(p.Row, p.Col)
}

// SetCost changes the cost of entering p. It panics if p is outside the grid
// or the cost is not from 1 to [MaxCost].
func (g *Grid) SetCost(p Point, cost int) {
	if cost < 1 || cost > MaxCost {
		panic(fmt.Sprintf("grid: cost %d is not from 1 to %d", cost, MaxCost))
	}
	if !g.Contains(p) {
		panic(g.outside(p))
	}
	g.store().SetCost(p.Row, p.Col, cost)
}

// CanStep reports whether one can step from p in direction d: the tile at p must
// allow leaving that way, and its neighbour must allow entering from p.
func (g *Grid) CanStep(p Point, d Dir) bool {
	q := p.Step(d)
	return g.Contains(p) && g.Contains(q) &&
		g.store().Has(p.Row, p.Col, cells.Exits+int(d)) && g.store().Has(q.Row, q.Col, cells.Entries+int(d.Opposite()))
}

// Steps yields each direction in which [Grid.CanStep] allows a step from p, and the cell that it enters.
func (g *Grid) Steps(p Point) iter.Seq2[Dir, Point] {
	return func(yield func(Dir, Point) bool) {
		for _, d := range Dirs() {
			if g.CanStep(p, d) && !yield(d, p.Step(d)) {
				return
			}
		}
	}
}

func (g *Grid) outside(p Point) string {
	return fmt.Sprintf("grid: %v is outside a grid of %d x %d", p, g.Width(), g.Height())
}
