package picture

import (
	"image"

	"github.com/clew/clew/grid"
)

// Box-drawing characters, by the set of Sides that they reach.
const (
	lightLines  = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"
	heavyLines  = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"
	doubleLines = "•║║║═╝╗╣═╚╔╠═╩╦╬"
)

const allSides Sides = 0b1111

// By direction.
const (
	arrowHeads  = "▲▼◄►"
	smallArrows = "↑↓←→"
)

func nth[I ~uint8](chars string, i I) rune { return []rune(chars)[i] }

// pitches returns the columns and lines that a cell may take, the best first.
func (p Panel) pitches() []image.Point {
	switch p.Style {
	case Blocks:
		if p.Searched { // room for distances
			return []image.Point{{3, 1}, {2, 1}, {1, 1}}
		}
		return []image.Point{{2, 1}, {1, 1}}
	case Squares:
		return []image.Point{{3, 1}, {1, 1}}
	case ThinWalls:
		return []image.Point{{4, 2}, {2, 2}}
	case Corridors:
		return []image.Point{{4, 2}, {3, 1}, {1, 1}}
	}
	return []image.Point{{1, 1}}
}

// A textBoard is a panel that is being drawn on a screen.
type textBoard struct {
	screen
	Panel
	cellAt func(grid.Point) Cell
	pitch  image.Point // the columns and lines from one cell to the next
	middle image.Point // where a cell's own character stands within that
	margin [4]int      // by side
}

func newTextBoard(p Panel, pitch image.Point) *textBoard {
	b := &textBoard{Panel: p, cellAt: p.shown(), pitch: pitch, middle: image.Pt((pitch.X-1)/2, 0)}
	if p.Style == ThinWalls {
		b.middle = pitch.Div(2)
	}
	for _, side := range grid.Dirs() {
		b.margin[side] = b.marginAt(side)
	}
	return b
}

// spaced reports whether the borders of cells have characters of their own.
func (b *textBoard) spaced() bool { return b.pitch.Y == 2 }

func (b *textBoard) size() (width, height int) {
	return b.margin[grid.Left] + b.Width*b.pitch.X + b.margin[grid.Right],
		b.margin[grid.Up] + b.Height*b.pitch.Y + b.margin[grid.Down]
}

// corner returns the place of the top left character of a cell.
func (b *textBoard) corner(p grid.Point) image.Point {
	return image.Pt(b.margin[grid.Left]+p.Col*b.pitch.X, b.margin[grid.Up]+p.Row*b.pitch.Y)
}

func (b *textBoard) centre(p grid.Point) image.Point { return b.corner(p).Add(b.middle) }

// set puts a character on the screen, unless it lies above or left of it.
func (b *textBoard) set(at image.Point, char rune, t tone) {
	if at.X >= 0 && at.Y >= 0 {
		b.put(at.X, at.Y, glyph{char, t})
	}
}

func (b *textBoard) draw() screen {
	_, height := b.size()
	if b.Style == Corridors && b.spaced() {
		height-- // the last tiles have no joints
	}
	b.screen = make(screen, height)
	if b.Style == ThinWalls {
		b.drawWalls()
	}
	for row := range b.Height {
		for col := range b.Width {
			p := grid.Point{Row: row, Col: col}
			b.drawCell(b.centre(p), b.cellAt(p), b.toneOf(p))
			if b.Style == Corridors && b.spaced() {
				b.drawJoints(p)
			}
		}
	}
	if b.Searched {
		b.drawVisits()
	}
	b.drawUnits()
	b.drawMargins()
	for _, bar := range b.Bars {
		if b.spaced() {
			b.set(b.border(bar.At, bar.Side), '×', toneStop)
		} else {
			b.bracket(b.centre(bar.At), '[', ']', toneStop)
		}
	}
	for b.Panel = range b.threadParts() {
		b.drawThread()
	}
	return b.screen
}

func (b *textBoard) toneOf(p grid.Point) tone {
	switch c := b.cellAt(p); {
	case b.painted(c):
		return tonePaint
	case b.slid(p):
		return toneSlide
	case c.Cost > 1:
		return toneRough
	case c.Ground == Wall && b.Style != Blocks, b.Style == Squares && c.Arrow == 0:
		return toneFaint
	}
	return tonePlain
}

// drawCell draws c around its centre.
func (b *textBoard) drawCell(at image.Point, c Cell, t tone) {
	lines := lightLines
	if b.painted(c) {
		lines = heavyLines
	}
	middle, left, right := b.floorChar(c), ' ', ' '
	switch {
	case c.Ground == Void:
		return
	case b.Style == Characters:
		middle = c.Char
	case c.Ground == Wall && b.Style == Corridors:
		middle, left, right = '░', '░', '░'
	case c.Ground == Wall:
		middle, left, right = '█', '█', '█'
	case b.Style == Corridors:
		middle = nth(lines, allSides&^c.Closed)
		if !c.Closed.Has(grid.Left) {
			left = nth(lines, SidesOf(grid.Left, grid.Right))
		}
		if !c.Closed.Has(grid.Right) {
			right = nth(lines, SidesOf(grid.Left, grid.Right))
		}
	case c.Cost > 1:
		left, right = middle, middle
	}
	if b.middle.X > 0 && b.pitch.X > 2 {
		b.set(at.Add(image.Pt(-1, 0)), left, t)
	}
	if b.pitch.X-b.middle.X > 1 {
		b.set(at.Add(image.Pt(1, 0)), right, t)
	}
	b.set(at, middle, t)
	b.drawSign(at, c, t)
}

func (b *textBoard) floorChar(c Cell) rune {
	switch {
	case c.Cost > 1:
		return c.charOr('~')
	case b.painted(c), b.Style == Squares:
		return '·'
	}
	return ' '
}

func (c Cell) charOr(usual rune) rune {
	if c.Char != 0 {
		return c.Char
	}
	return usual
}

func (c Cell) markGlyph() glyph {
	if c.Mark == Goal {
		return glyph{c.charOr('G'), toneGoal}
	}
	return glyph{c.charOr('S'), toneStart}
}

// drawSign draws the mark or the arrow of c, if it has one.
func (b *textBoard) drawSign(at image.Point, c Cell, t tone) {
	switch {
	case c.Mark == Start && c.Arrow != 0 && b.pitch.X > 2:
		b.set(at, nth(arrowHeads, c.Arrow.dir()), toneStart)
		b.bracket(at, '(', ')', toneStart)
	case c.Mark != NoMark:
		g := c.markGlyph()
		b.set(at, g.char, g.tone)
	case c.Arrow != 0:
		b.set(at, nth(arrowHeads, c.Arrow.dir()), t)
	}
}

// bracket puts a cell between two characters, if cells are that wide.
func (b *textBoard) bracket(at image.Point, left, right rune, t tone) {
	if b.pitch.X > 2 {
		b.set(at.Add(image.Pt(-1, 0)), left, t)
		b.set(at.Add(image.Pt(1, 0)), right, t)
	}
}
