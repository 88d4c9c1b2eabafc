package scan

import (
	"context"
	"image"
	"math"
)

// score says how well a candidate explains its image. Only the order of scores matters.
// It is the product of how likely that way of reading is beforehand, how like a maze
// the result is, and what ends it has.
func (c candidate) score() float64 {
	const (
		solved   = 4.0 // a wrong reading seldom has two ends and a way between them
		unsolved = 1.7 // a maze with no way through is rare, but its ends count for something
		enclosed = 1.5 // an outer wall with few gaps is no accident either
		perDoubt = 0.7
	)
	ends := 1.0
	switch {
	case !c.walled && (c.lightWalls || c.mended), c.unlikely && !c.isBeyondChance():
		return 0
	case c.joined:
		ends = solved
	case c.ends != nil:
		ends = unsolved
	case c.walled && len(c.gaps) < 2:
		ends = enclosed
	}
	return c.prior * c.likeness() * ends * math.Pow(perDoubt, float64(len(c.doubts)))
}

// likeness says how like a maze a layout is, from 0 to 1. The floor of a maze is in one piece,
// its walls stand out from that floor, and it holds most of what is drawn. The last
// two vary more among true mazes, and so count for less.
func (l layout) likeness() float64 {
	const unwalled = 0.6 // open ground is in one piece whatever lies on it, which proves little
	if !l.walled {
		return unwalled * math.Sqrt(l.contrast*l.coverage)
	}
	return l.wholeness * l.wholeness * math.Sqrt(l.contrast*l.coverage)
}

// leastWhole is the share of its floor that a true maze has in one piece.
const leastWhole = 0.9

// isClear reports whether l is so like a maze that it is no accident.
func (l layout) isClear() bool {
	const leastLikeness = 0.3
	return l.likeness() >= leastLikeness && (!l.walled || l.wholeness >= leastWhole)
}

// isBeyondChance reports whether c is sure, or is a clear maze of lines with just one doubt.
func (c candidate) isBeyondChance() bool {
	return c.isSure() || c.joined && c.isClear() && len(c.doubts) == 1 && c.intricate && !c.isSolid()
}

// isSure reports whether nothing is to be gained by trying other ways to read the image.
func (c candidate) isSure() bool { return c.joined && len(c.doubts) == 0 && c.isClear() }

// choose returns the candidate with the best score, or the earliest of several. It tries them from the likeliest.
func choose(ctx context.Context, img image.Image, o Options) (candidate, error) {
	const mostPixels, leastTried = 2e8, 4 // in all candidates together, which bounds the time that a large image takes
	const leastScore = 0.6                // below this a photograph shows no maze at all
	if c, ok := readOwnPicture(img, o); ok {
		return c, nil
	}
	var best candidate
	left := max(mostPixels/areaOf(img.Bounds()), leastTried)
search:
	for p := range pages(img, o) {
		if c, ok := readRectangle(p); ok && o.Invert == nil {
			return c, nil
		}
		for d := range p.masks(img) {
			for l := range d.layouts() {
				if c := l.withEnds(); best.ink == nil || c.score() > best.score() {
					best = c
				}
				left--
				if best.isSure() && best.score() > 0 || left == 0 || ctx.Err() != nil {
					break search
				}
			}
		}
	}
	if !best.exact && best.score() < leastScore { // its ends were made by grain or clutter
		best.ends, best.joined, best.unclear = nil, false, true
	}
	return best, ctx.Err()
}
