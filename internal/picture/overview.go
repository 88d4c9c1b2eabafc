package picture

import (
	"context"
	"image"
	"image/color"
	"math"
	"math/bits"

	"github.com/clew/clew/grid"
)

// drawOverview draws the board as a bitmap.
func (b *board) drawOverview(ctx context.Context) {
	cellAt := b.shown()
	b.drawBitmap(b.shrink(ctx, func(sum *colorSum, p grid.Point) {
		c := cellAt(p)
		b.addColor(sum, c)
		if c.Mark != NoMark {
			b.drawMark(b.centre(p), c)
		}
	}))
}

// shrink returns a pixel for each cell, or the mean colour of a square of cells
// where they are smaller than a pixel. It asks add for the colour of each.
func (b *board) shrink(ctx context.Context, add func(*colorSum, grid.Point)) *image.RGBA {
	per := max(1, int(math.Round(1/b.cell)))
	img := image.NewRGBA(image.Rect(0, 0, ceilDiv(b.Width, per), ceilDiv(b.Height, per)))
	sums := make([]colorSum, img.Rect.Dx())
	for row := 0; row < b.Height && ctx.Err() == nil; row++ {
		for x := range sums {
			for col := x * per; col < min((x+1)*per, b.Width); col++ {
				add(&sums[x], grid.Point{Row: row, Col: col})
			}
		}
		if (row+1)%per == 0 || row+1 == b.Height {
			for x, sum := range sums {
				img.SetRGBA(x, row/per, sum.mean())
			}
			clear(sums)
		}
	}
	return img
}

func (b *board) drawBitmap(img *image.RGBA) {
	area := image.Rectangle{Max: img.Rect.Max.Mul(max(1, int(b.cell)))}
	b.bitmaps = append(b.bitmaps, bitmap{img, area.Add(image.Pt(int(b.corner.x), int(b.corner.y))), b.Image != nil})
}

// addColor adds the colour that a cell has from afar.
func (b *board) addColor(sum *colorSum, c Cell) {
	floor := inkFloor
	switch {
	case c.Ground == Void:
		floor = inkPaper
	case b.painted(c):
		floor = inkPaint
	case c.Visit == Frontier:
		floor = inkFrontier
	case c.Cost > 1:
		floor = inkRough
	}
	wall := c.wallEighths()
	sum.add(inkWall.color(b.dark), wall)
	sum.add(floor.color(b.dark), 8-wall)
}

// wallEighths returns how much of c is wall, from 0 to 8.
func (c Cell) wallEighths() int {
	if c.Ground == Wall {
		return 8
	}
	return bits.OnesCount8(uint8(c.Closed))
}

type colorSum struct{ r, g, b, weight int }

func (s *colorSum) add(c color.RGBA, weight int) {
	s.r += int(c.R) * weight
	s.g += int(c.G) * weight
	s.b += int(c.B) * weight
	s.weight += weight
}

func (s colorSum) mean() color.RGBA {
	return color.RGBA{R: uint8(s.r / s.weight), G: uint8(s.g / s.weight), B: uint8(s.b / s.weight), A: 0xff}
}
