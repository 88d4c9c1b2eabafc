package picture

import (
	"image"

	"github.com/clew/clew/grid"
)

// border returns the middle of one side of a cell, on a spaced board.
func (b *textBoard) border(p grid.Point, side grid.Dir) image.Point {
	return b.centre(p).Add(b.centre(p.Step(side))).Div(2)
}

// drawJoints joins the corridors of a tile to those that face them. Where
// none does, the border stays blank, so the gap shows.
func (b *textBoard) drawJoints(p grid.Point) {
	c := b.cellAt(p)
	for _, side := range [...]grid.Dir{grid.Down, grid.Right} {
		beyond := p.Step(side)
		if !c.opens(side) || !b.contains(beyond) || !b.cellAt(beyond).opens(side.Opposite()) {
			continue
		}
		lines, t := lightLines, tonePlain
		if b.toneOf(p) == b.toneOf(beyond) {
			t = b.toneOf(p)
		}
		if t == tonePaint {
			lines = heavyLines
		}
		b.set(b.border(p, side), nth(lines, SidesOf(side, side.Opposite())), t)
	}
}

func (c Cell) opens(side grid.Dir) bool { return c.Ground == Floor && !c.Closed.Has(side) }

// drawWalls draws the thin walls, and the posts where they meet.
func (b *textBoard) drawWalls() {
	for row := range b.Height + 1 {
		for col := range b.Width + 1 {
			p, diagonal := grid.Point{Row: row, Col: col}, grid.Point{Row: row - 1, Col: col - 1}
			at := b.corner(p)
			var post Sides
			if b.walled(diagonal, grid.Right) {
				post |= SidesOf(grid.Up)
			}
			if b.walled(diagonal, grid.Down) {
				post |= SidesOf(grid.Left)
			}
			if b.walled(p, grid.Left) {
				post |= SidesOf(grid.Down)
				b.set(at.Add(image.Pt(0, 1)), '│', tonePlain)
			}
			if b.walled(p, grid.Up) {
				post |= SidesOf(grid.Right)
				for x := 1; x < b.pitch.X; x++ {
					b.set(at.Add(image.Pt(x, 0)), '─', tonePlain)
				}
			}
			b.set(at, nth(lightLines, post), tonePlain)
		}
	}
}
