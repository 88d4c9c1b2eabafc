package picture

import (
	"image"
	"iter"
	"math"

	"github.com/clew/clew/grid"
)

// drawGround draws floors, paint and walls, each as a few large rectangles.
func (b *board) drawGround() {
	cellAt := b.shown()
	if b.Style == Corridors {
		b.drawSmallCorridors(cellAt)
		return
	}
	cover := func(k ink, is func(Cell) bool) {
		b.cover(k, 1, func(x, y int) bool { return is(cellAt(grid.Point{Row: y, Col: x})) })
	}
	cover(inkFloor, func(c Cell) bool { return c.Ground != Void })
	cover(inkRough, func(c Cell) bool { return c.Cost > 1 })
	cover(inkPaint, b.painted)
	if b.Searched {
		cover(inkFrontier, func(c Cell) bool { return c.Visit == Frontier })
	}
	cover(inkWall, func(c Cell) bool { return c.Ground == Wall })
	switch {
	case b.Style == ThinWalls:
		b.drawLines(inkWall, max(1, math.Round(b.cell/8)), b.walled)
	case b.Style == Squares && b.detailed():
		b.drawLines(inkRule, max(1, math.Round(b.cell/32)), func(grid.Point, grid.Dir) bool { return true })
	}
}

// drawSmallCorridors draws each tile as three by three squares.
func (b *board) drawSmallCorridors(cellAt func(grid.Point) Cell) {
	open := func(x, y int) (Cell, bool) {
		c := cellAt(grid.Point{Row: y / 3, Col: x / 3})
		towards := grid.Point{Row: y%3 - 1, Col: x%3 - 1}
		for _, side := range grid.Dirs() {
			if towards == (grid.Point{}).Step(side) {
				return c, c.opens(side)
			}
		}
		return c, towards == grid.Point{} && c.Ground == Floor
	}
	b.cover(inkTile, 1, func(int, int) bool { return true })
	b.cover(inkSlid, 1, func(x, y int) bool { return b.slid(grid.Point{Row: y, Col: x}) })
	b.cover(inkPassage, 3, func(x, y int) bool { c, ok := open(x, y); return ok && !b.painted(c) })
	b.cover(inkReached, 3, func(x, y int) bool { c, ok := open(x, y); return ok && b.painted(c) })
}

// cover cuts each cell into parts by parts squares, and fills those that are in.
func (b *board) cover(k ink, parts int, in func(x, y int) bool) {
	place := func(p image.Point) vec {
		size := b.cell / float64(parts)
		return b.corner.add(vec{math.Round(float64(p.X) * size), math.Round(float64(p.Y) * size)})
	}
	for _, r := range rectangles(b.Width*parts, b.Height*parts, in) {
		b.fill(k, box{place(r.Min), place(r.Max)}.figure())
	}
}

// rectangles returns rectangles that cover the squares that are in, each once.
// Squares merge into runs along a row, and equal runs merge downwards.
func rectangles(width, height int, in func(x, y int) bool) []image.Rectangle {
	var all []image.Rectangle
	latest := make([]int, width) // for each x, the last rectangle that began there, from 1
	for y := range height {
		for from, to := range runs(width, func(x int) bool { return in(x, y) }) {
			if i := latest[from] - 1; i >= 0 && all[i].Max == image.Pt(to, y) {
				all[i].Max.Y++
				continue
			}
			all = append(all, image.Rect(from, y, to, y+1))
			latest[from] = len(all)
		}
	}
	return all
}

// runs yields the start and end of each longest run, below n, that is in.
func runs(n int, in func(int) bool) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for from := 0; from < n; from++ {
			to := from
			for to < n && in(to) {
				to++
			}
			if to > from && !yield(from, to) {
				return
			}
			from = to
		}
	}
}

// walled reports whether a thin wall stands on the given side of at, which may
// lie just off the board.
func (p Panel) walled(at grid.Point, side grid.Dir) bool {
	beyond := at.Step(side)
	return p.contains(at) && p.Cell(at).Closed.Has(side) ||
		p.contains(beyond) && p.Cell(beyond).Closed.Has(side.Opposite())
}

// drawLines draws the chosen borders between cells, merged into long lines.
func (b *board) drawLines(k ink, pen float64, chosen func(grid.Point, grid.Dir) bool) {
	line := func(from, to vec) {
		back := math.Floor(pen / 2)
		from = b.corner.add(from.times(b.cell)).sub(vec{back, back})
		to = b.corner.add(to.times(b.cell)).add(vec{pen - back, pen - back})
		b.fill(k, box{from, to}.figure())
	}
	for row := range b.Height + 1 {
		for from, to := range runs(b.Width, func(col int) bool { return chosen(grid.Point{Row: row, Col: col}, grid.Up) }) {
			line(vec{float64(from), float64(row)}, vec{float64(to), float64(row)})
		}
	}
	for col := range b.Width + 1 {
		for from, to := range runs(b.Height, func(row int) bool { return chosen(grid.Point{Row: row, Col: col}, grid.Left) }) {
			line(vec{float64(col), float64(from)}, vec{float64(col), float64(to)})
		}
	}
}
