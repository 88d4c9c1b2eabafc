package maze

import (
	"image"
	"slices"

	"github.com/clew/clew/grid"
)

// The margin of a picture is found in three steps:
//
//	 a caption          1. Small dark shapes beside the large ones are left out.
//	 ,-- ------.        2. A band is stretched around the rest, whatever its shape.
//	 |## ######|        3. The band is drawn in until it lies most on the outer
//	 |#      # |           wall, which passes the rough edge of a scan or a JPEG.
//	 |####### #|
//	 `------- -'        What is outside the band is margin. Light runs on it are gaps.

// maxRoughness is how many pixels the band may be drawn in.
const maxRoughness = 64

// closeMargin turns the margin into wall, and returns the gaps in the outer wall.
func closeMargin(g *grid.Grid) []grid.Point {
	box := mazeBounds(g)
	if box.Empty() {
		return nil
	}
	outer := hullOf(g, box)
	band, depth := tighten(g, outer, min(maxRoughness, box.Dx()/8, box.Dy()/8))
	if !band.holdsFloor(g) {
		return nil // a lone obstacle on open ground
	}
	if light, length := band.light(g); 3*light > length {
		// With no outer wall, only blank space on all four sides is a margin.
		if box.In(image.Rect(1, 1, g.Width()-1, g.Height()-1)) {
			wallOff(g, func(p grid.Point) bool { return !image.Pt(p.Col, p.Row).In(box) })
		}
		return nil
	}
	return closeOutside(g, outer, band, depth)
}

// tighten returns the band that lies most on the outer wall, and how deep it is within outer.
func tighten(g *grid.Grid, outer outline, deepest int) (band outline, depth int) {
	band = outer
	least, _ := outer.light(g)
	for d := 1; d <= deepest; d++ {
		tighter := outer.shrunk(d)
		light, length := tighter.light(g)
		if length == 0 || light > least+least/4 { // it is through the wall
			break
		}
		if light < least {
			band, depth, least = tighter, d, light
		}
	}
	return band, depth
}

// closeOutside walls off what is outside the band, which is so deep within the
// outer outline, but for the mouths of the gaps. It returns the middle of each mouth.
func closeOutside(g *grid.Grid, outer, band outline, depth int) []grid.Point {
	runs := openRuns(band.ring(g))
	if len(runs) > 2 { // a curved or slanted wall leaves slivers that lead nowhere
		inner := band.shrunk(1)
		runs = slices.DeleteFunc(runs, func(run []grid.Point) bool { return !leadsInto(g, run, inner) })
	}
	mouths := map[grid.Point]bool{}
	for _, run := range runs {
		out := band.wayOut(run[len(run)/2])
		for i := range run {
			for q := run[i].Step(out); outer.contains(q) && g.At(q) != grid.Wall && distance(q, run[i]) <= depth; q = q.Step(out) {
				mouths[q] = true
			}
			for mouths[run[i].Step(out)] {
				run[i] = run[i].Step(out)
			}
		}
	}
	wallOff(g, func(p grid.Point) bool { return !band.contains(p) && (!outer.contains(p) || !mouths[p]) })
	return middles(runs)
}

func distance(p, q grid.Point) int { return max(p.Row-q.Row, q.Row-p.Row, p.Col-q.Col, q.Col-p.Col) }

func leadsInto(g *grid.Grid, run []grid.Point, inner outline) bool {
	for _, p := range run {
		for _, d := range grid.Dirs() {
			if g.CanStep(p, d) && inner.contains(p.Step(d)) {
				return true
			}
		}
	}
	return false
}

func wallOff(g *grid.Grid, outside func(grid.Point) bool) {
	for row := range g.Height() {
		for col := range g.Width() {
			if p := (grid.Point{Row: row, Col: col}); outside(p) {
				g.Set(p, grid.Wall)
			}
		}
	}
}

// mazeBounds returns the box around the large connected shapes of wall.
func mazeBounds(g *grid.Grid) image.Rectangle {
	seen := make([]bool, g.Width()*g.Height())
	extent := func(r image.Rectangle) int { return max(r.Dx(), r.Dy()) }
	var shapes []image.Rectangle
	longest := 0
	isSmall := func(r image.Rectangle) bool { return 4*extent(r) < longest }
	for row := range g.Height() {
		for col := range g.Width() {
			if p := (grid.Point{Row: row, Col: col}); !seen[row*g.Width()+col] && g.At(p) == grid.Wall {
				shape := shapeAt(g, p, seen)
				if longest = max(longest, extent(shape)); !isSmall(shape) {
					shapes = append(shapes, shape)
				}
			}
		}
	}
	var box image.Rectangle
	for _, shape := range slices.DeleteFunc(shapes, isSmall) {
		box = box.Union(shape)
	}
	return box
}

// shapeAt marks as seen the wall that touches p, corners included, and returns the box around it.
func shapeAt(g *grid.Grid, p grid.Point, seen []bool) image.Rectangle {
	width, height := g.Width(), g.Height()
	seen[p.Row*width+p.Col] = true
	var box image.Rectangle
	for open := []grid.Point{p}; len(open) > 0; open = open[1:] {
		p := open[0]
		box = box.Union(image.Rect(p.Col, p.Row, p.Col+1, p.Row+1))
		for row := max(p.Row-1, 0); row <= min(p.Row+1, height-1); row++ {
			for col := max(p.Col-1, 0); col <= min(p.Col+1, width-1); col++ {
				if q := (grid.Point{Row: row, Col: col}); !seen[row*width+col] && g.At(q) == grid.Wall {
					seen[row*width+col] = true
					open = append(open, q)
				}
			}
		}
	}
	return box
}
