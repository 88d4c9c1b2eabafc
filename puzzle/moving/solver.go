package moving

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// A solver is a puzzle as a grid, on which one push at a time is tried.
// P and T are always open cells of it, so no search can refuse its ends.
//
// The sieve rules out most pushes. The rest get a search each, unless they are
// so many, and reach so far, that a sweep is the cheaper way to rule out more.
type solver struct {
	ctx      context.Context
	puzzle   *Puzzle
	grid     *grid.Grid
	searcher *search.Searcher
	unpushed search.Region // what P reaches with no push
	sieved   *sieve

	push            *Push
	start, treasure grid.Point
	reach           search.Region
	path            []grid.Point

	work, lastWork int // in cells: so far, and before the last push
	sweepCost      int // for each cell of the board
	speed          int // of fillSpeed, once it is known
}

func newSolver(ctx context.Context) *solver {
	g := new(grid.Grid)
	return &solver{ctx: ctx, grid: g, searcher: search.New(g), sweepCost: 128}
}

// load starts afresh on a puzzle, in the memory that s has, and returns s.
func (s *solver) load(p *Puzzle) *solver {
	s.puzzle, s.push, s.start, s.treasure = p, nil, p.start, p.treasure
	s.sieved, s.work, s.speed = nil, 0, 0
	p.copyInto(s.grid, p.bounds(), nil)
	_ = s.searcher.FillInto(&s.unpushed, p.start)
	return s
}

// sieve must first be called with no push made.
func (s *solver) sieve() *sieve {
	if s.sieved == nil {
		backward, _ := s.searcher.FillTo(s.puzzle.treasure)
		s.sieved = newSieve(s.puzzle, &s.unpushed, backward)
	}
	return s.sieved
}

// A trial is a push that has not been ruled out. It is kept small, since a
// narrow board has a push for every row.
type trial struct {
	index int32
	from  grid.Dir
	least int32 // no path after it costs less
}

func (t trial) push() Push { return Push{From: t.from, Index: int(t.index)} }

// byOrder is the order of [Puzzle.Pushes].
func byOrder(a, b trial) int {
	return cmp.Or(cmp.Compare(a.index, b.index), cmp.Compare(a.from, b.from))
}

// trials returns every push, in order.
func (s *solver) trials() []trial {
	trials := make([]trial, 0, s.puzzle.width+s.puzzle.height)
	for push := range s.puzzle.pushes {
		trials = append(trials, trial{index: int32(push.Index), from: push.From})
	}
	return trials
}

// apply takes back the last push and makes this one, which may be nil, at the cost of two lines.
func (s *solver) apply(push *Push) {
	p := s.puzzle
	s.lastWork = s.work
	for _, line := range [...]*Push{s.push, push} {
		if line == nil {
			continue
		}
		for i := range p.lineLength(*line) {
			cell := p.lineCell(*line, i)
			s.grid.Set(cell, Tile(p.tile(p.indexBefore(push, cell))))
		}
		s.work += p.lineLength(*line)
	}
	s.push, s.start, s.treasure = push, p.start, p.treasure
	if push != nil {
		s.start, s.treasure = push.carry(p.start), push.carry(p.treasure)
	}
}

func (s *solver) reachesTreasure() bool {
	_ = s.searcher.FillInto(&s.reach, s.start)
	s.work += s.reach.Len() / s.fillSpeed()
	return s.reach.Contains(s.treasure)
}

// fillSpeed returns how many cells a fill takes for the work of one: from 1 in
// corridors to 16 on a board that is all '+'.
func (s *solver) fillSpeed() int {
	if tiles := s.puzzle.tiles; s.speed == 0 {
		s.speed = max(len(tiles)/(len(tiles)-bytes.Count(tiles, []byte("+"))+len(tiles)/16), 1)
	}
	return s.speed
}

func (s *solver) query() search.Query {
	return search.Query{Start: s.start, Goals: []grid.Point{s.treasure}}
}

// route returns a shortest route, which the next one overwrites.
func (s *solver) route() (search.Route, error) {
	route, err := s.searcher.FindInto(s.ctx, s.path, s.query())
	s.path, s.work = route.Path, s.work+s.reach.Len()
	return route, err
}

// shouldSweep reports whether so many more pushes like the last would bring the work past that of a sweep.
func (s *solver) shouldSweep(pushes int) bool {
	return pushes > s.sweepCost && (s.sweepCost*len(s.puzzle.tiles)-s.work)/pushes < s.work-s.lastWork
}

// sweep raises the least cost of the trials, as far as it can find them out,
// and drops those that come to the limit. It leaves them in no promised order.
func (s *solver) sweep(trials []trial, cost stepCost, limit int32) []trial {
	slices.SortFunc(trials, func(a, b trial) int {
		return cmp.Or(cmp.Compare(a.push().across()[0], b.push().across()[0]), byOrder(a, b))
	})
	rows := 0
	for rows < len(trials) && !trials[rows].push().vertical() {
		rows++
	}
	for _, parallel := range [...][]trial{trials[:rows], trials[rows:]} {
		if len(parallel) > s.sweepCost/2 {
			s.work += sweepBoard(s.ctx, s.puzzle, parallel, cost)
		}
	}
	return slices.DeleteFunc(trials, func(t trial) bool { return t.least >= limit })
}
