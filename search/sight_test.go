package search_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// sees walks a line in steps so small that no cell is missed, and tries each change of cell.
func (u *unit) sees(from, to grid.Point) bool {
	by, p := to.Sub(from), from
	// The line crosses a side only at a multiple of 2/n, so it is looked at in between.
	n := 4 * max(by.Row, -by.Row, 1) * max(by.Col, -by.Col, 1)
	for i := 1; i < n; i += 2 {
		along := float64(i) / float64(n)
		q := from.Add(at(int(math.Round(along*float64(by.Row))), int(math.Round(along*float64(by.Col)))))
		if q != p && !u.canGo(u.placeTile, p, q.Sub(p)) {
			return false
		}
		if q != p && u.Step != nil {
			if _, ok := u.Step(p, q, 1); !ok {
				return false
			}
		}
		p = q
	}
	return u.placeTile(from) != grid.Wall
}

func TestSeesAgreesWithWalkingTheLine(t *testing.T) {
	counts := map[string]int{}
	eachUnit(t, 300, 12, func(u *unit, s *search.Searcher) error {
		for range 6 {
			from, to := u.places(1)[0], u.point()
			counts[fmt.Sprint(u.sees(from, to))]++
			if got := s.Sees(from, to); got != u.sees(from, to) {
				return fmt.Errorf("Sees(%v, %v) = %v", from, to, got)
			}
		}
		return nil
	})
	checkMix(t, counts, 1000, "true", "false")
}

func TestSmoothKeepsToOpenLines(t *testing.T) {
	cells, kept := 0, 0
	eachUnit(t, 300, 24, func(u *unit, s *search.Searcher) error {
		q := search.Query{Start: u.places(1)[0], Goals: u.places(1), Avoid: u.points(u.rng.IntN(9))}
		route, err := s.Find(t.Context(), q)
		if err != nil {
			return nil
		}
		u.apply(q)
		waypoints, last := s.Smooth(route.Path, q.Avoid...), 0
		for _, p := range waypoints[1:] {
			i := slices.Index(route.Path, p)
			if i <= last || i > last+1 && !u.sees(route.Path[last], p) {
				return fmt.Errorf("%v is smoothed to %v, which goes wrong at %v", route.Path, waypoints, p)
			}
			last = i
		}
		if waypoints[0] != q.Start || last != route.Steps() {
			return fmt.Errorf("%v is smoothed to %v", route.Path, waypoints)
		}
		cells, kept = cells+route.Steps(), kept+len(waypoints)-1
		return nil
	})
	if kept > cells/2 {
		t.Errorf("%d steps became %d lines", cells, kept)
	}
}

func TestSmoothStaysOutOfTheMarsh(t *testing.T) {
	s := search.New(parse(".999.", "....."))
	route, _ := s.Route(at(0, 0), at(0, 4))
	if got, want := s.Smooth(route.Path), []grid.Point{at(0, 0), at(1, 1), at(1, 4), at(0, 4)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
