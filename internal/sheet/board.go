package sheet

import (
	"bytes"
	"fmt"
	"html"
	"iter"
	"strconv"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
)

// Sizes on paper, in millimetres.
const (
	maxWidth, maxHeight = 170, 190 // of a board, so that it fits under the rules on A4 and Letter
	wallPen, finePen    = 0.35, 0.1
	minMark             = 3.5 // across the circle round a start or goal
)

// maxSide is the most cells on a side of a board, which are then under a millimetre each.
const maxSide = 201

// A board draws a panel in black lines. A cell is one unit wide, and the
// centre of the cell at row y and column x is the point x, y.
type board struct {
	picture.Panel
	walls wallStyle
	cell  float64 // in millimetres

	lines, fine, solid, thread bytes.Buffer // the data of SVG paths
	marks                      bytes.Buffer // SVG elements
}

func newBoard(p picture.Panel) *board {
	b := &board{Panel: p}
	b.walls = b.chooseWalls()
	return b
}

func (b *board) cells() iter.Seq2[grid.Point, picture.Cell] {
	return func(yield func(grid.Point, picture.Cell) bool) {
		for i := range b.Width * b.Height {
			at := grid.Point{Row: i / b.Width, Col: i % b.Width}
			if !yield(at, b.Cell(at)) {
				return
			}
		}
	}
}

// legend explains the signs that only some boards of a kind have.
func (b *board) legend() (sentences []string) {
	hasCosts, hasArrows := false, false
	for _, c := range b.cells() {
		hasCosts, hasArrows = hasCosts || c.Cost > 1, hasArrows || c.Arrow != 0
	}
	if b.walls == crossed {
		sentences = append(sentences, "A crossed square is a wall.")
	}
	if hasCosts {
		sentences = append(sentences, "A step into a numbered square counts as that many steps.")
	}
	if hasArrows && (b.Style == picture.Blocks || b.Style == picture.ThinWalls) {
		sentences = append(sentences, "You can leave an arrow only in the direction it points.")
	}
	return sentences
}

// writeSVG draws the board at a share of its usual size, or smaller if it would be wider than space.
func (b *board) writeSVG(page *bytes.Buffer, scale, space float64) {
	left, right := 0.0, 0.0 // margins in cells, of which those above and below are as the left one
	if b.Ruler != picture.NoRuler || b.Ending == picture.Stuck {
		left = 0.8
	}
	if b.Pointers != nil || b.Slide != nil {
		left, right = 1, 0.6
	}
	width, height := float64(b.Width)+left+right, float64(b.Height)+left+right
	if b.Aside != nil {
		width += 1.4
	}
	b.cell = min(b.usualCell()*scale, space/width, maxHeight/height)
	b.draw()
	fmt.Fprintf(page, `<svg width="%.1fmm" height="%.1fmm" viewBox="%g %[3]g %g %g" fill="none" stroke="#000" stroke-width="%.3g" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle">
<path d="%s"/>
<path stroke-width="%.3g" d="%s"/>
<path fill="#000" stroke="none" d="%s"/>
<path stroke-width="%.3g" stroke-dasharray="0 %.3g" d="%s"/>
%s</svg>
`, width*b.cell, height*b.cell, -0.5-left, width, height, wallPen/b.cell, &b.lines, finePen/b.cell, &b.fine, &b.solid,
		b.dotSize(), 1.6*b.dotSize(), &b.thread, &b.marks)
}

// dotSize is the width, in cells, of the dots that show a path.
func (b *board) dotSize() float64 { return max(0.6, min(b.cell/6, 1)) / b.cell }

func (b *board) draw() {
	for at, c := range b.cells() {
		b.drawWalls(at, c)
		b.drawContents(pointOf(at), c)
	}
	if b.Aside != nil {
		at := point{float64(b.Width) + 1, 0}
		b.drawTile(at, *b.Aside)
		b.drawContents(at, *b.Aside)
		b.write(point{at.x, 0.8}, 0.3, b.AsideName)
	}
	for _, end := range b.Pointers {
		b.drawPointer(end)
	}
	if b.Slide != nil {
		b.drawPointer(b.Slide.LineEnd)
	}
	b.drawRuler()
	b.drawThread()
}

func (b *board) drawContents(at point, c picture.Cell) {
	for _, d := range grid.Dirs() {
		if c.Arrow == picture.Towards(d) {
			b.drawArrow(at, d)
		}
	}
	switch {
	case c.Mark != picture.NoMark:
		b.drawMark(at, c)
	case c.Paint > 0 && int(c.Paint) <= b.Spread && b.walls != pixels:
		line(&b.thread, at, at.move(grid.Right, 0.01, 0)) // one dot
	case c.Cost > 1:
		b.write(at, min(0.6, 1.5/float64(len(fmt.Sprint(c.Cost)))), fmt.Sprint(c.Cost))
	}
}

func (b *board) drawMark(at point, c picture.Cell) {
	size, fill := min(max(0.8, minMark/b.cell), b.walls.markSpace()), "#fff"
	letter := map[picture.Mark]rune{picture.Start: 'S', picture.Goal: 'E'}[c.Mark]
	switch {
	case c.Arrow != 0:
		letter, fill = ' ', "none"
	case c.Char != 0:
		letter = c.Char
	}
	fmt.Fprintf(&b.marks, `<circle cx="%g" cy="%g" r="%.3g" fill="%s"/>`, at.x, at.y, size/2, fill)
	b.write(at, size*0.7, string(letter))
}

// write centres text on a point.
func (b *board) write(at point, size float64, text string) {
	const font = 10 // browsers will not set tiny type, so it is set large and scaled down
	fmt.Fprintf(&b.marks, `<text transform="translate(%g %g) scale(%.3g)" y="3.6" font-size="%d" fill="#000" stroke="none">%s</text>`+"\n",
		at.x, at.y, size/font, font, html.EscapeString(text))
}

func (b *board) drawArrow(at point, d grid.Dir) {
	const size = 0.26 // from the centre to the tip
	line(&b.lines, at.move(d, -size, 0), at.move(d, size, 0))
	line(&b.lines, at.move(d, 0.2*size, -0.7*size), at.move(d, size, 0), at.move(d, 0.2*size, 0.7*size))
}

// edge returns the centre of the cell just outside one end of a row or column.
func (b *board) edge(end picture.LineEnd) point {
	i := float64(end.Index)
	return map[grid.Dir]point{
		grid.Up: {i, -1}, grid.Down: {i, float64(b.Height)}, grid.Left: {-1, i}, grid.Right: {float64(b.Width), i},
	}[end.From]
}

func (b *board) drawPointer(end picture.LineEnd) {
	at, in := b.edge(end), end.From.Opposite()
	line(&b.solid, at.move(in, 0.1, -0.2), at.move(in, 0.42, 0), at.move(in, 0.1, 0.2))
}

func (b *board) drawRuler() {
	if b.Ruler == picture.NoRuler {
		return
	}
	const size = 2.4 // in millimetres
	first, inwards := 0, 0.1
	if b.Ruler == picture.FromOne {
		first, inwards = 1, -0.15
	}
	for _, side := range []struct {
		from  grid.Dir
		count int
	}{{grid.Up, b.Width}, {grid.Left, b.Height}} {
		for i := range side.count {
			at := b.edge(picture.LineEnd{From: side.from, Index: i}).move(side.from, -inwards, 0)
			b.write(at, min(0.5, size/b.cell), strconv.Itoa(first+i))
		}
	}
}

func (b *board) drawThread() {
	var part []point
	for i, at := range b.Thread {
		if b.Wraps {
			at = at.Mod(b.Width, b.Height)
			if i > 0 && at.Sub(b.Thread[i-1].Mod(b.Width, b.Height)) != b.Thread[i].Sub(b.Thread[i-1]) {
				line(&b.thread, part...)
				part = nil
			}
		}
		part = append(part, pointOf(at))
	}
	line(&b.thread, part...)
}

// A point is a place on a board, in cells.
type point struct{ x, y float64 }

func pointOf(p grid.Point) point { return point{float64(p.Col), float64(p.Row)} }

// move returns the point that lies so far towards d, and so far to one side.
func (p point) move(d grid.Dir, forwards, sideways float64) point {
	step := pointOf(grid.Point{}.Step(d))
	return point{p.x + step.x*forwards - step.y*sideways, p.y + step.y*forwards + step.x*sideways}
}

func line(path *bytes.Buffer, points ...point) {
	command := 'M'
	for _, p := range points {
		fmt.Fprintf(path, "%c%.7g %.7g", command, p.x, p.y)
		command = 'L'
	}
}
