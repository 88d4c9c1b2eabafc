// Package grid holds a maze as a rectangle of tiles.
//
// A [Tile] says by which sides a cell may be entered and left, and a step needs
// the consent of both its tiles. Walls, corridors, one-way arrows and thin
// walls are all such tiles. Package search finds routes over them.
package grid

import (
	"fmt"
	"slices"
)

const (
	// MaxCells is the largest width times height of a grid.
	MaxCells = 1 << 28
	// MaxCost is the largest cost of entering a cell.
	MaxCost = 1<<16 - 1
)

// A Grid is a rectangle of tiles, each with a cost for entering it.
// Any number of goroutines may read or search a grid while none changes it.
type Grid struct {
	width, height int
	tiles         []Tile   // the cell p is at p.Row*width + p.Col
	costs         []uint16 // the cost less one; nil while every cost is 1
}

// CheckSize returns an error that names the limit unless a grid can have the
// given size. It reserves nothing, so a reader can ask before it trusts a header.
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
// It fails where [CheckSize] does.
func New(width, height int) (*Grid, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	return &Grid{width: width, height: height, tiles: slices.Repeat([]Tile{Floor}, width*height)}, nil
}

// Width returns the number of columns.
func (g *Grid) Width() int { return g.width }

// Height returns the number of rows.
func (g *Grid) Height() int { return g.height }

// Contains reports whether p is a cell of g.
func (g *Grid) Contains(p Point) bool {
	return uint(p.Row) < uint(g.height) && uint(p.Col) < uint(g.width)
}

// At returns the tile at p. Everything outside the grid is [Wall].
func (g *Grid) At(p Point) Tile {
	if !g.Contains(p) {
		return Wall
	}
	return g.tiles[g.index(p)]
}

// Set changes the tile at p, in constant time. It panics if p is outside the grid.
func (g *Grid) Set(p Point, t Tile) { g.tiles[g.index(p)] = t }

// Cost returns the cost of entering p, which is 1 unless it was set.
func (g *Grid) Cost(p Point) int {
	if g.costs == nil || !g.Contains(p) {
		return 1
	}
	return int(g.costs[g.index(p)]) + 1
}

// SetCost changes the cost of entering p. It panics if p is outside the grid
// or the cost is not from 1 to [MaxCost].
func (g *Grid) SetCost(p Point, cost int) {
	if cost < 1 || cost > MaxCost {
		panic(fmt.Sprintf("grid: cost %d is not from 1 to %d", cost, MaxCost))
	}
	if g.costs == nil {
		g.costs = make([]uint16, len(g.tiles))
	}
	g.costs[g.index(p)] = uint16(cost - 1)
}

// CanStep reports whether the tile at p may be left towards d and its
// neighbour there entered from p.
func (g *Grid) CanStep(p Point, d Dir) bool {
	return g.At(p).CanLeave(d) && g.At(p.Step(d)).CanEnter(d.Opposite())
}

func (g *Grid) index(p Point) int {
	if !g.Contains(p) {
		panic(fmt.Sprintf("grid: %v is outside a grid of %d x %d", p, g.width, g.height))
	}
	return p.Row*g.width + p.Col
}
