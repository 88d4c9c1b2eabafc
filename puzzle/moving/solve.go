package moving

import (
	"cmp"
	"context"
	"slices"

	"github.com/clew/clew/grid"

	"github.com/clew/clew/search"
)

// Solve returns the way to the treasure, or [search.ErrNoPath] if no push opens one.
// Of several answers it prefers no push, then the fewest steps, then the order
// of [Puzzle.Pushes]. The same puzzle always gives the same answer.
func (p *Puzzle) Solve() (*Answer, error) { return p.SolveContext(context.Background()) }

// SolveContext is [Puzzle.Solve], but gives up with the context's error once that ends.
func (p *Puzzle) SolveContext(ctx context.Context) (*Answer, error) {
	return newSolver(ctx).load(p).solve()
}

func (s *solver) solve() (*Answer, error) {
	if s.unpushed.Contains(s.treasure) {
		return s.answer(&s.unpushed)
	}
	best, err := s.bestPush()
	if err != nil {
		return nil, err
	}
	s.apply(new(best.push()))
	s.reachesTreasure()
	return s.answer(&s.reach)
}

// answer returns the stable route, which does not depend on the method of search.
// That search prepares a whole grid, so a small reach is first cut out of the board.
func (s *solver) answer(reach *search.Region) (*Answer, error) {
	searcher, corner := s.searcher, grid.Point{}
	if half := len(s.puzzle.tiles) / 2; reach.Len() < half {
		b := boxOf(reach)
		if width, height := b.size(); width*height < half {
			searcher, corner = search.New(s.puzzle.copyInto(new(grid.Grid), b, s.push)), b.low
		}
	}
	route, err := searcher.Find(s.ctx, search.Query{Start: s.start.Sub(corner), Goals: []grid.Point{s.treasure.Sub(corner)}, Stable: true})
	if err != nil {
		return nil, err
	}
	for i, cell := range route.Path {
		route.Path[i] = cell.Add(corner)
	}
	return &Answer{Push: s.push, Path: route.Path, puzzle: s.puzzle}, nil
}

// bestPush tries the pushes that promise the fewest steps first, until none that is left could do better.
func (s *solver) bestPush() (trial, error) {
	byPromise := func(a, b trial) int { return cmp.Or(cmp.Compare(a.least, b.least), byOrder(a, b)) }
	trials := s.sieve().sift(s.trials())
	if len(trials) > 1 {
		for i, t := range trials {
			trials[i].least = int32(s.sieve().fewestSteps(t.push()))
		}
		slices.SortFunc(trials, byPromise)
	}
	best := trial{least: noPath}
	var sweptForPaths, sweptForSteps bool
	for len(trials) > 0 {
		if err := s.ctx.Err(); err != nil {
			return best, err
		}
		t := trials[0]
		trials = trials[1:]
		s.apply(new(t.push()))
		opens := s.reachesTreasure()
		if opens && len(trials) == 0 && best.least == noPath {
			return t, nil // with no other push left, its steps need no counting
		} else if opens {
			route, err := s.route()
			if err != nil {
				return best, err
			}
			t.least = int32(route.Steps())
			if byPromise(t, best) < 0 {
				best = t
			}
		}
		mayBeatBest, _ := slices.BinarySearchFunc(trials, best, byPromise)
		trials = trials[:mayBeatBest]
		switch {
		case !s.shouldSweep(len(trials)):
			continue
		case opens && !sweptForSteps:
			trials, sweptForSteps = s.sweep(trials, oneEach, noPath), true
		case !opens && !sweptForPaths: // free steps make for a much quicker sweep
			trials, sweptForPaths = s.sweep(trials, free, noPath), true
		default:
			continue
		}
		slices.SortFunc(trials, byPromise)
	}
	if best.least == noPath {
		return best, cmp.Or(s.ctx.Err(), search.ErrNoPath)
	}
	return best, nil
}
