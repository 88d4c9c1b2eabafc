package format

import (
	"slices"

	"github.com/clew/clew/grid"
)

// A rim is the outer sides of a grid, numbered clockwise from the top left.
type rim struct{ *grid.Grid }

func (r rim) length() int { return 2 * (r.Width() + r.Height()) }

// side returns the cell that has side i, and which of its sides that is.
func (r rim) side(i int) (grid.Point, grid.Dir) {
	w, h := r.Width(), r.Height()
	i %= r.length()
	switch {
	case i < w:
		return grid.Point{Col: i}, grid.Up
	case i < w+h:
		return grid.Point{Row: i - w, Col: w - 1}, grid.Right
	case i < 2*w+h:
		return grid.Point{Row: h - 1, Col: 2*w + h - 1 - i}, grid.Down
	}
	return grid.Point{Row: r.length() - 1 - i}, grid.Left
}

func (r rim) isOpen(i int) bool {
	p, side := r.side(i)
	tile := r.At(p)
	return tile != SealedRoom() && (tile.CanEnter(side) || tile.CanLeave(side))
}

// hasWallAfter reports whether a thin wall meets the rim between side i and the next.
func (r rim) hasWallAfter(i int) bool {
	p, _ := r.side(i)
	next, _ := r.side(i + 1)
	for _, d := range grid.Dirs() {
		if p.Step(d) == next {
			return !r.At(p).CanEnter(d) && !r.At(p).CanLeave(d)
		}
	}
	return false
}

// heading returns 1 if an arrow at p leads into the maze, -1 if one leads out, and else 0.
func (r rim) heading(p grid.Point) (heading int) {
	for _, side := range [...]grid.Dir{grid.Up, grid.Right, grid.Down, grid.Left} {
		switch in, out := r.At(p).CanEnter(side), r.At(p).CanLeave(side); {
		case r.Contains(p.Step(side)) || in == out:
		case in:
			heading = 1
		default:
			heading = -1
		}
	}
	return heading
}

// A Gap is a run of open sides in the outer wall.
type Gap struct {
	Middle      grid.Point
	first, last int // its sides on the rim
}

// Holds reports whether p is a cell of a gap in the grid g.
func (gap Gap) Holds(g *grid.Grid, p grid.Point) bool {
	for i := gap.first; i <= gap.last; i++ {
		if cell, _ := (rim{g}).side(i); cell == p {
			return true
		}
	}
	return false
}

// IsDoor reports whether a gap is one cell wide, or takes at most an eighth of the rim of g. More is open ground.
func (gap Gap) IsDoor(g *grid.Grid) bool { return gap.last-gap.first+1 <= max(1, rim{g}.length()/8) }

// gaps returns the gaps in reading order. A rim with no wall has none.
func (r rim) gaps() []Gap {
	wall := 0
	for wall < r.length() && r.isOpen(wall) {
		wall++
	}
	var gaps []Gap
	for i := wall + 1; i < wall+r.length() && wall < r.length(); i++ {
		first := i
		for r.isOpen(i) && r.isOpen(i+1) && !r.hasWallAfter(i) {
			i++
		}
		if r.isOpen(i) {
			middle, _ := r.side((first + i + 1) / 2)
			gaps = append(gaps, Gap{middle, first, i})
		}
	}
	slices.SortFunc(gaps, func(a, b Gap) int { return ReadingOrder(a.Middle, b.Middle) })
	return gaps
}

// Gaps returns the gaps in the outer wall of g. Of two, the way in comes first.
// Of more, one arrow in and one out pick the two.
func Gaps(g *grid.Grid) []Gap {
	r := rim{g}
	gaps := r.gaps()
	arrows := slices.DeleteFunc(slices.Clone(gaps), func(gap Gap) bool { return r.heading(gap.Middle) == 0 })
	if len(arrows) == 2 && r.heading(arrows[0].Middle) != r.heading(arrows[1].Middle) {
		gaps = arrows
	}
	if len(gaps) == 2 {
		first, second := r.heading(gaps[0].Middle), r.heading(gaps[1].Middle)
		if first < 0 || first == 0 && second > 0 {
			slices.Reverse(gaps)
		}
	}
	return gaps
}
