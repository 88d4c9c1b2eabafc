package picture

import "github.com/clew/clew/grid"

// A loose tile is one that lies outside the board. The tile that goes in waits
// this many tiles before its place, which leaves room for an arrow.
const waiting = 1.65

// looseTile returns the size of a loose tile: that of a cell, but never too
// small to make out.
func looseTile(cell, em float64) float64 { return max(cell, em*2.5) }

// first returns the cell next to the end of a line.
func (p Panel) first(in LineEnd) grid.Point {
	switch in.From {
	case grid.Up:
		return grid.Point{Col: in.Index}
	case grid.Down:
		return grid.Point{Row: p.Height - 1, Col: in.Index}
	case grid.Left:
		return grid.Point{Row: in.Index}
	}
	return grid.Point{Row: in.Index, Col: p.Width - 1}
}

// far returns the other end of the same line.
func (in LineEnd) far() LineEnd { return LineEnd{in.From.Opposite(), in.Index} }

// slidesAt reports whether in is an end of the line that slides.
func (p Panel) slidesAt(in LineEnd) bool {
	return p.Slide != nil && (in == p.Slide.LineEnd || in == p.Slide.far())
}

// slid reports whether at is in the line that slides.
func (p Panel) slid(at grid.Point) bool {
	return p.slidesAt(LineEnd{grid.Up, at.Col}) || p.slidesAt(LineEnd{grid.Left, at.Row})
}

// beforeSlide reports whether p has a slide that is mostly still to come.
func (p Panel) beforeSlide() bool { return p.Slide != nil && p.Slide.Pending >= 0.5 }

// shown returns the cells of p for a view that cannot show half a slide.
func (p Panel) shown() func(grid.Point) Cell {
	if !p.beforeSlide() {
		return p.Cell
	}
	return func(at grid.Point) Cell {
		if !p.slid(at) {
			return p.Cell(at)
		}
		if next := at.Step(p.Slide.From.Opposite()); p.contains(next) {
			return p.Cell(next)
		}
		return p.Slide.Out
	}
}

// edgeAt returns the point where the end of a line meets the edge of the board.
func (b *board) edgeAt(in LineEnd) vec {
	return b.centre(b.first(in)).add(heading(in.From).times(b.cell / 2))
}

// outside returns the frame of a loose tile whose centre lies the given number
// of tiles out from the end of a line.
func (b *board) outside(in LineEnd, tiles float64) frame {
	size := looseTile(b.cell, b.em)
	return upright(b.edgeAt(in).add(heading(in.From).times(size*tiles)), size)
}

// underLooseTile reports whether a slide takes the room outside the end of a line.
func (b *board) underLooseTile(in LineEnd) bool {
	if b.Slide == nil {
		return false
	}
	end := LineEnd{in.From, b.Slide.Index}
	return b.slidesAt(end) && b.edgeAt(in).sub(b.edgeAt(end)).length() < looseTile(b.cell, b.em)*0.9
}

func (b *board) pointerFrame(in LineEnd) frame {
	return b.outside(in, 0.75).facing(heading(in.From.Opposite()))
}

func (b *board) asideFrame() frame {
	f := b.outside(LineEnd{grid.Right, 0}, 1)
	f.centre.y = b.corner.y - f.size()*1.2
	return f
}

// drawMargin draws what lies around the board: pointers and loose tiles.
func (b *board) drawMargin() {
	for _, in := range b.Pointers {
		if !b.slidesAt(in) && b.cell >= minTile {
			f := b.pointerFrame(in)
			b.fill(inkPointer, f.figure(vec{-0.15, -0.24}, vec{0.2, 0}, vec{-0.15, 0.24}).round(f.size()*0.06))
		}
	}
	if b.Aside != nil {
		f := b.asideFrame()
		b.drawLooseTile(f, *b.Aside, inkSlid)
		b.labelTile(f, grid.Down, b.AsideName)
	}
	if b.Slide != nil {
		b.drawSlide()
	}
}

// drawSlide draws the tile that goes in and the one that falls off. While tiles
// slide, drawTiles has the first of them.
func (b *board) drawSlide() {
	in, pending := b.Slide.LineEnd, b.Slide.Pending
	inwards := heading(in.From.Opposite())
	if pending == 0 || pending == 1 {
		b.fill(inkPointer, arrow(b.outside(in, 0.33).facing(inwards)))
	}
	beside := grid.Down
	if in.From == grid.Up || in.From == grid.Down {
		beside = grid.Right
		if 2*in.Index >= b.Width {
			beside = grid.Left
		}
	}
	slides := b.Style == Corridors && b.cell >= minTile
	if f := b.outside(in, waiting-0.5); pending == 0 || !slides {
		b.drawNewTile(f, b.Cell(b.first(in)))
		b.labelTile(f, beside, b.Slide.InName)
	}
	switch {
	case pending == 0:
		f := b.outside(in.far(), 0.9)
		b.labelTile(f, beside, b.Slide.OutName)
		b.drawLooseTile(f.facing(polar(1, 0.22)), b.Slide.Out, inkLoose)
	case slides:
		b.drawLooseTile(b.sliding(b.first(in.far()).Step(in.From.Opposite())), b.Slide.Out, inkSlid)
	}
}

// sliding returns the frame of the tile of the line that slides that ends up at p.
// The new tile has further to come than the rest, and takes them along.
func (b *board) sliding(p grid.Point) frame {
	toCome := b.Slide.Pending * waiting
	if p != b.first(b.Slide.LineEnd) {
		toCome = min(toCome, 1)
	}
	return upright(b.centre(p).add(heading(b.Slide.From).times(toCome*b.cell)), b.cell)
}

// labelTile writes a word or two on one side of a loose tile.
func (b *board) labelTile(f frame, side grid.Dir, words string) {
	size := b.em * 0.9
	gap := size * 0.6
	if side != grid.Down {
		gap = size*0.3 + textWidth(words, size, false)/2
	}
	at := f.centre.add(heading(side).times(f.size()*0.6 + gap))
	b.labels = append(b.labels, label{text: words, at: at, size: size, ink: inkFaint})
}
