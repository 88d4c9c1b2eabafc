package picture

import (
	"image"
	"math"
)

// drawSigns draws what a cell without a mark has to say.
func (b *board) drawSigns(f frame, c Cell) {
	switch {
	case c.Ground != Floor:
	case c.Arrow != 0:
		b.fill(inkArrow, arrow(f.facing(heading(c.Arrow.dir()).times(0.85))))
	case c.Visit != Unseen && b.cell >= minNumbered: // its distance stands there
	case c.Cost > 1:
		for _, y := range [...]float64{-0.16, 0.16} {
			wave := f.figure(vec{-0.3, y + 0.05}, vec{-0.12, y - 0.08}, vec{0.12, y + 0.08}, vec{0.3, y - 0.05})
			b.stroke(inkWave, b.cell/16, wave.bend(b.cell/8))
		}
	case b.painted(c):
		b.disc(inkDot, f.centre, max(1, b.cell*0.075))
	}
}

// arrow returns an arrow that points right.
func arrow(f frame) figure {
	return f.figure(
		vec{-0.26, -0.055}, vec{0.01, -0.055}, vec{0.01, -0.19}, vec{0.29, 0},
		vec{0.01, 0.19}, vec{0.01, 0.055}, vec{-0.26, 0.055})
}

func (b *board) drawMark(at vec, c Cell) {
	size := b.markSize()
	if size > b.cell {
		spot := image.Pt(int(2*at.x/size), int(2*at.y/size))
		if b.marked[spot] == c.Mark {
			return
		}
		if b.marked == nil {
			b.marked = map[image.Point]Mark{}
		}
		b.marked[spot] = c.Mark
	}
	if c.Mark == Goal {
		b.drawGem(upright(at, size))
	} else {
		b.drawStart(upright(at, size), c)
	}
}

// drawStart draws a disc with a pawn, a star, or the arrow that it stands on.
func (b *board) drawStart(f frame, c Cell) {
	b.disc(inkHalo, f.centre, f.size()*0.41)
	b.disc(inkStart, f.centre, f.size()*0.36)
	switch {
	case c.Arrow != 0:
		b.fill(inkPawn, arrow(f.facing(heading(c.Arrow.dir()).times(0.85))))
	case c.Mark == Source:
		b.fill(inkPawn, star(f))
	default:
		b.disc(inkPawn, f.at(vec{0, -0.155}), f.size()*0.09)
		b.stroke(inkPawn, f.size()*0.045, f.figure(vec{-0.085, -0.05}, vec{0.085, -0.05}))
		b.fill(inkPawn, f.figure(vec{-0.04, -0.09}, vec{0.04, -0.09}, vec{0.06, 0.07}, vec{0.11, 0.17}, vec{-0.11, 0.17}, vec{-0.06, 0.07}))
		b.stroke(inkPawn, f.size()*0.07, f.figure(vec{-0.125, 0.19}, vec{0.125, 0.19}))
	}
}

func star(f frame) figure {
	var points figure
	for i := range 5 {
		angle := 2*math.Pi*float64(i)/5 - math.Pi/2
		points = append(points, f.at(polar(0.28, angle)), f.at(polar(0.12, angle+math.Pi/5)))
	}
	return points
}

// drawArrowOnThread draws an arrow that the thread runs through.
func (b *board) drawArrowOnThread(f frame, a Arrow) {
	b.disc(inkArrowOnThread, f.centre, f.size()*0.28)
	b.fill(inkPawn, arrow(f.facing(heading(a.dir()).times(0.7))))
}

func (b *board) drawGem(f frame) {
	const top, belt, tip = -0.24, -0.07, 0.33
	outline := f.figure(vec{-0.19, top}, vec{0.19, top}, vec{0.34, belt}, vec{0, tip}, vec{-0.34, belt}, vec{-0.19, top})
	b.stroke(inkHalo, f.size()*0.17, outline)
	b.stroke(inkGoalRim, f.size()*0.08, outline)
	b.fill(inkGoal, outline)
	pen := f.size() * 0.022
	b.stroke(inkFacet, pen, f.figure(vec{-0.34, belt}, vec{0.34, belt}))
	b.stroke(inkFacet, pen, f.figure(vec{-0.19, top}, vec{-0.12, belt}, vec{0, top}, vec{0.12, belt}, vec{0.19, top}))
	b.stroke(inkFacet, pen, f.figure(vec{-0.12, belt}, vec{0, tip}, vec{0.12, belt}))
}

// drawBar draws a barrier across the right side of f.
func (b *board) drawBar(f frame) {
	bar := f.figure(vec{0.5, -0.21}, vec{0.5, 0.21})
	b.stroke(inkHalo, b.cell*0.18, bar)
	b.stroke(inkBar, b.cell*0.12, bar)
}

// drawEnding draws how the thread ends, on its end or beside what stands there.
func (b *board) drawEnding(at vec) {
	f := upright(at, b.markSize())
	if b.Ending == Walking && len(b.Thread) > 1 {
		b.disc(inkBadgeRim, at, f.size()*0.27)
		b.disc(inkWalker, at, f.size()*0.22)
	}
	if b.Ending != Stuck && b.Ending != Looped {
		return
	}
	if last := b.Thread[len(b.Thread)-1]; b.contains(last) {
		if c := b.Cell(last); c.Mark != NoMark || c.Arrow != 0 {
			f = upright(f.at(vec{0.42, -0.42}), f.size()*0.9)
		}
	}
	b.disc(inkBadgeRim, f.centre, f.size()*0.34)
	b.disc(inkBadge, f.centre, f.size()*0.29)
	if b.Ending == Looped {
		b.drawLoopSign(f)
		return
	}
	const arm = 0.11
	b.stroke(inkSign, f.size()*0.075, f.figure(vec{-arm, -arm}, vec{arm, arm}))
	b.stroke(inkSign, f.size()*0.075, f.figure(vec{-arm, arm}, vec{arm, -arm}))
}

// drawLoopSign draws an arrow that chases its tail.
func (b *board) drawLoopSign(f frame) {
	const radius, pieces = 0.15, 16
	var ring figure
	for i := range pieces + 1 {
		ring = append(ring, f.at(polar(radius, 1.5*math.Pi*float64(i)/pieces)))
	}
	b.stroke(inkSign, f.size()*0.06, ring)
	b.fill(inkSign, f.figure(vec{-0.01, -radius - 0.09}, vec{0.13, -radius + 0.02}, vec{-0.03, -radius + 0.11}))
}
