package fov

// The view is scanned in four quadrants, a row at a time, outwards from the viewer:
//
//	depth 3   . . . . - - .      A line from the viewer is known by its slope: its column
//	depth 2     . . . - .        divided by its depth. The slopes that are still clear
//	depth 1       . . #          form beams, and whatever blocks sight cuts its own
//	                @            slopes out of them.
//
// Every slope is one division of two exact numbers, so equal slopes are equal floats.

import (
	"math"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A quadrant is the cells that lie within 45° of one direction from the viewer.
type quadrant struct {
	grid  *grid.Grid
	from  grid.Point
	ahead grid.Dir
}

// A beam holds the slopes between low and high, but not those two.
type beam struct{ low, high float64 }

// appendBeam appends a beam, unless it holds no slope of the quadrant.
func appendBeam(beams []beam, b beam) []beam {
	if b.low < b.high && b.low < 1 && b.high > -1 {
		return append(beams, b)
	}
	return beams
}

// cut takes a shadow out of a beam. It appends the part below the shadow, and returns the part above.
func cut(beams []beam, b beam, low, high float64) ([]beam, beam) {
	return appendBeam(beams, beam{b.low, min(low, b.high)}), beam{max(high, b.low), b.high}
}

func floor(x float64) int { return int(math.Floor(x)) }

// scan adds to v what can be seen in a quadrant.
func (v *View) scan(q *quadrant, radius int, opaque func(grid.Point) bool) {
	hasThinWalls := !(*cells.Store)(q.grid).IsPlain()
	ahead, across := q.ahead.Offset(), q.ahead.TurnRight().Offset()
	v.beams = append(v.beams[:0], beam{math.Nextafter(-1, -2), math.Nextafter(1, 2)})
	beams, next, middle := v.beams, v.spare, q.from
	for depth := 1; depth <= radius && len(beams) > 0; depth++ {
		middle = middle.Add(ahead)
		if hasThinWalls {
			beams, next = q.passThinWalls(next[:0], beams, depth), beams
		}
		next = next[:0]
		d, colSquared := float64(depth), int64(radius-depth)*int64(radius+depth) // the most within the radius
		for _, b := range beams {
			for col, last := floor(b.low*d+0.5), floor(b.high*d+0.5); col <= last; col++ {
				p, c := middle.Add(grid.Cell(col*across.Row, col*across.Col)), float64(col)
				isInside, isLit := q.grid.Contains(p), b.low < c/d && c/d < b.high
				if !isInside || opaque(p) {
					low, high := (c-0.5)/d, (c+0.5)/d
					isLit = isInside && low < b.high && high > b.low
					next, b = cut(next, b, low, high)
				}
				if isLit && int64(col)*int64(col) <= colSquared {
					v.add(p)
				}
			}
			next = appendBeam(next, b)
		}
		beams, next = next, beams
	}
	v.beams, v.spare = beams, next
}

// passThinWalls appends the parts of the beams that get from the middle of the row before a depth to
// the middle of that row. Between those lie the corners of cells, at each of which four half walls may meet.
func (q *quadrant) passThinWalls(next, beams []beam, depth int) []beam {
	right := q.ahead.TurnRight()
	ahead, across, d := q.ahead.Offset(), right.Offset(), float64(depth)-0.5
	for _, b := range beams {
		for col, last := floor(b.low*d), floor(b.high*d); col <= last; col++ {
			farLeft := q.from.Add(grid.Cell(depth*ahead.Row+col*across.Row, depth*ahead.Col+col*across.Col))
			nearLeft, c := farLeft.Sub(ahead), float64(col)+0.5
			low, high := c/d, c/d
			for _, half := range [4]struct {
				isWall bool
				end    float64 // the slope of its other end
			}{
				{q.isWalled(nearLeft, q.ahead), (c - 0.5) / d},
				{q.isWalled(nearLeft.Add(across), q.ahead), (c + 0.5) / d},
				{q.isWalled(nearLeft, right), c / (d - 0.5)},
				{q.isWalled(farLeft, right), c / (d + 0.5)},
			} {
				if half.isWall {
					low, high = min(low, half.end), max(high, half.end)
				}
			}
			if low < high {
				next, b = cut(next, b, low, high)
			}
		}
		next = appendBeam(next, b)
	}
	return next
}

// isWalled reports whether there is a thin wall on a side of a cell, from either of the tiles there.
func (q *quadrant) isWalled(p grid.Point, side grid.Dir) bool {
	has := func(tile grid.Tile, side grid.Dir) bool {
		return tile != grid.Wall && !tile.CanEnter(side) && !tile.CanLeave(side)
	}
	return has(q.grid.At(p), side) || has(q.grid.At(p.Step(side)), side.Opposite())
}
