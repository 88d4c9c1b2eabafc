package picture

import (
	"context"
	"image"
	"image/color"

	"github.com/clew/clew/grid"
)

// A photo is the Image of a panel at the size at which it is drawn, with the
// marks on it. Every frame of an animation has the same.
type photo struct {
	image *image.RGBA
	marks []grid.Point
}

// drawPhoto draws the Image of the board. It fills in known if that is empty.
func (b *board) drawPhoto(ctx context.Context, known *photo) {
	if known.image == nil {
		corner := b.Image.Bounds().Min
		at := func(x, y int) color.RGBA64 { return color.RGBA64Model.Convert(b.Image.At(x, y)).(color.RGBA64) }
		if direct, ok := b.Image.(image.RGBA64Image); ok { // spares an allocation a pixel
			at = direct.RGBA64At
		}
		known.image = b.shrink(ctx, func(sum *colorSum, p grid.Point) {
			sum.add(overWhite(at(corner.X+p.Col, corner.Y+p.Row)), 1)
			if b.Cell(p).Mark != NoMark {
				known.marks = append(known.marks, p)
			}
		})
	}
	b.drawBitmap(known.image)
	for _, p := range known.marks {
		b.drawMark(b.centre(p), b.Cell(p))
	}
}

func overWhite(c color.RGBA64) color.RGBA {
	white := 0xffff - c.A
	return color.RGBA{R: uint8((c.R + white) >> 8), G: uint8((c.G + white) >> 8), B: uint8((c.B + white) >> 8), A: 0xff}
}

// isGrainy reports whether img has many colours, and a pixel often differs from the next.
func isGrainy(img *image.RGBA) bool {
	const every, fewColours = 97, 12
	colours, balance := map[[4]uint8]bool{}, 0
	for i := 0; i+8 <= img.Rect.Dy()*img.Stride; i += 4 * every {
		pixel := [4]uint8(img.Pix[i:])
		colours[pixel] = true
		if pixel == [4]uint8(img.Pix[i+4:]) {
			balance--
		} else {
			balance += 2
		}
	}
	return balance > 0 && len(colours) > fewColours
}

// corridor returns the width of a corridor as drawn, or 0 unless it is several cells.
func (b *board) corridor() float64 {
	if b.Corridor < 3 {
		return 0
	}
	return float64(b.Corridor) * b.cell
}
