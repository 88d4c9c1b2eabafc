package search

import "github.com/clew/clew/grid"

// A box is the rectangle of cells from min to max, both included.
type box struct{ min, max grid.Point }

// boxAround returns the least box that holds the points, of which there must be one.
func boxAround(points []grid.Point) box {
	b := box{points[0], points[0]}
	for _, p := range points[1:] {
		b.min = grid.Point{Row: min(b.min.Row, p.Row), Col: min(b.min.Col, p.Col)}
		b.max = grid.Point{Row: max(b.max.Row, p.Row), Col: max(b.max.Col, p.Col)}
	}
	return b
}

func (b box) width() int  { return b.max.Col - b.min.Col + 1 }
func (b box) height() int { return b.max.Row - b.min.Row + 1 }

func (b box) contains(p grid.Point) bool { return p.Sub(b.min).In(b.width(), b.height()) }

// all yields the cells of b in reading order.
func (b box) all(yield func(grid.Point) bool) {
	for p := b.min; p.Row <= b.max.Row; p.Row++ {
		for p.Col = b.min.Col; p.Col <= b.max.Col; p.Col++ {
			if !yield(p) {
				return
			}
		}
	}
}

// clip returns the part of b that lies in another box.
func (b box) clip(to box) box {
	return box{
		grid.Point{Row: max(b.min.Row, to.min.Row), Col: max(b.min.Col, to.min.Col)},
		grid.Point{Row: min(b.max.Row, to.max.Row), Col: min(b.max.Col, to.max.Col)},
	}
}

// widen returns b with more rows and columns before it, and more after it.
func (b box) widen(before, after grid.Point) box { return box{b.min.Sub(before), b.max.Add(after)} }

func boundsOf(g *grid.Grid) box {
	return box{max: grid.Point{Row: g.Height() - 1, Col: g.Width() - 1}}
}
