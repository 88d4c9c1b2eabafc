package moving

import (
	"math"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// Solve returns the way to the treasure, or [search.ErrNoPath] if no push opens one.
// Of several answers it prefers no push, then the fewest steps, then the order
// of [Puzzle.Pushes]. The same puzzle always gives the same answer.
func (p *Puzzle) Solve() (*Answer, error) {
	t := newTable(p)
	reach := t.reach()
	if reach.Contains(p.treasure) {
		return t.answer(), nil
	}
	sieve := newSieve(p, reach, t.reachBack())
	var after search.Region
	working := slices.DeleteFunc(p.Pushes(), func(push Push) bool {
		if !sieve.mayOpen(push) {
			return true
		}
		t.lay(push)
		return t.searcher.FillInto(&after, t.start) != nil || !after.Contains(t.treasure)
	})
	if len(working) == 0 {
		return nil, search.ErrNoPath
	}
	t.lay(t.shortest(working))
	return t.answer(), nil
}

// Other returns an answer that walks or prints differently from a, which must
// be an answer to p. If there is none, a is the only one: it has been held against
// every path that visits no cell twice, on the board as it is and after every push.
func (p *Puzzle) Other(a *Answer) (*Answer, bool) {
	t := newTable(p)
	if other, ok := t.other(a); ok {
		return other, true
	}
	sieve := newSieve(p, t.reach(), t.reachBack())
	for _, push := range p.Pushes() {
		if !sieve.mayOpen(push) {
			continue
		}
		t.lay(push)
		if other, ok := t.other(a); ok {
			return other, true
		}
	}
	return nil, false
}

// A table is a puzzle laid out as a grid, on which one push at a time is tried.
// P and T are always open cells of it, so no search below can refuse its ends.
type table struct {
	puzzle          *Puzzle
	grid            *grid.Grid
	searcher        *search.Searcher
	push            *Push
	start, treasure grid.Point
}

func newTable(p *Puzzle) *table {
	g := p.Grid()
	return &table{puzzle: p, grid: g, searcher: search.New(g), start: p.start, treasure: p.treasure}
}

// lay takes back the last push and makes this one, at the cost of two lines.
func (t *table) lay(push Push) {
	p := t.puzzle
	if t.push != nil {
		for i := range p.lineLength(*t.push) {
			cell := p.lineCell(*t.push, i)
			t.grid.Set(cell, Tile(p.At(cell)))
		}
	}
	for i := range p.lineLength(push) {
		cell := p.lineCell(push, i)
		t.grid.Set(cell, Tile(p.atAfter(push, cell)))
	}
	t.push, t.start, t.treasure = &push, push.carry(p.start), push.carry(p.treasure)
}

func (t *table) reach() *search.Region {
	region, _ := t.searcher.Fill(t.start)
	return region
}

func (t *table) reachBack() *search.Region {
	region, _ := t.searcher.FillTo(t.treasure)
	return region
}

func (t *table) route() (search.Route, bool) {
	route, err := t.searcher.Route(t.start, t.treasure)
	return route, err == nil
}

// shortest returns the first push with the fewest steps, of some that all open a path.
func (t *table) shortest(pushes []Push) Push {
	best, fewest := pushes[0], math.MaxInt
	if len(pushes) == 1 {
		return best
	}
	for _, push := range pushes {
		t.lay(push)
		if route, _ := t.route(); route.Steps() < fewest {
			best, fewest = push, route.Steps()
		}
	}
	return best
}

// answer returns the shortest path, which must exist. It comes from a distance
// map, whose choice among equal paths does not depend on the method of search.
// That takes many bytes a cell, so it is made only of the box that P reaches.
func (t *table) answer() *Answer {
	b := boxOf(t.reach())
	distances, _ := search.New(t.puzzle.gridOf(b, t.push)).Distances(b.inner(t.start))
	route, _ := distances.RouteTo(b.inner(t.treasure))
	for i, cell := range route.Path {
		route.Path[i] = b.outer(cell)
	}
	return &Answer{Push: t.push, Path: route.Path, puzzle: t.puzzle}
}

// other returns an answer on the board as it lies that differs from a.
func (t *table) other(a *Answer) (*Answer, bool) {
	route, ok := t.route()
	if !ok {
		return nil, false
	}
	found := &Answer{Push: t.push, Path: route.Path, puzzle: t.puzzle}
	if !found.sameAs(a) {
		return found, true
	}
	route, ok = t.searcher.Other(route)
	found.Path = route.Path
	return found, ok
}
