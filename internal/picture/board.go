package picture

import (
	"context"
	"image"
	"strconv"

	"github.com/clew/clew/grid"
)

// A board is a panel that is being drawn.
type board struct {
	*drawing
	Panel
	corner   vec
	cell, em float64
	marked   map[image.Point]Mark // keeps marks on tiny cells from piling up
}

// Below these cell sizes, in pixels, the finer parts of a board are left out.
const (
	minDetail = 8  // arrows, dots, waves and rules
	minTile   = 18 // corridors as tiles that stand apart, and slide
)

// rulerSize is the size of a ruler's numbers, as a share of ordinary text.
const rulerSize = 0.8

// draw may leave the board unfinished once ctx has ended.
func (b *board) draw(ctx context.Context, known *photo) {
	switch {
	case b.Width == 0 || b.Height == 0:
		return
	case b.Image != nil:
		b.drawPhoto(ctx, known)
	case b.coarse(b.cell):
		b.drawOverview(ctx)
	case b.Style == Corridors && b.cell >= minTile:
		b.drawTiles()
	default:
		b.drawGround()
		b.drawContents()
	}
	b.drawRuler()
	b.drawMargin()
	for b.Panel = range b.threadParts() {
		b.drawThread()
	}
	b.drawUnits()
	for _, bar := range b.Bars {
		b.drawBar(b.frame(bar.At).facing(heading(bar.Side)))
	}
}

func (p Panel) drawnInLines() bool { return p.Style == ThinWalls || p.Style == Corridors }

// coarse reports whether p is drawn as a bitmap at the given cell size, either
// because shapes would not show or because they would be too many.
func (p Panel) coarse(cell float64) bool {
	const maxBlockCells = 1 << 20
	switch p.Style {
	case Corridors:
		return cell < 6
	case ThinWalls:
		return cell < 2
	}
	return cell < 2 || p.Width*p.Height > maxBlockCells
}

func (p Panel) contains(at grid.Point) bool {
	return at.In(p.Width, p.Height)
}

func (p Panel) painted(c Cell) bool {
	return c.Paint > 0 && int(c.Paint) <= p.Spread || c.Visit >= Visiting
}

func (b *board) centre(p grid.Point) vec {
	return b.corner.add(vec{float64(p.Col) + 0.5, float64(p.Row) + 0.5}.times(b.cell))
}

func (b *board) frame(p grid.Point) frame { return upright(b.centre(p), b.cell) }

// detailed reports whether arrows and the textures of paint and rough ground show.
func (b *board) detailed() bool { return b.cell >= minDetail }

// drawContents draws what stands on the ground of each cell.
func (b *board) drawContents() {
	// Textures only repeat what colours say, so a large board can spare them.
	const maxTexturedCells = 1 << 15
	textured := b.Width*b.Height <= maxTexturedCells
	cellAt := b.shown()
	for row := range b.Height {
		for col := range b.Width {
			p := grid.Point{Row: row, Col: col}
			c := cellAt(p)
			if c.Mark != NoMark {
				b.drawMark(b.centre(p), c)
			} else if b.detailed() && (textured || c.Arrow != 0) {
				b.drawSigns(b.frame(p), c)
			}
			if b.detailed() {
				b.drawVisit(b.frame(p), c)
			}
		}
	}
}

// drawRuler numbers every row and column, or as many as there is room for.
func (b *board) drawRuler() {
	if b.Ruler == NoRuler {
		return
	}
	size := b.em * rulerSize
	widest := textWidth(strconv.Itoa(max(b.origin.Col+b.Width, b.origin.Row+b.Height)), size, false)
	every := roundStep(max(widest+size*0.4, size*1.2) / b.cell)
	number := func(side grid.Dir, count int, gap float64) {
		for i := range count {
			if n := b.number(side, i); n%every == 0 && !b.underLooseTile(LineEnd{side, i}) {
				at := b.edgeAt(LineEnd{side, i}).add(heading(side).times(gap))
				b.labels = append(b.labels, label{text: strconv.Itoa(n), at: at, size: size, ink: inkFaint})
			}
		}
	}
	number(grid.Up, b.Width, size*0.9+b.cell/16)
	number(grid.Left, b.Height, size*0.5+b.cell/16+textWidth(strconv.Itoa(b.origin.Row+b.Height), size, false)/2)
}

// roundStep returns the first of 1, 2, 5, 10, 20, 50... that is at least n.
func roundStep(n float64) int {
	for power := 1; ; power *= 10 {
		for _, step := range [...]int{power, 2 * power, 5 * power} {
			if float64(step) >= n {
				return step
			}
		}
	}
}

// markSize returns the size at which marks are drawn: that of a cell or a corridor, but
// never too small to find.
func (b *board) markSize() float64 {
	if corridor := b.corridor(); corridor >= minDetail {
		return min(corridor, b.em*3)
	}
	if !b.detailed() {
		return b.em * 1.8
	}
	if b.Thread == nil { // whoever is to solve it must see the walls beside a mark
		return b.cell
	}
	return max(b.cell, b.em*1.2)
}
