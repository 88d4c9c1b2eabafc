package picture

import "github.com/clew/clew/grid"

// A loose tile is one that lies outside the board. The tile that goes in waits
// this many tiles before its place, which leaves room for an arrow.
const waiting = 1.65

// looseTile returns the size of a loose tile: that of a cell, but never too
// small to make out.
func looseTile(cell, em float64) float64 { return max(cell, em*2.5) }

// first returns the cell next to an inlet.
func (p Panel) first(in Inlet) grid.Point {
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
func (in Inlet) far() Inlet { return Inlet{in.From.Opposite(), in.Index} }

// pushedAt reports whether in is an end of the pushed line.
func (p Panel) pushedAt(in Inlet) bool {
	return p.Push != nil && (in == p.Push.Inlet || in == p.Push.far())
}

// slid reports whether at is in the pushed line.
func (p Panel) slid(at grid.Point) bool {
	return p.pushedAt(Inlet{grid.Up, at.Col}) || p.pushedAt(Inlet{grid.Left, at.Row})
}

// unpushed reports whether p has a push that is mostly still to come.
func (p Panel) unpushed() bool { return p.Push != nil && p.Push.Pending >= 0.5 }

// shown returns the cells of p for a view that cannot show half a slide.
func (p Panel) shown() func(grid.Point) Cell {
	if !p.unpushed() {
		return p.Cell
	}
	return func(at grid.Point) Cell {
		if !p.slid(at) {
			return p.Cell(at)
		}
		if next := at.Step(p.Push.From.Opposite()); p.contains(next) {
			return p.Cell(next)
		}
		return p.Push.Fallen
	}
}

// mouth returns the point where an inlet meets the edge of the board.
func (b *board) mouth(in Inlet) vec {
	return b.centre(b.first(in)).add(heading(in.From).times(b.cell / 2))
}

// outside returns the frame of a loose tile whose centre lies the given number
// of tiles out from an inlet.
func (b *board) outside(in Inlet, tiles float64) frame {
	size := looseTile(b.cell, b.em)
	return upright(b.mouth(in).add(heading(in.From).times(size*tiles)), size)
}

// underLooseTile reports whether a push takes the room outside an inlet.
func (b *board) underLooseTile(in Inlet) bool {
	if b.Push == nil {
		return false
	}
	end := Inlet{in.From, b.Push.Index}
	return b.pushedAt(end) && b.mouth(in).sub(b.mouth(end)).length() < looseTile(b.cell, b.em)*0.9
}

func (b *board) inletFrame(in Inlet) frame {
	return b.outside(in, 0.75).facing(heading(in.From.Opposite()))
}

func (b *board) spareFrame() frame {
	f := b.outside(Inlet{grid.Right, 0}, 1)
	f.centre.y = b.corner.y - f.size()*1.2
	return f
}

// drawMargin draws what lies around the board: inlets and loose tiles.
func (b *board) drawMargin() {
	for _, in := range b.Inlets {
		if !b.pushedAt(in) && b.cell >= minTile {
			f := b.inletFrame(in)
			b.fill(inkPush, f.figure(vec{-0.15, -0.24}, vec{0.2, 0}, vec{-0.15, 0.24}).round(f.size()*0.06))
		}
	}
	if b.Spare != nil {
		f := b.spareFrame()
		b.drawLooseTile(f, *b.Spare, inkSlid)
		b.name(f, grid.Down, "extra tile")
	}
	if b.Push != nil {
		b.drawPush()
	}
}

// drawPush draws the tile that goes in and the one that falls off. While tiles
// slide, drawTiles has the first of them.
func (b *board) drawPush() {
	in, pending := b.Push.Inlet, b.Push.Pending
	inwards := heading(in.From.Opposite())
	if pending == 0 || pending == 1 {
		b.fill(inkPush, arrow(b.outside(in, 0.33).facing(inwards)))
	}
	beside := grid.Down
	if in.From == grid.Up || in.From == grid.Down {
		if beside = grid.Right; 2*in.Index >= b.Width {
			beside = grid.Left
		}
	}
	slides := b.Style == Corridors && b.cell >= minTile
	if f := b.outside(in, waiting-0.5); pending == 0 || !slides {
		b.drawNewTile(f, b.Cell(b.first(in)))
		b.name(f, beside, "goes in")
	}
	switch {
	case pending == 0:
		f := b.outside(in.far(), 0.9)
		b.name(f, beside, "falls off")
		b.drawLooseTile(f.facing(polar(1, 0.22)), b.Push.Fallen, inkLoose)
	case slides:
		b.drawLooseTile(b.sliding(b.first(in.far()).Step(in.From.Opposite())), b.Push.Fallen, inkSlid)
	}
}

// sliding returns the frame of the tile of the pushed line that ends up at p.
// The new tile has further to come than the rest, and takes them along.
func (b *board) sliding(p grid.Point) frame {
	toCome := b.Push.Pending * waiting
	if p != b.first(b.Push.Inlet) {
		toCome = min(toCome, 1)
	}
	return upright(b.centre(p).add(heading(b.Push.From).times(toCome*b.cell)), b.cell)
}

// name writes a word or two on one side of a loose tile.
func (b *board) name(f frame, side grid.Dir, words string) {
	size := b.em * 0.9
	gap := size * 0.6
	if side != grid.Down {
		gap = size*0.3 + textWidth(words, size, false)/2
	}
	at := f.centre.add(heading(side).times(f.size()*0.6 + gap))
	b.labels = append(b.labels, label{text: words, at: at, size: size, ink: inkFaint})
}
