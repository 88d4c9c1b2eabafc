package moving

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/puzzle/internal/cases"
	"github.com/clew/clew/search"
)

// Other returns a second answer, whose path or printed board differs from that of a, which must
// be an answer to p. If it returns false, a is the only answer. It considers every path that
// visits no cell twice, with no push and after every push.
func (p *Puzzle) Other(a *Answer) (*Answer, bool) {
	other, err := newSolver(context.Background()).load(p).other(a)
	return other, err == nil
}

// other returns [search.ErrNoPath] if a is the only answer.
func (s *solver) other(a *Answer) (*Answer, error) {
	s.apply(nil)
	if s.unpushed.Contains(s.treasure) {
		if other, err := s.otherOnBoard(a); !errors.Is(err, search.ErrNoPath) {
			return other, err
		}
	}
	// The first other answer ends the search, so pushes are sifted only as they come up.
	sieve, sifted, swept := s.sieve(), false, false
	for trials := s.trials(); len(trials) > 0; {
		if err := s.ctx.Err(); err != nil {
			return nil, err
		}
		push := trials[0].push()
		trials = trials[1:]
		if !sifted && !sieve.mayOpen(push) {
			continue
		}
		s.apply(new(push))
		if s.reachesTreasure() {
			if other, err := s.otherOnBoard(a); !errors.Is(err, search.ErrNoPath) {
				return other, err
			}
		}
		if !sifted && s.shouldSweep(len(trials)) {
			trials, sifted = sieve.sift(trials), true
		}
		if !swept && s.shouldSweep(len(trials)) {
			trials, swept = s.sweep(trials, a.sharedSteps(), int32(len(a.Path)-1)), true
			slices.SortFunc(trials, byOrder)
		}
	}
	return nil, cmp.Or(s.ctx.Err(), search.ErrNoPath)
}

// otherOnBoard looks for an answer that differs from a on the board as it lies.
func (s *solver) otherOnBoard(a *Answer) (*Answer, error) {
	// Proving that there is none needs no second copy of a long path.
	if here := (&Answer{Push: s.push, Path: a.Path, puzzle: s.puzzle}); here.sameAs(a) {
		s.work += s.reach.Len()
		if _, err := s.searcher.FindOther(s.ctx, s.query(), search.Route{Path: a.Path}); err != nil {
			return nil, err
		}
	}
	// Generate blocks the answer that is found, so a seed's output depends on which that is.
	route, err := s.route()
	if err != nil {
		return nil, err
	}
	found := &Answer{Push: s.push, Path: route.Path, puzzle: s.puzzle}
	if !found.sameAs(a) {
		return found, nil
	}
	if route, err = s.searcher.FindOther(s.ctx, s.query(), route); err != nil {
		return nil, err
	}
	found.Path = route.Path
	return found, nil
}

// sharedSteps makes a step cost 1 if a takes it over the same two tiles, and
// otherwise nothing. A path that visits no cell twice and has all of those steps
// is a, so any other answer costs less than a does.
func (a *Answer) sharedSteps() stepCost {
	type use struct {
		tile byte // 0 off the path
		next grid.Dir
	}
	p := a.puzzle
	uses := make([]use, len(p.tiles))
	for i, cell := range a.Path {
		u := &uses[p.index(cell)]
		u.tile = a.at(cell)
		if i+1 < len(a.Path) {
			u.next = cases.Toward(cell, a.Path[i+1])
		}
	}
	return func(from, to *placedTile) int32 {
		u := uses[p.index(from.cell)]
		if u.tile == from.tile && u.tile != 'T' && from.cell.Step(u.next) == to.cell && uses[p.index(to.cell)].tile == to.tile {
			return 1
		}
		return 0
	}
}
