package moving

import (
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/puzzle/moving"
)

// traits lists what a program can get wrong in a puzzle with this answer.
func traits(p *moving.Puzzle, a *moving.Answer) (all kind.Traits) {
	walked := boardAfter(p, a)
	all.Add(a.Push == nil, kind.Trait{Name: "a path that needs no push", Rule: noPushRule})
	all.Add(a.Push == nil && !slices.ContainsFunc(p.Pushes(), func(push moving.Push) bool { return keepsPath(p, push, a.Path) }), kind.Trait{
		Name: "a path that needs no push, and that every push breaks", Rule: noPushRule,
	})
	if a.Push != nil {
		const everyPush = "The extra tile may go into row or column 2, 4 or 6, from either end: twelve pushes in all."
		line, _, _ := strings.Cut(a.Push.String(), " ")
		all.Add(true, kind.Trait{
			Name: "a path that needs a push",
			Rule: "Try each of the twelve pushes, into line 2, 4 or 6 from either end, on a fresh copy of the board and with no cell marked as visited.",
		})
		all.Add(true, kind.Trait{Name: "a push into a " + line, Rule: everyPush})
		all.Add(true, kind.Trait{Name: "a push from the " + words.Side(a.Push.From), Rule: everyPush})
		all.Add(true, kind.Trait{Name: "a push into row or column " + words.Number(a.Push.Index+1), Rule: everyPush})
		all.Add(true, kind.Trait{Name: "a push into " + a.Push.String(), Rule: everyPush})
		startSlides, treasureSlides := walked.Start() != p.Start(), walked.Treasure() != p.Treasure()
		all.Add(startSlides, kind.Trait{Name: "a P that slides", Rule: slideRule})
		all.Add(treasureSlides, kind.Trait{Name: "a T that slides", Rule: slideRule})
		all.Add(startSlides || treasureSlides, kind.Trait{Name: "a P or T that slides", Rule: slideRule})
		all.Add(usesExtra(p, a), kind.Trait{Name: "a path over the extra tile", Rule: pushRule})
		all.Add(p.Extra() == '#', kind.Trait{Name: "a wall as the extra tile", Rule: "The extra tile may be a wall, and its push still slides the line."})
		const drops = "A push that drops P or T off the board is no solution: skip it, and try the next."
		dropsStart, dropsTreasure := canFall(p, p.Start()), canFall(p, p.Treasure())
		all.Add(dropsStart, kind.Trait{Name: "a P that a push can drop", Rule: drops})
		all.Add(dropsTreasure, kind.Trait{Name: "a T that a push can drop", Rule: drops})
		all.Add(dropsStart || dropsTreasure, kind.Trait{Name: "a P or T that a push can drop", Rule: drops})
	}
	all.Add(len(a.Path) == 2, kind.Trait{Name: "P beside T", Rule: "P and T are open on all four sides, and a path may be one step long."})
	all.Add(true, kind.Trait{Name: "a long path", Amount: len(a.Path), Measure: "a path of %d cells or more", Rule: "The path may wind over all 49 cells."})
	addPathTraits(&all, walked, a.Path)
	return all
}

// addPathTraits adds the tiles that a path uses, and the edges that it touches.
func addPathTraits(all *kind.Traits, walked *moving.Puzzle, path []grid.Point) {
	for i := 1; i+1 < len(path); i++ {
		tile := walked.At(path[i])
		turns := path[i-1].Row != path[i+1].Row && path[i-1].Col != path[i+1].Col
		all.Add(turns && tile != '+', kind.Trait{
			Name: "an arrow that is entered from the side", Rule: "An arrow can be entered from any side but the one that it points to.",
		})
		if name := "a " + string(tile) + " on the path"; !all.Has(kind.Trait{Name: name}) {
			rule := tileRule(tile, "entered from", grid.Tile.CanEnter) + " " + tileRule(tile, "left towards", grid.Tile.CanLeave)
			all.Add(true, kind.Trait{Name: name, Rule: rule})
		}
	}
	const inside = "All seven rows and columns are part of the board, and a step off it is not allowed."
	touches := func(sides ...grid.Dir) bool {
		return slices.ContainsFunc(path, func(at grid.Point) bool {
			return slices.ContainsFunc(sides, func(side grid.Dir) bool { return !at.Step(side).In(walked.Width(), walked.Height()) })
		})
	}
	for _, side := range grid.Dirs() {
		all.Add(touches(side), kind.Trait{Name: "a path that touches the " + words.Side(side) + " edge", Rule: inside})
	}
	all.Add(touches(grid.Up, grid.Left), kind.Trait{Name: "a path that touches the top or left edge", Rule: inside})
	all.Add(touches(grid.Down, grid.Right), kind.Trait{Name: "a path that touches the bottom or right edge", Rule: inside})
}

// keepsPath reports whether a push leaves the same tiles on a path.
func keepsPath(p *moving.Puzzle, push moving.Push, path []grid.Point) bool {
	after, _ := p.After(push) // it is one of p.Pushes
	return !slices.ContainsFunc(path, func(at grid.Point) bool { return after.At(at) != p.At(at) })
}

// usesExtra reports whether the path crosses the end of the line at which the extra tile went in.
func usesExtra(p *moving.Puzzle, a *moving.Answer) bool {
	return slices.ContainsFunc(a.Path, func(at grid.Point) bool {
		return inLine(*a.Push, at) && !at.Step(a.Push.From).In(p.Width(), p.Height())
	})
}

func inLine(push moving.Push, at grid.Point) bool {
	if push.From == grid.Up || push.From == grid.Down {
		return at.Col == push.Index
	}
	return at.Row == push.Index
}

// canFall reports whether a cell is at the end of a line that can be pushed.
func canFall(p *moving.Puzzle, at grid.Point) bool {
	return at.Row%2 == 1 && (at.Col == 0 || at.Col == p.Width()-1) || at.Col%2 == 1 && (at.Row == 0 || at.Row == p.Height()-1)
}
