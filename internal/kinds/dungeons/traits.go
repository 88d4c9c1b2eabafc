package dungeons

import (
	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/puzzle/dungeons"
)

// traits lists what a program can get wrong in a puzzle with this answer.
func traits(p *dungeons.Puzzle, a *dungeons.Answer) (all kind.Traits) {
	all.Add(p.Unlikely() != "", kind.Trait{
		Name: p.Unlikely(), Unlikely: true,
		Rule: "A walk begins on whatever tile is at the start, and only an arrow moves it on.",
	})
	for i, m := range p.Maps() {
		addEnding(&all, walkedMap{i, m, a.Walks[i]})
	}
	all.Add(a.Trap, kind.Trait{Name: "no valid map", Rule: trapRule})
	all.Add(p.Width() != p.Height(), kind.Trait{Name: "a map that is not square", Rule: "The first line gives the width, and then the height."})
	all.Add(p.Start().Row != p.Start().Col, kind.Trait{
		Name: "a start whose row and column differ", Rule: "The second line gives the start's row, and then its column.",
	})
	all.Add(max(p.Start().Row, p.Start().Col) >= 10, kind.Trait{
		Name: "a start of two digits", Rule: "The start's row and column may be as large as 18.",
	})
	if !a.Trap {
		best := a.Walks[a.Best]
		all.Add(true, kind.Trait{Name: "a valid map", Rule: outputRule})
		all.Add(a.Best == 0, kind.Trait{Name: "map 0 as the answer", Rule: "The maps count from 0, so 0 is an answer like any other."})
		all.Add(a.Best > 0, kind.Trait{Name: "a later map as the answer", Amount: a.Best, Measure: "map %d or a later one as the answer", Rule: afreshRule})
		all.Add(len(best.Path) == p.Width()*p.Height(), kind.Trait{Name: "a walk over every cell", Rule: longRule})
		all.Add(true, kind.Trait{Name: "a long walk to T", Amount: len(best.Path), Measure: "a best walk of %d cells or more", Rule: longRule})
		for _, at := range best.Path {
			all.Add(at.Row == 0 || at.Col == 0, kind.Trait{Name: "a walk in row 0 or column 0", Rule: "Row 0 and column 0 are part of the map."})
			all.Add(at.Row == p.Height()-1 || at.Col == p.Width()-1, kind.Trait{
				Name: "a walk in the last row or column", Rule: "The last row and the last column are part of the map.",
			})
		}
	}
	return append(all,
		kind.Trait{Name: "several maps", Amount: len(a.Walks), Measure: "%d maps or more", Rule: afreshRule},
		kind.Trait{Name: "a large map", Amount: max(p.Width(), p.Height()), Measure: "a side of %d cells or more", Rule: "A map is up to 19 cells wide and high."},
	)
}

// addEnding adds the way in which a walk fails, if it does.
func addEnding(all *kind.Traits, m walkedMap) {
	if m.Outcome == dungeons.Treasure {
		return
	}
	failure := failureOf(m.Outcome)
	all.Add(true, failure)
	switch m.Outcome {
	case dungeons.Loop:
		all.Add(m.End() != m.Path[0], kind.Trait{Name: "a loop that misses the start", Rule: failure.Rule})
		all.Add(m.loopLength() > 2, kind.Trait{Name: "a loop of more than two cells", Rule: failure.Rule})
	case dungeons.Edge:
		// Some languages take an index of -1 for the last, and stop only at one that is too large.
		way := m.lastArrow()
		all.Add(way == grid.Down || way == grid.Right, kind.Trait{Name: "a walk off the bottom or right edge", Rule: failure.Rule})
	}
}

// failureOf names a way in which a walk fails, with its rule.
func failureOf(outcome dungeons.Outcome) kind.Trait {
	switch outcome {
	case dungeons.Loop:
		return kind.Trait{Name: "a loop", Rule: "A walk that comes to any cell a second time never reaches T, and the map is not valid."}
	case dungeons.Edge:
		return kind.Trait{Name: "a walk off the edge", Rule: "An arrow that points off the map ends the walk, and the map is not valid. Nothing wraps round."}
	case dungeons.Wall:
		return kind.Trait{Name: "a walk into a wall", Rule: "A walk that comes to # ends there, and the map is not valid."}
	}
	return kind.Trait{Name: "a walk onto an empty cell", Rule: "A walk that comes to a dot ends there, and the map is not valid."}
}
