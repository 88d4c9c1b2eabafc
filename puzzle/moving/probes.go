package moving

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/puzzle/internal/cases"
)

// Probes yields an endless series of legal test cases for a solver. Each tests one rule, limit
// or common mistake, and comes with the name of that. Every name comes once before any repeats.
func Probes(rng *rand.Rand) iter.Seq2[string, *Puzzle] {
	return func(yield func(string, *Puzzle) bool) {
		for all := probes(); ; {
			for _, pr := range all {
				if !yield(pr.name, pr.generate(rng)) {
					return
				}
			}
		}
	}
}

type probe struct {
	name        string
	push        Pushing
	least, most int // cells on the path
	// accepts, if not nil, picks among the candidates, both before they have decoys and after.
	accepts func(*candidate) bool
}

func (pr probe) generate(rng *rand.Rand) *Puzzle {
	for {
		var last *candidate
		sp := spec{Area: cases.Area{Width: legalSide, Height: legalSide}, least: pr.least, shortest: pr.least, most: pr.most}
		sp.accepts = func(c *candidate) bool {
			last = c
			return pr.accepts == nil || pr.accepts(c)
		}
		sp.pushed = pr.push == PushRequired || pr.push == PushAny && rng.IntN(2) == 0
		// Open ground is full of loops, and arrows are full of near misses.
		sp.decoys = [...]string{decoys, decoys, "++++++|-<>^v#", "<>^v<>^v|-#"}[rng.IntN(4)]
		if p := sp.generate(rng); p != nil && sp.accepts(last) {
			return p
		}
	}
}

// probes must all be possible. No push can bring P beside T, for one: they would
// stand corner to corner, and a push across that line would join them too.
func probes() []probe {
	all := []probe{
		{"P beside T", PushNever, 2, 2, nil},
		{"the shortest path with a push", PushRequired, 3, 3, nil},
		{"a short path with no push", PushNever, 3, 6, nil},
		{"a path with no push", PushNever, 7, 18, func(c *candidate) bool { return c.winningPushes() == 0 }},
		{"a path over the extra tile", PushRequired, 3, 10, func(c *candidate) bool { return c.steps[len(c.tiles)] > 0 }},
		{"a wall as the extra tile", PushRequired, 3, 6, func(c *candidate) bool { return c.extra == '#' }},
		{"a push that slides P", PushRequired, 3, 10, func(c *candidate) bool { return c.Push.covers(c.start) }},
		{"a push that slides T", PushRequired, 3, 10, func(c *candidate) bool { return c.Push.covers(c.treasure) }},
		{"a push that slides both P and T", PushRequired, 3, 10, func(c *candidate) bool { return c.Push.covers(c.start) && c.Push.covers(c.treasure) }},
		{"a P that the wrong push drops", PushRequired, 4, 10, func(c *candidate) bool { return c.fallsEarlier(c.start) }},
		{"a T that the wrong push drops", PushRequired, 4, 10, func(c *candidate) bool { return c.fallsEarlier(c.treasure) }},
		{"a path along the edge", PushAny, 3, 10, (*candidate).alongTheEdge},
		{"a long path with no push", PushNever, 20, 40, nil},
		{"a long path with a push", PushRequired, 20, 40, nil},
		{"the longest path", PushAny, legalSide*legalSide - 4, legalSide * legalSide, nil},
	}
	// Where a push is needed, a step across the edge is the only way on the board
	// as it was given, so a solver finds it in whatever order it tries the sides.
	for _, from := range grid.Dirs() {
		name := "a path that wrapping round the " + words.Side(from) + " edge would cut short"
		all = append(all, probe{name, PushRequired, legalSide, 16, func(c *candidate) bool { return c.wrapsAhead(from) }})
		for index := 1; index < legalSide; index += 2 {
			push := Push{From: from, Index: index}
			onlyThat := func(c *candidate) bool { return *c.Push == push && c.winningPushes() == 1 }
			all = append(all, probe{"pushing " + push.String(), PushRequired, 3, 14, onlyThat})
		}
	}
	return append(all, probe{"a path that running on into the next row would cut short", PushRequired, legalSide + 1, 16, (*candidate).runsOn})
}

// winningPushes counts the pushes after which the board shows the path.
func (c *candidate) winningPushes() (n int) {
	for push := range c.pushes {
		if c.sameAs(&Answer{Push: &push, Path: c.Path, puzzle: c.Puzzle}) {
			n++
		}
	}
	return n
}

// fallsEarlier reports whether the push into the line before the right one, from the same
// side, drops a cell. A solver that counts the lines upwards tries that push first.
func (c *candidate) fallsEarlier(cell grid.Point) bool {
	return c.Push.Index > 1 && c.farEnd(Push{From: c.Push.From, Index: c.Push.Index - 2}) == cell
}

func (c *candidate) alongTheEdge() bool {
	return !slices.ContainsFunc(c.Path, func(cell grid.Point) bool { return cell.Row%(legalSide-1) != 0 && cell.Col%(legalSide-1) != 0 })
}

// wrapsAhead reports whether a step from P off one edge would, if it came in at
// the opposite edge, land on T.
func (c *candidate) wrapsAhead(way grid.Dir) bool {
	off := c.start.Step(way)
	return off != c.treasure && c.treasure == grid.Point{Row: (off.Row + legalSide) % legalSide, Col: (off.Col + legalSide) % legalSide}
}

// runsOn reports whether P and T would be neighbours if the rows were one long line.
func (c *candidate) runsOn() bool {
	gap := c.index(c.start) - c.index(c.treasure)
	return gap*gap == 1 && c.start.Row != c.treasure.Row
}
