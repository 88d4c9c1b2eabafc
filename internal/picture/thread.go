package picture

import (
	"math"

	"github.com/clew/clew/grid"
)

// mostRounded is the most corners that a thread may have and still be drawn with curves.
const mostRounded = 1 << 12

func (b *board) drawThread() {
	if len(b.Thread) == 0 {
		return
	}
	if b.corridor() > 0 {
		b.drawWideThread()
		return
	}
	line := b.threadLine()
	if b.detailed() && len(line) <= mostRounded {
		line = line.bend(b.cell * 0.4)
	}
	// The smaller the cells, the more of one the thread takes.
	b.strokeThread(line, max(b.cell*0.2, min(b.cell*0.8, b.em*0.3)))
	for _, p := range b.Thread {
		if !b.detailed() || !b.contains(p) {
			continue
		}
		if c := b.Cell(p); c.Arrow != 0 && c.Mark == NoMark {
			b.drawArrowOnThread(b.frame(p), c.Arrow)
		}
	}
	b.drawEnding(line[len(line)-1])
}

// strokeThread draws a line with a pen that fits its corridor. If that is too thin
// to find in the whole picture, the line is highlighted.
func (b *board) strokeThread(line figure, pen float64) {
	// No wall is drawn where a pixel holds several cells, so a very long line may be shortened there.
	const mostCorners = 1 << 17
	if b.cell < 1 && len(line) > mostCorners {
		line, pen = line.spaced(1), 1
	}
	if pen < b.em/8 {
		b.stroke(inkHighlight, b.em/4, line.spaced(b.em/8))
	}
	if max(b.cell, b.corridor()) < minDetail { // the marks are enlarged, and would hide it
		b.stroke(inkThreadOnTop, pen, line)
	} else {
		b.stroke(inkThread, pen, line)
	}
}

// threadLine returns the corners of the thread. One that leaves or enters the board does so at its edge.
func (b *board) threadLine() figure {
	line := figure{b.centre(b.Thread[0])}
	if !b.contains(b.Thread[0]) {
		line[0] = line[0].add(b.centre(b.Thread[1])).times(0.5)
	}
	for i := 1; i < len(b.Thread); i++ {
		before, p := b.Thread[i-1], b.Thread[i]
		at := b.centre(p)
		if !b.contains(p) {
			at = at.add(b.centre(before)).times(0.5)
		}
		straightOn := grid.Point{Row: 2*p.Row - before.Row, Col: 2*p.Col - before.Col}
		if i+1 == len(b.Thread) || b.Thread[i+1] != straightOn {
			line = append(line, at)
		}
	}
	return line
}

// drawWideThread draws a thread as a pen would, in a corridor that is many cells wide.
func (b *board) drawWideThread() {
	corridor := b.corridor()
	line := b.threadLine().simplified(max(corridor/9, b.cell*0.75), b.isClear)
	if len(line) <= mostRounded {
		line = b.bendClear(line, corridor*0.4)
	}
	b.strokeThread(line, min(corridor*0.35, b.em*0.6))
	b.drawEnding(line[len(line)-1])
}

// bendClear is [figure.bend], but leaves a corner sharp if its curve would cut a wall.
func (b *board) bendClear(line figure, radius float64) figure {
	bent := figure{line[0]}
	for i := 1; i < len(line)-1; i++ {
		curve := appendCorner(nil, line[i-1], line[i], line[i+1], radius)
		for j := 1; j < len(curve); j++ {
			if !b.isClear(curve[j-1], curve[j]) {
				curve = line[i : i+1]
			}
		}
		bent = append(bent, curve...)
	}
	return append(bent, line[len(line)-1])
}

// isClear reports whether the straight line between two places keeps off the walls.
func (b *board) isClear(from, to vec) bool {
	const stride = 0.25 // of a cell, between the places that are tried; each must be half as far from a wall
	from, to = from.sub(b.corner).times(1/b.cell), to.sub(b.corner).times(1/b.cell)
	steps := math.Ceil(to.sub(from).length()/stride) + 1
	for i := 0.0; i <= steps; i++ {
		at := from.add(to.sub(from).times(i / steps))
		for _, v := range (box{at, at}).grown(stride / 2).figure() {
			p := grid.Point{Row: int(v.y), Col: int(v.x)}
			if b.contains(p) && b.Cell(p).Ground == Wall {
				return false
			}
		}
	}
	return true
}

// spaced returns f without the points that are nearer than gap to the one before.
func (f figure) spaced(gap float64) figure {
	kept := figure{f[0]}
	for _, v := range f {
		if v.sub(kept[len(kept)-1]).length() >= gap {
			kept = append(kept, v)
		}
	}
	return append(kept, f[len(f)-1])
}

// simplified returns f with fewer points, none of it moved by more than the tolerance
// (Douglas and Peucker). It takes only the short cuts that are clear.
// A long figure is taken in pieces, which keeps the work linear.
func (f figure) simplified(tolerance float64, isClear func(from, to vec) bool) figure {
	const longest = 1 << 12
	first, last := f[0], f[len(f)-1]
	along, cut, farthest := last.sub(first), len(f)/2, tolerance
	for i := 1; i < len(f)-1 && len(f) <= longest; i++ {
		off := f[i].sub(first)
		share := min(max((off.x*along.x+off.y*along.y)/max(along.x*along.x+along.y*along.y, 1e-9), 0), 1)
		if d := off.sub(along.times(share)).length(); d > farthest {
			cut, farthest = i, d
		}
	}
	if len(f) <= 2 || len(f) <= longest && farthest == tolerance && isClear(first, last) {
		return figure{first, last}
	}
	return append(f[:cut+1].simplified(tolerance, isClear), f[cut:].simplified(tolerance, isClear)[1:]...)
}
