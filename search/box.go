package search

import "github.com/clew/clew/grid"

// A box is the rectangle of cells from min to max, both included.
type box struct{ min, max grid.Point }

// boxAround returns the bounding box of the points, of which there must be one.
func boxAround(points []grid.Point) box {
	b := box{points[0], points[0]}
	for _, p := range points[1:] {
		b = b.including(p)
	}
	return b
}

// including returns the bounding box of b and p.
func (b box) including(p grid.Point) box {
	return box{grid.Cell(min(b.min.Row, p.Row), min(b.min.Col, p.Col)), grid.Cell(max(b.max.Row, p.Row), max(b.max.Col, p.Col))}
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
		grid.Cell(max(b.min.Row, to.min.Row), max(b.min.Col, to.min.Col)),
		grid.Cell(min(b.max.Row, to.max.Row), min(b.max.Col, to.max.Col)),
	}
}

// widen returns b with more rows and columns before it, and more after it.
func (b box) widen(before, after grid.Point) box { return box{b.min.Sub(before), b.max.Add(after)} }

func boundsOf(g *grid.Grid) box {
	return box{max: grid.Point{Row: g.Height() - 1, Col: g.Width() - 1}}
}
