package search

import (
	"iter"
	"slices"

	"github.com/clew/clew/grid"
)

// A Region is a set of cells. It belongs to the caller.
type Region struct {
	width, height, size int
	has                 []bool
}

// Fill returns the cells that can be reached from the sources, themselves included.
func (s *Searcher) Fill(sources ...grid.Point) (*Region, error) {
	return s.fill(sources, s.grid.CanStep)
}

// FillTo returns the cells from which a goal can be reached, the goals included.
// It differs from [Searcher.Fill] only on a grid with one-way tiles.
func (s *Searcher) FillTo(goals ...grid.Point) (*Region, error) {
	return s.fill(goals, func(p grid.Point, d grid.Dir) bool { return s.grid.CanStep(p.Step(d), d.Opposite()) })
}

func (s *Searcher) fill(seeds []grid.Point, open func(grid.Point, grid.Dir) bool) (*Region, error) {
	if err := s.checkEnds(seeds...); err != nil {
		return nil, err
	}
	r := &Region{width: s.grid.Width(), height: s.grid.Height()}
	r.has = make([]bool, r.width*r.height)
	for stack := slices.Clone(seeds); len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if r.Contains(p) {
			continue
		}
		r.has[p.Row*r.width+p.Col] = true
		r.size++
		for _, d := range grid.Dirs() {
			if open(p, d) && !r.Contains(p.Step(d)) {
				stack = append(stack, p.Step(d))
			}
		}
	}
	return r, nil
}

// Contains reports whether p is in r.
func (r *Region) Contains(p grid.Point) bool {
	return uint(p.Row) < uint(r.height) && uint(p.Col) < uint(r.width) && r.has[p.Row*r.width+p.Col]
}

// Len returns the number of cells in r.
func (r *Region) Len() int { return r.size }

// All yields the cells of r in reading order.
func (r *Region) All() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for i, has := range r.has {
			if has && !yield(grid.Point{Row: i / r.width, Col: i % r.width}) {
				return
			}
		}
	}
}
