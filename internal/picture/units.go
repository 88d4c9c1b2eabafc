package picture

import "github.com/clew/clew/grid"

// A Unit is one member of a crowd.
type Unit struct {
	Trail []grid.Point // the cells that it has come by, ending with the one it stands on
	Goal  grid.Point
}

func (u Unit) at() grid.Point { return u.Trail[len(u.Trail)-1] }

// drawUnits draws a unit on its way as a disc and its goal as a dot. One that has arrived is a square.
func (b *board) drawUnits() {
	const smallest = 1.5 // pixels of radius that can still be seen
	radius := max(0.4*b.cell, smallest)
	for _, u := range b.Units {
		var trail figure
		for _, p := range u.Trail {
			trail = append(trail, b.centre(p))
		}
		b.stroke(inkHighlight, radius/3, trail)
		if centre := b.centre(u.at()); u.at() == u.Goal {
			b.fill(inkStart, box{centre, centre}.grown(0.9*radius).figure())
		} else {
			b.disc(inkDot, b.centre(u.Goal), radius/3)
			b.disc(inkWalker, centre, radius)
		}
	}
}

func (b *textBoard) drawUnits() {
	for _, u := range b.Units {
		b.set(b.centre(u.Goal), '·', toneGoal)
	}
	for _, u := range b.Units {
		char := '●'
		if u.at() == u.Goal {
			char = '■'
		}
		b.set(b.centre(u.at()), char, toneStart)
	}
}
