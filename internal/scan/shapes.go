package scan

import (
	"image"
	"math"
	"slices"

	"github.com/clew/clew/internal/bitmap"
)

// shapes is ink, sorted into what may be the walls of a maze and the rest.
type shapes struct {
	ink      *bitmap.Bitmap
	longest  []bitmap.Shape // at most mostShapes
	main     bitmap.Shape   // the one most like a maze
	large    []bitmap.Shape // main, and those of a like size; not letters, arrows or specks
	wall     int            // how thick a wall is
	corridor int            // how wide a corridor is
}

// mostShapes bounds the work on an image that is all small pieces.
const mostShapes = 4096

func shapesOf(ink *bitmap.Bitmap) shapes {
	const (
		leastLarge = 0.25    // of the length of the main shape
		leastLoose = 2       // corridors, for a stretch of wall that has come loose between a gap and a break
		thinnest   = 0.6     // of a wall, for such a stretch: an arrow has a thinner shaft
		beyond     = 1.0 / 3 // corridors: the farthest that it lies outside the rest
	)
	s := shapes{ink: ink, longest: longestShapes(ink)}
	s.main = s.mostLikeAMaze()
	isLarge := func(sh bitmap.Shape) bool { return ratio(extent(sh.Box), extent(s.main.Box)) >= leastLarge }
	s.large = where(s.longest, isLarge)
	s.wall, s.corridor = s.measure()
	maze := boxOf(s.overlapping()).Inset(-min(s.wall, times(beyond, s.corridor)))
	s.large = where(s.longest, func(sh bitmap.Shape) bool {
		return isLarge(sh) || extent(sh.Box) >= leastLoose*s.corridor && sh.Box.Overlaps(maze) && ratio(sh.Area, s.wall*extent(sh.Box)) >= thinnest
	})
	return s
}

// longestShapes returns at most mostShapes of ink, from the longest.
func longestShapes(ink *bitmap.Bitmap) (longest []bitmap.Shape) {
	least := 0
	trim := func() {
		slices.SortStableFunc(longest, func(a, b bitmap.Shape) int { return extent(b.Box) - extent(a.Box) })
		if len(longest) > mostShapes {
			longest, least = longest[:mostShapes], extent(longest[mostShapes].Box)
		}
	}
	for sh := range ink.Shapes(bitmap.ByCorners) {
		if extent(sh.Box) > least {
			longest = append(longest, sh)
		}
		if len(longest) == 2*mostShapes {
			trim()
		}
	}
	trim()
	return longest
}

// mostLikeAMaze returns the shape with the most strokes. A short one counts for less.
func (s shapes) mostLikeAMaze() (best bitmap.Shape) {
	const (
		fullLength = 0.25 // of the longest shape
		onThePage  = 12   // in a photograph, what runs out of the image is the table or the edge of the page
	)
	most := 0.0
	for _, sh := range s.longest {
		strokes := float64(sh.Spans+sh.Box.Dx()) * min(ratio(extent(sh.Box), extent(s.longest[0].Box)), fullLength)
		if s.isInner(sh.Box) && !isPlain(sh) {
			strokes *= onThePage
		}
		if strokes > most {
			best, most = sh, strokes
		}
	}
	return best
}

// isInner reports whether box keeps clear of the edge of the image.
func (s shapes) isInner(box image.Rectangle) bool { return box.In(s.ink.Bounds().Inset(1)) }

func (s shapes) measure() (wall, corridor int) {
	wall, corridor = widths(s.ink, boxOf(s.overlapping()))
	if corridor == 0 { // a solid obstacle
		wall, corridor = widths(s.ink, s.ink.Bounds())
	}
	return max(wall, 1), max(corridor, 1)
}

// overlapping returns the large shapes that lie in the same place as the main one, and do not surround it.
func (s shapes) overlapping() []bitmap.Shape {
	return where(s.large, func(sh bitmap.Shape) bool {
		return sh == s.main || sh.Box.Overlaps(s.main.Box) && !isPlain(sh) && (s.isInner(sh.Box) || !s.isInner(s.main.Box))
	})
}

// frameSpans is the most strokes in a row of a frame: its two sides, and some roughness.
const frameSpans = 2.5

// isPlain reports whether sh has no more strokes than a frame would.
func isPlain(sh bitmap.Shape) bool { return ratio(sh.Spans, sh.Box.Dy()) <= frameSpans }

func boxOf(list []bitmap.Shape) (box image.Rectangle) {
	for _, sh := range list {
		box = box.Union(sh.Box)
	}
	return box
}

func totalArea(list []bitmap.Shape) (area int) {
	for _, sh := range list {
		area += sh.Area
	}
	return area
}

// each returns a value for each item of a list.
func each[T, V any](list []T, value func(T) V) (values []V) {
	for _, item := range list {
		values = append(values, value(item))
	}
	return values
}

// where returns the items of a list that pass a test.
func where[T any](list []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !test(item) })
}

// withoutSpecks returns s less the dots that are too small to be a piece of wall.
func (s shapes) withoutSpecks() shapes {
	const largest, largestInNarrow, pixelsInNarrow = 1.0 / 6, 1.0 / 3, 2 // of a corridor
	size := max(times(largest, s.corridor), min(times(largestInNarrow, s.corridor), pixelsInNarrow))
	s.ink = s.ink.Only(func(sh bitmap.Shape) bool { return extent(sh.Box) > size })
	s.wall, s.corridor = s.measure()
	return s
}

// pixels returns the ink of some shapes.
func (s shapes) pixels(list []bitmap.Shape) *bitmap.Bitmap {
	if totalArea(list) == s.ink.Count() {
		return s.ink
	}
	return s.ink.Holding(bitmap.ByCorners, each(list, func(sh bitmap.Shape) image.Point { return sh.Seed })...)
}

// widths returns how thick the walls in box are, and how wide the corridors, in pixels.
func widths(ink *bitmap.Bitmap, box image.Rectangle) (wall, corridor int) {
	const lines, longest = 64, 1 << 12 // enough of a sample, however long the image is
	var walls, floors []int
	cut := func(p, step image.Point, length int) {
		for i, start := 1, 0; i < length; i++ {
			if here := ink.Has(p.Add(step.Mul(i))); here != ink.Has(p.Add(step.Mul(i-1))) {
				if !here {
					walls = append(walls, i-start)
				} else if start > 0 {
					floors = append(floors, i-start)
				}
				start = i
			}
		}
	}
	for p := range samples(box, lines) {
		cut(image.Pt(max(box.Min.X, p.X-longest), p.Y), image.Pt(1, 0), min(box.Dx(), longest))
		cut(image.Pt(p.X, max(box.Min.Y, p.Y-longest)), image.Pt(0, 1), min(box.Dy(), longest))
	}
	return usualRun(walls), usualRun(floors)
}

// usualRun returns the length of the runs that go straight across a stroke.
// Longer ones go along it, and much shorter ones only graze a rough edge.
func usualRun(runs []int) int {
	slices.Sort(runs)
	total := 0.0
	for _, run := range runs {
		total += math.Sqrt(float64(run))
	}
	const acrossShare = 0.25 // a low quantile, with each run weighed by the root of its length
	left := total * acrossShare
	for _, run := range runs {
		left -= math.Sqrt(float64(run))
		if left < 0 {
			return run
		}
	}
	return 0
}
