package picture

import (
	"image"
	"strconv"

	"github.com/clew/clew/grid"
)

// Outwards from a board on a terminal lie its frame, then the ruler or the
// arrows of inlets, and then loose tiles.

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
		return digits(b.Ruler.number(b.Height-1)) + 1
	}
	return 2
}

func (b *textBoard) marginAt(side grid.Dir) int {
	margin := b.frameWidth()
	if b.Style == ThinWalls && (side == grid.Right || side == grid.Down) {
		margin++ // the last wall
	}
	ruled := b.Ruler != NoRuler && (side == grid.Up || side == grid.Left)
	pushed := b.Push != nil && (side == b.Push.From || side == b.Push.From.Opposite())
	if ruled || pushed || len(b.Inlets) > 0 {
		margin += b.depth(side)
	}
	switch {
	case pushed && (side == grid.Left || side == grid.Right):
		margin += b.pitch.X + 1
	case pushed, len(b.Inlets) > 0 && ruled:
		margin++
	}
	return margin
}

// beyond returns the place that lies n characters outside the frame at an inlet.
func (b *textBoard) beyond(in Inlet, n int) image.Point {
	return stepped(b.place(b.first(in).Step(in.From)), in.From, b.frameWidth()+n)
}

func (b *textBoard) drawMargins() {
	if b.frameWidth() > 0 {
		b.drawFrame()
	}
	if b.Ruler != NoRuler && b.Width > 0 {
		b.drawRuler()
	}
	for _, in := range b.Inlets {
		out := b.depth(in.From) - 1
		if b.Ruler != NoRuler && (in.From == grid.Up || in.From == grid.Left) {
			out++
		}
		b.set(b.beyond(in, out), nth(smallArrows, in.From.Opposite()), tonePush)
	}
	if b.Push != nil {
		b.drawLoose(b.Push.Inlet, b.Cell(b.first(b.Push.Inlet)), "goes in")
		if !b.unpushed() {
			b.drawLoose(b.Push.far(), b.Push.Fallen, "falls off")
		}
	}
	if b.Spare != nil {
		const words = "Extra tile: "
		y := len(b.sheet) + 1
		b.print(0, y, words, tonePlain)
		b.drawCell(image.Pt(len(words)+b.middle.X, y), *b.Spare, tonePush)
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
	every := roundStep(float64(digits(b.Ruler.number(b.Width-1))+1) / float64(b.pitch.X))
	for col := range b.Width {
		if n := b.Ruler.number(col); n%every == 0 && !b.arrowAt(Inlet{grid.Up, col}) {
			at := b.beyond(Inlet{grid.Up, col}, 0)
			b.print(at.X, at.Y, strconv.Itoa(n), toneFaint)
		}
	}
	for row := range b.Height {
		n := b.Ruler.number(row)
		at := b.beyond(Inlet{grid.Left, row}, digits(n))
		b.print(at.X, at.Y, strconv.Itoa(n), toneFaint)
	}
}

// arrowAt reports whether the arrow of a push stands at in, in place of a number.
func (b *textBoard) arrowAt(in Inlet) bool {
	return b.pushedAt(in) && (in == b.Push.Inlet || !b.unpushed())
}

// drawLoose draws a tile outside one end of the pushed line, and an arrow
// between the two that points the way the line slides.
func (b *textBoard) drawLoose(in Inlet, c Cell, words string) {
	depth := b.depth(in.From)
	arrow := b.beyond(in, depth-1)
	if in.From == grid.Left && b.Ruler != NoRuler {
		arrow = b.beyond(in, 0) // after the row's number
	}
	b.set(arrow, nth(smallArrows, b.Push.From.Opposite()), tonePush)
	if in.From == grid.Left || in.From == grid.Right {
		b.drawCell(b.beyond(in, depth+1+b.middle.X), c, tonePush)
		return
	}
	at := b.beyond(in, depth)
	b.drawCell(at, c, tonePush)
	x := at.X + b.middle.X + 2
	if width, _ := b.size(); x+len(words) > width && at.X-b.middle.X > len(words) {
		x = at.X - b.middle.X - len(words) - 1
	}
	b.print(x, at.Y, words, toneFaint)
}
