package search

// A large mover is a small one on a grid of places. A place's tile is open on the sides
// on which all the tiles of its square are, and its cost is the greatest of theirs.
//
//	. . . .        . . # #      Every thin wall across a square lies in one of its
//	. . . #   ->   . . # #      squares of 2x2. Those are then joined in pairs, into
//	. . . .        # # # #      spans that double, first along rows and then down.

import (
	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A sizedGrid has a cell for each place of a large mover's top left cell.
type sizedGrid struct {
	grid    grid.Grid
	version cells.Version // of the grid of single cells
	window  []footprint
}

// A footprint is what a rectangle of cells has in common.
type footprint struct {
	tile grid.Tile
	cost uint16
}

func (f footprint) join(g footprint) footprint {
	return footprint{f.tile & g.tile, max(f.cost, g.cost)}
}

// overhang returns how far the mover's square goes past its top left cell, but
// never more than the grid's own size, beyond which nothing changes.
func (g *moverGraph) overhang() grid.Point {
	n := max(g.mover.Size-1, 0)
	return grid.Point{Row: min(n, g.source.Height()), Col: min(n, g.source.Width())}
}

// squareAt returns the cells, before they are wrapped, that the mover covers at a place.
func (g *moverGraph) squareAt(place grid.Point) box { return box{place, place.Add(g.overhang())} }

// covering returns the places, before they are wrapped, at which the mover covers a cell.
func (g *moverGraph) covering(cell grid.Point) box { return box{cell.Sub(g.overhang()), cell} }

func (g *moverGraph) covers(place, cell grid.Point) bool {
	size := max(g.mover.Size, 1)
	return g.wrapped(cell.Sub(place)).In(size, size)
}

func (g *moverGraph) followSize() bool {
	z, from, all := g.sized, storeOf(g.cellGrid()), boundsOf(g.source)
	left := all.width() * all.height() // past so many places, it is quicker to start again
	listed := from.EachEdit(z.version, func(row, col int) {
		places := g.covering(grid.Point{Row: row, Col: col})
		left -= places.width() * places.height()
		if left >= 0 {
			g.derivePlaces(places)
		}
	})
	if !listed || left < 0 {
		z.version = cells.Version{}
		storeOf(&z.grid).Reset(all.width(), all.height())
		side := max(g.mover.Size, 128)
		for row := 0; row < all.height(); row += side {
			for col := 0; col < all.width() && g.meter.Err() == nil; col += side {
				g.derivePlaces(box{grid.Point{Row: row, Col: col}, grid.Point{Row: row + side - 1, Col: col + side - 1}}.clip(all))
			}
		}
	}
	if g.meter.Err() != nil {
		return false
	}
	z.version = from.Version()
	return true
}

// derivePlaces works out a box of places, which may pass the grid's edges, unless the meter stops it.
func (g *moverGraph) derivePlaces(places box) {
	from, overhang := g.cellGrid(), g.overhang()
	covered := places.widen(grid.Point{}, overhang)
	width, window := covered.width(), g.sized.window[:0]
	for p := range covered.all {
		if !g.meter.Spend(1) {
			return
		}
		p = g.wrapped(p)
		window = append(window, footprint{from.At(p), uint16(from.Cost(p))})
	}
	g.sized.window = window
	// What is joined across the end of a row of the window is never read.
	for i := range len(window) - width - 1 {
		window[i] = twoByTwo(window[i], window[i+1], window[i+width], window[i+width+1])
	}
	joinSpans(window, overhang.Col, 1)
	joinSpans(window, overhang.Row, width)
	for p := range places.all {
		f := window[(p.Row-places.min.Row)*width+p.Col-places.min.Col]
		if f.tile == grid.Wall {
			f.cost = 1
		}
		if place := g.wrapped(p); from.Contains(place) {
			setCell(&g.sized.grid, place, f.tile, int(f.cost))
		}
	}
}

// twoByTwo joins four cells, in reading order. A thin wall between them makes a wall.
func twoByTwo(a, b, c, d footprint) footprint {
	all := a.join(b).join(c).join(d)
	parted := func(from, to footprint, side grid.Dir) bool {
		return from.tile == from.tile.Walled(side) || to.tile == to.tile.Walled(side.Opposite())
	}
	if all.tile != grid.Floor && (parted(a, b, grid.Right) || parted(c, d, grid.Right) || parted(a, c, grid.Down) || parted(b, d, grid.Down)) {
		all.tile = grid.Wall
	}
	return all
}

// joinSpans makes each footprint that of n, which lie so far apart from it onwards.
func joinSpans(window []footprint, n, apart int) {
	for span := 1; span < n; {
		more := min(span, n-span)
		for i := range len(window) - more*apart {
			window[i] = window[i].join(window[i+more*apart])
		}
		span += more
	}
}
