package picture

import (
	"image"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/grid"
)

// Outwards from a board on a terminal lie its frame, then the ruler or the
// pointers, and then loose tiles.

func digits(n int) int { return len(strconv.Itoa(n)) }

// frameWidth returns the thickness of the frame.
func (b *textBoard) frameWidth() int {
	if b.Style == Squares {
		return 1
	}
	return 0
}

// depth returns the room that a ruler or an arrow takes on one side.
func (b *textBoard) depth(side grid.Dir) int {
	switch {
	case side == grid.Up || side == grid.Down:
		return 1
	case side == grid.Left && b.Ruler != NoRuler:
		return digits(b.number(grid.Left, b.Height-1)) + 1
	}
	return 2
}

func (b *textBoard) marginAt(side grid.Dir) int {
	margin := b.frameWidth()
	if b.Style == ThinWalls && (side == grid.Right || side == grid.Down) {
		margin++ // the last wall
	}
	ruled := b.Ruler != NoRuler && (side == grid.Up || side == grid.Left)
	slides := b.Slide != nil && (side == b.Slide.From || side == b.Slide.From.Opposite())
	if ruled || slides || len(b.Pointers) > 0 {
		margin += b.depth(side)
	}
	switch {
	case slides && (side == grid.Left || side == grid.Right):
		margin += b.pitch.X + 1
	case slides, len(b.Pointers) > 0 && ruled:
		margin++
	}
	return margin
}

// beyond returns the place that lies n characters outside the frame at the end of a line.
func (b *textBoard) beyond(in LineEnd, n int) image.Point {
	return stepped(b.place(b.first(in).Step(in.From)), in.From, b.frameWidth()+n)
}

func (b *textBoard) drawMargins() {
	if b.frameWidth() > 0 {
		b.drawFrame()
	}
	if b.Ruler != NoRuler && b.Width > 0 {
		b.drawRuler()
	}
	for _, in := range b.Pointers {
		out := b.depth(in.From) - 1
		if b.Ruler != NoRuler && (in.From == grid.Up || in.From == grid.Left) {
			out++
		}
		b.set(b.beyond(in, out), nth(smallArrows, in.From.Opposite()), toneSlide)
	}
	if b.Slide != nil {
		b.drawLoose(b.Slide.LineEnd, b.Cell(b.first(b.Slide.LineEnd)), b.Slide.InName)
		if !b.beforeSlide() {
			b.drawLoose(b.Slide.far(), b.Slide.Out, b.Slide.OutName)
		}
	}
	if b.Aside != nil {
		words := capitalized(b.AsideName) + ": "
		y := len(b.screen) + 1
		b.print(0, y, words, tonePlain)
		b.drawCell(image.Pt(len(words)+b.middle.X, y), *b.Aside, toneSlide)
	}
}

func (b *textBoard) drawFrame() {
	lo := b.corner(grid.Point{}).Sub(image.Pt(1, 1))
	hi := b.corner(grid.Point{Row: b.Height, Col: b.Width})
	for x := lo.X; x < hi.X; x++ {
		b.set(image.Pt(x, lo.Y), '─', toneFaint)
		b.set(image.Pt(x, hi.Y), '─', toneFaint)
	}
	for y := lo.Y; y < hi.Y; y++ {
		b.set(image.Pt(lo.X, y), '│', toneFaint)
		b.set(image.Pt(hi.X, y), '│', toneFaint)
	}
	b.set(lo, '╭', toneFaint)
	b.set(image.Pt(hi.X, lo.Y), '╮', toneFaint)
	b.set(image.Pt(lo.X, hi.Y), '╰', toneFaint)
	b.set(hi, '╯', toneFaint)
}

func (b *textBoard) drawRuler() {
	every := roundStep(float64(digits(b.number(grid.Up, b.Width-1))+1) / float64(b.pitch.X))
	for col := range b.Width {
		if n := b.number(grid.Up, col); n%every == 0 && !b.arrowAt(LineEnd{grid.Up, col}) {
			at := b.beyond(LineEnd{grid.Up, col}, 0)
			b.print(at.X, at.Y, strconv.Itoa(n), toneFaint)
		}
	}
	for row := range b.Height {
		n := b.number(grid.Left, row)
		at := b.beyond(LineEnd{grid.Left, row}, digits(n))
		b.print(at.X, at.Y, strconv.Itoa(n), toneFaint)
	}
}

// arrowAt reports whether the arrow of a slide stands at in, in place of a number.
func (b *textBoard) arrowAt(in LineEnd) bool {
	return b.slidesAt(in) && (in == b.Slide.LineEnd || !b.beforeSlide())
}

// drawLoose draws a tile outside one end of the line that slides, and an arrow
// between the two that points the way the line slides.
func (b *textBoard) drawLoose(in LineEnd, c Cell, words string) {
	depth := b.depth(in.From)
	arrow := b.beyond(in, depth-1)
	if in.From == grid.Left && b.Ruler != NoRuler {
		arrow = b.beyond(in, 0) // after the row's number
	}
	b.set(arrow, nth(smallArrows, b.Slide.From.Opposite()), toneSlide)
	if in.From == grid.Left || in.From == grid.Right {
		b.drawCell(b.beyond(in, depth+1+b.middle.X), c, toneSlide)
		return
	}
	at := b.beyond(in, depth)
	b.drawCell(at, c, toneSlide)
	x := at.X + b.middle.X + 2
	if width, _ := b.size(); x+len(words) > width && at.X-b.middle.X > len(words) {
		x = at.X - b.middle.X - len(words) - 1
	}
	b.print(x, at.Y, words, toneFaint)
}

func capitalized(s string) string {
	_, first := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:first]) + s[first:]
}
