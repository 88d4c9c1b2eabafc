package search

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/clew/clew/grid"
)

// Closest is like [Searcher.Route], but when no goal can be reached it returns
// a Partial route to the reachable cell that is closest to one as the crow
// flies. Among cells equally close it takes the cheapest to reach.
func (s *Searcher) Closest(start grid.Point, goals ...grid.Point) (Route, error) {
	route, err := s.Route(start, goals...)
	if !errors.Is(err, ErrNoPath) || len(goals) == 0 {
		return route, err
	}
	region, err := s.Fill(start)
	if err != nil {
		return Route{}, err
	}
	route, err = s.Route(start, closestCells(region, goals)...)
	route.Partial = true
	return route, err
}

// closestCells returns the cells of a region that are closest to a goal outside it.
func closestCells(region *Region, goals []grid.Point) []grid.Point {
	byRow := func(p grid.Point, row int) int { return cmp.Compare(p.Row, row) }
	goals = slices.SortedFunc(slices.Values(goals), func(p, q grid.Point) int { return byRow(p, q.Row) })
	var closest []grid.Point
	least, reach := int64(math.MaxInt64), grid.MaxCells // the least gap, squared and not
	for p := range region.All() {
		if region.surrounds(p) {
			continue // one of its neighbours is closer
		}
		from, _ := slices.BinarySearchFunc(goals, p.Row-reach, byRow)
		for _, goal := range goals[from:] {
			if goal.Row > p.Row+reach {
				break
			}
			rows, cols := int64(p.Row-goal.Row), int64(p.Col-goal.Col)
			gap := rows*rows + cols*cols
			if gap < least {
				closest, least, reach = closest[:0], gap, int(math.Sqrt(float64(gap)))+1
			}
			if gap == least {
				closest = append(closest, p)
			}
		}
	}
	return closest
}

func (r *Region) surrounds(p grid.Point) bool {
	for _, d := range grid.Dirs() {
		if !r.Contains(p.Step(d)) {
			return false
		}
	}
	return true
}
