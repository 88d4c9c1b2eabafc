package scan

// The outline of a maze is found in two steps:
//
//	.-----.                .-- --.
//	|#####|`.              |## ##|          1. The convex hull of the walls is taken.
//	|#   #|  `.            |#   #|          2. Each straight piece of it is pushed in to the
//	|#   #####|`     =>    |#   #'---.         nearest wall in the half circle behind it,
//	|#       #|            |#       #|         until that half circle is empty.
//	|#########|            |#########|
//
// It then follows any shape, and crosses floor only at the narrowest part of each opening.

import (
	"image"

	"github.com/clew/clew/internal/bitmap"
)

// An outline is a closed line around some walls.
type outline struct {
	ring     *bitmap.Bitmap
	inside   *bitmap.Bitmap // with the ring
	length   int
	hullArea int
	openings []line // from wall to wall, clockwise
}

func outlineOf(walls *bitmap.Bitmap, corridor int) outline {
	o, corners := outline{ring: walls.Blank()}, walls.Hull()
	var pieces []line // a stack
	for i, corner := range corners {
		next := corners[(i+1)%len(corners)]
		o.hullArea += (corner.X*next.Y - corner.Y*next.X) / 2
		for pieces = append(pieces, line{corner, next}); len(pieces) > 0; {
			l := pieces[len(pieces)-1]
			pieces = pieces[:len(pieces)-1]
			if !l.liesIn(walls) {
				if p, ok := wallBehind(walls, l, corridor); ok {
					pieces = append(pieces, line{p, l.b}, line{l.a, p})
					continue
				}
				o.openings = append(o.openings, l)
			}
			for step := range l.steps() + 1 {
				o.ring.Set(l.at(step))
			}
			o.length += l.steps()
		}
	}
	o.inside = o.ring.Inverse().Touching(o.ring.Rim(), bitmap.BySides).Inverse()
	return o
}

func (l line) liesIn(b *bitmap.Bitmap) bool {
	for step := range l.steps() {
		if !b.Has(l.at(step)) {
			return false
		}
	}
	return true
}

// widestDoor is in corridors. A wider opening is a bay in the outline, or a wall is missing there.
const widestDoor = 6

// wallBehind returns the wall that is nearest to l, and then to its middle, in the half circle on its right.
func wallBehind(walls *bitmap.Bitmap, l line, corridor int) (image.Point, bool) {
	const doorCosine = -0.34 // an angle of 110 degrees
	steps, d := l.steps(), l.b.Sub(l.a)
	inwards := image.Pt(0, sign(d.X))
	if steps != d.X && steps != -d.X {
		inwards = image.Pt(-sign(d.Y), 0)
	}
	reach, cosine := steps, 0.0
	if steps <= widestDoor*corridor {
		// It may be a door. It must not jump the corridor behind it, nor creep into one
		// that narrows slowly, so the half circle is flattened.
		reach, cosine = min(max(corridor/2, 1), steps), doorCosine
	}
	radius := int(l.length() / 2)
	for depth := 0; depth <= min(reach, breadth(walls.Bounds())); depth++ {
		for i := range 2*radius + 2 {
			p := l.at(steps/2 + alternate(i)).Add(inwards.Mul(depth))
			if walls.Has(p) && float64(dot(p.Sub(l.a), p.Sub(l.b))) < cosine*bitmap.Distance(p, l.a)*bitmap.Distance(p, l.b) {
				return p, true
			}
		}
	}
	// The side walls of a bay are outside the half circle, and its back wall may be beyond it.
	for depth := radius; cosine == 0 && depth <= steps; depth++ {
		if p := l.at(steps / 2).Add(inwards.Mul(depth)); walls.Has(p) {
			return p, true
		}
	}
	return image.Point{}, false
}
