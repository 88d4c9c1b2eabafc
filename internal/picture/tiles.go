package picture

import "github.com/clew/clew/grid"

// Half the width of a tile and of a passage through it, in cells.
const (
	halfTile    = 31.0 / 64
	halfPassage = 13.0 / 64
)

// drawTiles draws a board of corridors as tiles that stand a little apart.
func (b *board) drawTiles() {
	whole := box{b.corner, b.corner.add(vec{float64(b.Width), float64(b.Height)}.times(b.cell))}
	b.fill(inkSeam, whole.grown(b.cell/16).figure().round(b.cell*0.16))
	for row := range b.Height {
		for col := range b.Width {
			p := grid.Point{Row: row, Col: col}
			if !b.slid(p) || b.Slide.Pending == 0 {
				b.drawVisit(b.frame(p), b.Cell(p))
			}
			switch {
			case !b.slid(p):
				b.drawTile(b.frame(p), b.Cell(p), inkTile)
			case p == b.first(b.Slide.LineEnd):
				b.drawNewTile(b.sliding(p), b.Cell(p))
			default:
				b.drawTile(b.sliding(p), b.Cell(p), inkSlid)
			}
		}
	}
}

// drawLooseTile draws a tile that has no board behind it to give it an edge.
func (b *board) drawLooseTile(f frame, c Cell, body ink) {
	const rim = halfTile + 0.04
	b.fill(inkSeam, f.rect(-rim, -rim, rim, rim).round(f.size()*0.13))
	b.drawTile(f, c, body)
}

func (b *board) drawNewTile(f frame, c Cell) {
	const rim = halfTile + 0.05
	b.fill(inkNewRim, f.rect(-rim, -rim, rim, rim).round(f.size()*0.14))
	b.drawTile(f, c, inkSlid)
}

func (b *board) drawTile(f frame, c Cell, body ink) {
	if c.Ground == Void {
		return
	}
	b.fill(body, f.rect(-halfTile, -halfTile, halfTile, halfTile).round(f.size()*0.09))
	if c.Ground == Wall {
		b.drawBricks(f)
		return
	}
	reach := func(side grid.Dir) float64 {
		if c.Closed.Has(side) {
			return halfPassage
		}
		return 0.5
	}
	passage := inkPassage
	if b.painted(c) {
		passage = inkReached
	} else if c.Visit == Frontier {
		passage = inkFrontierPassage
	}
	b.fill(passage, f.rect(-reach(grid.Left), -halfPassage, reach(grid.Right), halfPassage))
	b.fill(passage, f.rect(-halfPassage, -reach(grid.Up), halfPassage, reach(grid.Down)))
	if c.Mark != NoMark {
		b.drawMark(f.centre, c)
	} else {
		b.drawSigns(f, c)
	}
}

func (b *board) drawBricks(f frame) {
	const course, edge = 0.15, halfTile - 0.02
	for _, joint := range [...][2]vec{
		{{-edge, -course}, {edge, -course}},
		{{-edge, course}, {edge, course}},
		{{0, -edge}, {0, -course}},
		{{0, edge}, {0, course}},
		{{-0.24, -course}, {-0.24, course}},
		{{0.24, -course}, {0.24, course}},
	} {
		b.stroke(inkMortar, f.size()/32, f.figure(joint[:]...))
	}
}
