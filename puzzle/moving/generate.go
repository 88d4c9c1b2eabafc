package moving

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/clew/clew/internal/sliding"
	"github.com/clew/clew/puzzle"
	"github.com/clew/clew/puzzle/internal/cases"
)

// A Pushing says whether the answer to a generated puzzle needs a push.
type Pushing int

// The choices for [Options].
const (
	PushAny Pushing = iota
	PushRequired
	PushNever
)

// Options are the settings of [Generate], which chooses a value for any field that is zero.
type Options struct {
	Width, Height int  // 7 unless AnySize is set
	AnySize       bool // waives the statement's size
	MinPath       int  // the least number of cells on the path, P and T included
	Push          Pushing
	// Pushes is the least number of pushes that solves the puzzle. Above 1, solve it with
	// [Puzzle.SolveTurns]. Such a puzzle is chosen to have few winning sequences of pushes, and
	// tempting wrong ones. It may have several answers, and MinPath counts over all its turns.
	Pushes int
}

// Generate returns a puzzle, which is legal unless it needs several pushes.
// The same options and the same state of rng give the same puzzle on every
// platform. It fails, after a bounded search, if the options cannot be met.
func Generate(rng *rand.Rand, o Options) (*Puzzle, error) {
	sp := spec{Area: cases.Area{Width: cmp.Or(o.Width, legalSide), Height: cmp.Or(o.Height, legalSide)}, least: max(o.MinPath, 2), decoys: decoys}
	if err := cases.CheckSize(sp.Width, sp.Height); err != nil {
		return nil, err
	}
	cells := sp.Width * sp.Height
	switch {
	case !o.AnySize && (sp.Width != legalSide || sp.Height != legalSide):
		return nil, fmt.Errorf("a board of %dx%d is %w, which allow only %dx%[4]d", sp.Width, sp.Height, puzzle.ErrPastLimits, legalSide)
	case sp.least > cells:
		return nil, fmt.Errorf("a path of %d cells does not fit on a board of %dx%d", sp.least, sp.Width, sp.Height)
	case o.Push < PushAny || o.Push > PushNever:
		return nil, errors.New("the push must be PushAny, PushRequired or PushNever")
	case o.Pushes < 0:
		return nil, fmt.Errorf("an answer cannot have %d pushes", o.Pushes)
	case o.Pushes > 0 && o.Push == PushNever:
		return nil, errors.New("an answer cannot both need pushes and never have one")
	case o.Pushes > 1:
		return generateTurns(rng, sliding.Spec{Width: sp.Width, Height: sp.Height, Par: o.Pushes, MinSteps: sp.least - 1})
	case o.Pushes == 1:
		o.Push = PushRequired
	}
	// Left alone, most puzzles need a push, and the path is long enough to hide it.
	sp.pushed = o.Push == PushRequired || o.Push == PushAny && rng.IntN(5) > 0 && cells > 4
	usual := min(cells/8, 2*(sp.Width+sp.Height))
	sp.most = max(sp.least, 2*usual+2)
	sp.shortest = max(sp.least, usual)
	if p := sp.generate(rng); p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("found no board of %dx%d whose only path has %d cells or more; ask for a shorter path or a larger board", sp.Width, sp.Height, sp.least)
}

// decoys are the tiles off the path, each as often as it should turn up.
const decoys = "++||--<>^v<>^v#"

// A spec describes the puzzle to make.
type spec struct {
	cases.Area
	shortest, most int // the lengths of path to try for
	least          int // the length to settle for
	pushed         bool
	decoys         string
	// accepts, if not nil, picks among the candidates before they have decoys.
	accepts func(*candidate) bool
}

// maxWork bounds the search for one puzzle, in cells looked at.
const maxWork = 1_000_000

// generate draws a path, surrounds it with decoys, and then blocks second paths
// until there is none. It starts again if one cannot be blocked.
func (sp spec) generate(rng *rand.Rand) *Puzzle {
	solver := newSolver(context.Background())
	for tries := max(maxWork/max(sp.Width*sp.Height, legalSide*legalSide), 12); tries > 0; tries-- {
		c := sp.newCandidate(rng)
		if c == nil || sp.accepts != nil && !sp.accepts(c) {
			continue
		}
		c.placeDecoys()
		for repairs := 0; tries > 0 && repairs < 20+2*len(c.Path); repairs, tries = repairs+1, tries-1 {
			solver.load(c.Puzzle)
			other, err := solver.other(&c.Answer)
			found := err == nil
			if !found && c.needsItsPush() {
				return c.Puzzle
			}
			if !found || !c.block(other) {
				break
			}
		}
	}
	return nil
}

// newCandidate draws a path and picks a push that moves a part of it. It may fail.
func (sp spec) newCandidate(rng *rand.Rand) *candidate {
	length := sp.shortest + rng.IntN(sp.most-sp.shortest+1)
	c := &candidate{rng: rng, decoys: sp.decoys, spaced: sp.Width*sp.Height > maxUnspaced && length <= sp.Width*sp.Height*2/5}
	if c.spaced {
		c.Path = spacedPath(rng, sp.Area, length)
	} else {
		c.Path = sp.RandomPath(rng, sp.RandomCell(rng), length)
	}
	if len(c.Path) < sp.least {
		return nil
	}
	c.Puzzle = blank(sp.Width, sp.Height)
	c.puzzle = c.Puzzle
	if sp.pushed && !c.choosePush() {
		return nil
	}
	c.placePath()
	return c
}
