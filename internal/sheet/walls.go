package sheet

import (
	"math"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
)

// A wallStyle is a way to show walls with little ink.
type wallStyle int

const (
	crossed     wallStyle = iota // every cell is a square, and a wall is crossed out
	centreLines                  // a line joins the centres of neighbouring wall cells
	sideLines                    // a line runs along each closed side
	pixels                       // the walls of an image are black, as they were
)

// usualCell is the size of a cell, in millimetres, that leaves room for a pencil.
func (b *board) usualCell() float64 {
	return [...]float64{crossed: 7.5, centreLines: 3.6, sideLines: 7, pixels: 5 / float64(max(b.Corridor, 1))}[b.walls]
}

// markSpace is the width, in cells, of the largest mark that touches no wall. In an image, any size will do.
func (s wallStyle) markSpace() float64 {
	return [...]float64{crossed: 0.8, centreLines: 1.5, sideLines: 0.8, pixels: math.Inf(1)}[s]
}

func (b *board) chooseWalls() wallStyle {
	switch {
	case b.Image != nil && (b.Corridor > 1 || !b.centreLinesShowEveryWall()):
		return pixels
	case b.Style == picture.ThinWalls:
		return sideLines
	case (b.Style == picture.Blocks || b.Style == picture.Characters) && b.centreLinesShowEveryWall():
		return centreLines
	}
	return crossed
}

// centreLinesShowEveryWall is false if such lines would seem to leave a way where there is
// none: between two walls that touch only at a corner, or round the end of a wall at an open
// edge. It is false too if the cells have arrows or costs, which need their squares.
func (b *board) centreLinesShowEveryWall() bool {
	const maxDoors = 2 // a way in and a way out
	doors := 0
	for at, c := range b.cells() {
		right, below := at.Step(grid.Right), at.Step(grid.Down)
		onEdge := at.Row == 0 || at.Col == 0 || at.Row == b.Height-1 || at.Col == b.Width-1
		if onEdge && c.Ground == picture.Floor {
			doors++
		}
		chequered := b.isWall(at) == b.isWall(below.Step(grid.Right)) && b.isWall(right) == b.isWall(below) && b.isWall(at) != b.isWall(right)
		if doors > maxDoors || c.Cost > 1 || c.Arrow != 0 || chequered && b.Style != picture.Characters {
			return false
		}
	}
	return true
}

func (b *board) isWall(at grid.Point) bool {
	return at.In(b.Width, b.Height) && b.Cell(at).Ground == picture.Wall
}

func (b *board) drawWalls(cell grid.Point, c picture.Cell) {
	at := pointOf(cell)
	switch b.walls {
	case crossed:
		b.drawTile(at, c)
	case centreLines:
		if c.Ground == picture.Wall {
			b.drawCentreLines(cell)
		}
	case sideLines:
		for _, d := range grid.Dirs() {
			if c.Closed.Has(d) {
				line(&b.lines, at.move(d, 0.5, -0.5), at.move(d, 0.5, 0.5))
			}
		}
	case pixels:
		b.drawRun(cell)
	}
}

// drawCentreLines draws each whole straight line that begins at a wall cell, or a dot if the cell stands alone.
func (b *board) drawCentreLines(cell grid.Point) {
	for _, d := range []grid.Dir{grid.Right, grid.Down} {
		if !b.isWall(cell.Step(d.Opposite())) {
			line(&b.lines, pointOf(cell), pointOf(b.endOfWall(cell, d)))
		}
	}
}

// drawRun fills the run of wall pixels that begins at a cell, if one does.
func (b *board) drawRun(cell grid.Point) {
	if b.isWall(cell) && !b.isWall(cell.Step(grid.Left)) {
		left, right := pointOf(cell), pointOf(b.endOfWall(cell, grid.Right))
		line(&b.solid, left.move(grid.Left, 0.5, -0.5), left.move(grid.Left, 0.5, 0.5), right.move(grid.Right, 0.5, -0.5), right.move(grid.Right, 0.5, 0.5))
	}
}

func (b *board) endOfWall(cell grid.Point, d grid.Dir) grid.Point {
	for b.isWall(cell.Step(d)) {
		cell = cell.Step(d)
	}
	return cell
}

// drawTile draws a square, with a cross if it is a wall. A closed side is a
// bar inside the square, since it belongs to this tile and slides with it.
func (b *board) drawTile(at point, c picture.Cell) {
	const inner, outer = 0.36, 0.44 // the bar's distances from the centre
	if c.Ground == picture.Void {
		return
	}
	for _, d := range grid.Dirs() {
		corner, nextCorner := at.move(d, 0.5, -0.5), at.move(d, 0.5, 0.5)
		line(&b.fine, corner, nextCorner)
		if c.Ground == picture.Wall {
			line(&b.lines, at, corner, nextCorner)
		} else if c.Closed.Has(d) {
			line(&b.solid, at.move(d, inner, -0.5), at.move(d, outer, -0.5), at.move(d, outer, 0.5), at.move(d, inner, 0.5))
		}
	}
}
