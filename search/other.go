package search

import (
	"slices"

	"github.com/clew/clew/grid"
)

// Other returns a second route from the start of r, to its end or to one of the
// other goals, that visits no cell twice. If there is none, r is the only one.
// It takes time in proportion to the cells that can be reached.
func (s *Searcher) Other(r Route, otherGoals ...grid.Point) (Route, bool) {
	// Any second route leaves r at some cell, and next touches r further on.
	// A cell off r that gave an earlier cell no way forward gives none to a later one.
	place := map[grid.Point]int{}
	for _, goal := range otherGoals {
		place[goal] = len(r.Path)
	}
	for i, p := range r.Path {
		place[p] = i
	}
	before := map[grid.Point]grid.Point{}
	for i, fork := range r.Path[:r.Steps()] {
		for open := []grid.Point{fork}; len(open) > 0; open = open[1:] {
			p := open[0]
			for q := range s.neighbours(p) {
				if _, ok := s.step(p, q); !ok || p == fork && q == r.Path[i+1] {
					continue
				}
				j, known := place[q]
				if known && j > i {
					detour := []grid.Point{q}
					for ; p != fork; p = before[p] {
						detour = append(detour, p)
					}
					slices.Reverse(detour)
					return s.price(slices.Concat(r.Path[:i+1], detour, r.Path[min(j+1, len(r.Path)):])), true
				}
				if _, seen := before[q]; !known && !seen {
					before[q] = p
					open = append(open, q)
				}
			}
		}
	}
	return Route{}, false
}

func (s *Searcher) price(path []grid.Point) Route {
	route := Route{Path: path}
	for i := 1; i < len(path); i++ {
		cost, _ := s.step(path[i-1], path[i])
		route.Cost += cost
	}
	return route
}
