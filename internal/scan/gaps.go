package scan

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/bitmap"
)

// A gap is an opening in the outer wall.
type gap struct {
	line                // across it, from wall to wall
	middle image.Point  // on the floor
	floor  bitmap.Shape // that it leads to
}

func (g gap) width() int { return int(g.length()) - 1 }

func totalWidth(gaps []gap) (total int) {
	for _, g := range gaps {
		total += g.width()
	}
	return total
}

func middlesOf(gaps []gap) []image.Point {
	return each(gaps, func(g gap) image.Point { return g.middle })
}

func widestFirst(gaps []gap) []gap {
	return slices.SortedFunc(slices.Values(gaps), func(g, h gap) int { return cmp.Compare(h.width(), g.width()) })
}

func inReadingOrder(gaps []gap) []gap {
	return slices.SortedFunc(slices.Values(gaps), func(g, h gap) int { return bitmap.ReadingOrder(g.middle, h.middle) })
}

// findGaps returns the openings that lead somewhere, clockwise, and the largest piece of the floor.
func findGaps(openings []line, floor, outside *bitmap.Bitmap, corridor int) (gaps []gap, largest bitmap.Shape) {
	const roughness, deepestPocket = 1.0 / 16, 1.5 // of a corridor, in the edge of a wall; and times the width of a gap
	const leastOfLargest = 0.5                     // a piece of floor that is so large is no pocket, however wide its gap
	for _, l := range openings {
		if middle, ok := middleOf(l, floor, outside); ok && ratio(l.steps(), corridor) > roughness && len(gaps) < mostShapes {
			gaps = append(gaps, gap{line: l, middle: middle})
		}
	}
	floors, largest := floor.ShapesAt(bitmap.BySides, middlesOf(gaps))
	for i := range gaps {
		gaps[i].floor = floors[i]
	}
	return where(gaps, func(g gap) bool {
		width := max(g.width(), corridor)
		return ratio(g.floor.Area, width*width) > deepestPocket || g.floor.Area >= times(leastOfLargest, largest.Area)
	}), largest
}

// middleOf returns the floor that is nearest to the middle of an opening, and on it.
func middleOf(l line, floor, outside *bitmap.Bitmap) (image.Point, bool) {
	const short = 8 // such an opening may only cut behind a thin wall, and not touch the outside
	for i := range l.steps() - 1 {
		p := l.at((l.steps()+1)/2 - alternate(i))
		opens := func(d grid.Dir) bool {
			next := grid.PointOf(p).Step(d).Image()
			return outside.Has(next) || !next.In(floor.Bounds())
		}
		if sides := grid.Dirs(); floor.Has(p) && (l.steps() > short || slices.ContainsFunc(sides[:], opens)) {
			return p, true
		}
	}
	return image.Point{}, false
}

const mostGaps = 64 // more are not worth sorting out

// withDoorsOnly returns l with those of its gaps that were meant as ways in and out.
func (l layout) withDoorsOnly() layout {
	const (
		bulk        = 0.5  // of the floor
		widestCrack = 0.5  // of a door
		plainCrack  = 0.25 // of a corridor: a narrower one needs no warning
	)
	if len(l.gaps) > mostGaps {
		return l
	}
	if rest, sides := l.withoutOpenSides(); len(rest) == 2 && sides != "" {
		l.gaps, l.walled = rest, true
		l.origin = l.doubted(DoubtEnds.warningf("the %s side of the maze has no wall, and was taken to be closed", sides))
	}
	l.gaps = l.withHalvesJoined()
	// A deep notch in the outline leads nowhere, and nor does a false door.
	if leading := where(l.gaps, func(g gap) bool { return g.floor == l.largest }); len(leading) >= 2 && l.wholeness > bulk {
		l.gaps = leading
	}
	if sorted := widestFirst(l.gaps); len(sorted) > 2 {
		door := min(sorted[1].width(), l.corridor)
		l.gaps = where(sorted, func(g gap) bool { return ratio(g.width(), door) >= widestCrack })
		if cracks := sorted[len(l.gaps):]; len(cracks) > 0 && ratio(cracks[0].width(), l.corridor) > plainCrack {
			l.origin = l.doubted(DoubtEnds.warningf("the opening at %v is narrow, and was taken for a crack in the outer wall", grid.PointOf(cracks[0].middle)))
		}
	}
	l.gaps = inReadingOrder(l.gaps)
	return l
}

// areHalves reports whether g and the next gap clockwise have only a post or an arrow between them.
func (l layout) areHalves(g, next gap) bool {
	const widestPost, longestPost, widestDoorway = 1.25, 3, 2 // times the width of a half
	width := max(g.width(), next.width())
	if g.floor != next.floor || !isNear(g.b, next.a, times(widestPost, max(width, min(l.corridor, widestDoorway*width)))) {
		return false
	}
	doorway := image.Rectangle{g.a, next.b}.Canon().Inset(-longestPost*width - 1)
	return l.floor.Blank().SetBox(doorway).Intersect(l.floor).Joins(g.middle, next.middle)
}

// withHalvesJoined returns the gaps with each doorway as one.
// In an image that is taken as it is, the only two gaps may be just what they seem.
func (l layout) withHalvesJoined() []gap {
	gaps := slices.Clone(l.gaps)
	for i := 0; i < len(gaps) && len(gaps) > 1 && (len(gaps) > 2 || !l.settled); {
		j := (i + 1) % len(gaps)
		if !l.areHalves(gaps[i], gaps[j]) {
			i++
			continue
		}
		gaps[i].b = gaps[j].b
		gaps = slices.Delete(gaps, j, j+1)
	}
	return gaps
}

// withoutOpenSides returns the gaps less those along the sides that have no wall, and the names of those sides.
func (l layout) withoutOpenSides() ([]gap, string) {
	const leastGaps, leastOpen = 3, 1.0 / 3
	rest, sideNames := l.gaps, []string{"top", "right", "bottom", "left"}
	var names []string
	for i, side := range sidesOf(l.box) {
		holds := func(g gap) bool { return g.middle.In(image.Rectangle{side.a, side.b}.Canon().Inset(-l.wall)) }
		if along := where(rest, holds); len(along) >= leastGaps && ratio(totalWidth(along), side.steps()) > leastOpen {
			rest, names = slices.DeleteFunc(slices.Clone(rest), holds), append(names, sideNames[i])
		}
	}
	return rest, strings.Join(names, " and ")
}
