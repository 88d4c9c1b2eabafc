package scan

import (
	"image"
	"math"
	"slices"
)

// thinnerStrokes reports whether the light strokes of img are clearly thinner than
// the dark ones, or the dark than the light. It looks along short cuts, each with
// its own idea of dark, since it comes before anything is known of the paper.
func thinnerStrokes(img image.Image) (isLight, isDark bool) {
	const cuts, leastContrast = 400, 24
	at, bounds := colours(img), image.Rectangle{Max: img.Bounds().Size()}
	reach, across := max(min(bounds.Dx(), bounds.Dy())/12, 32), true
	runs := map[bool][]int{} // by whether they are light
	for middle := range samples(bounds, cuts) {
		box := image.Rect(middle.X, middle.Y-reach, middle.X+1, middle.Y+reach)
		if across = !across; across {
			box = image.Rect(middle.X-reach, middle.Y, middle.X+reach, middle.Y+1)
		}
		var cut []int
		for q := range samples(box.Intersect(bounds), 2*reach) {
			cut = append(cut, int(at(q).y))
		}
		low, high := slices.Min(cut), slices.Max(cut)
		light, start := 2*cut[0] > low+high, 0
		for i, v := range cut {
			// Noise does not take a run well past the middle.
			if share := 10 * (v - low) / max(high-low, 1); light && share >= 3 || !light && share < 7 {
				continue
			}
			for n := leastContrast; start > 0 && n <= high-low; n += n / 2 { // a strong contrast counts for more
				runs[light] = append(runs[light], i-start)
			}
			light, start = !light, i
		}
	}
	light, dark := usualRun(runs[true]), usualRun(runs[false])
	return light > 0 && 3*light < 2*dark, dark > 0 && 3*dark < 2*light
}

// widths returns how thick the walls in box are, and how wide the corridors, in pixels.
func widths(ink *bitmap, box image.Rectangle) (wall, corridor int) {
	const lines, longest = 64, 1 << 14 // enough of a sample, however long the picture is
	var walls, floors []int
	cut := func(p, step image.Point, length int) {
		for i, start := 1, 0; i < length; i++ {
			if here := ink.has(p.Add(step.Mul(i))); here != ink.has(p.Add(step.Mul(i-1))) {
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
	left := total / 4
	for _, run := range runs {
		if left -= math.Sqrt(float64(run)); left < 0 {
			return run
		}
	}
	return 0
}
