package rooms

import (
	"iter"
	"math/rand/v2"

	"github.com/clew/clew/grid"
)

// Probes yields legal puzzles without end, to test a solver with. Each is aimed
// at a rule, a limit or a likely misreading, which the string names. All walls
// are drawn in the given character; if the statement does not allow that one,
// as with 0, they take every ASCII character that it does allow in turn.
func Probes(rng *rand.Rand, wall rune) iter.Seq2[string, *Puzzle] {
	return func(yield func(string, *Puzzle) bool) {
		nextWall := func() rune { return wall }
		if !canBeWall(wall) {
			nextWall = everyWall(rng)
		}
		for all := aims(rng); ; {
			for _, a := range all {
				mazes := make([]*Maze, between(rng, (a.mazes+1)/2, a.mazes))
				for i := range mazes {
					w := wish{filled: 80, doors: 50, style: style{wall: nextWall(), separator: plainSeparator}}
					w.Width, w.Height = between(rng, 1, 4), between(rng, 1, 3)
					a.steer(&w)
					mazes[i] = w.grant(rng).draw()
				}
				if !yield(a.name, assemble(mazes)) {
					return
				}
			}
		}
	}
}

// everyWall returns a function that goes round the ASCII walls, with the usual one in between.
func everyWall(rng *rand.Rand) func() rune {
	c := rune(between(rng, '!', '~'))
	return func() rune {
		if rng.IntN(2) == 0 {
			return plainWall
		}
		for c = (c + 1) % 128; !canBeWall(c); {
			c = (c + 1) % 128
		}
		return c
	}
}

type aim struct {
	name  string
	mazes int         // at most
	steer func(*wish) // changes a small wish that was picked at random
}

func aims(rng *rand.Rand) []aim {
	largest := func(w *wish) { w.Width, w.Height = mostAcross, mostDown }
	without := func(w *wish, across, down int, gap func(grid.Point) bool) {
		w.Width, w.Height, w.filled = across, down, 100
		w.Open = func(place grid.Point) bool { return !gap(place) }
	}
	return []aim{
		{"a single room", 1, func(w *wish) { w.Width, w.Height = 1, 1 }},
		{"a small maze", 1, func(*wish) {}},
		{"several mazes", 4, func(*wish) {}},
		{"many mazes", 140, func(w *wish) { w.Width, w.Height = min(w.Width, 2), 1 }},
		{"large and small mazes in turn", 6, func(w *wish) { w.Width, w.Height = between(rng, 1, mostAcross), between(rng, 1, mostDown) }},
		{"rooms without doors", 1, func(w *wish) { w.Width, w.doors, w.tour = w.Width+1, 0, 1 }},
		{"every door open", 1, func(w *wish) { w.Width, w.Height, w.filled, w.doors = w.Width+1, w.Height+1, 100, 100 }},
		{"a winding way", 1, func(w *wish) { w.Width, w.Height, w.doors, w.tour = w.Width+2, w.Height+2, 0, 30 }},
		{"lines of different lengths", 2, func(w *wish) { w.Width, w.Height, w.filled = w.Width+2, w.Height+1, 40 }},
		{"an indented first line", 2, func(w *wish) { without(w, 2, 2, func(p grid.Point) bool { return p == grid.Point{} }) }},
		{"an indented maze", 2, func(w *wish) { w.indent = between(rng, 1, 2*step) }},
		{"spaces at the ends of lines", 2, func(w *wish) { w.Height++; w.filled, w.padTo = 50, step*w.Width+between(rng, 1, 3) }},
		{"groups of rooms side by side", 1, func(w *wish) { without(w, 4, w.Height, func(p grid.Point) bool { return p.Col == 1 }) }},
		{"blank lines between groups of rooms", 2, func(w *wish) { without(w, w.Width, 3, func(p grid.Point) bool { return p.Row == 1 }) }},
		{"rooms that touch at a corner", 1, func(w *wish) { without(w, 3, 2, func(p grid.Point) bool { return (p.Row+p.Col)%2 == 1 }) }},
		{"a courtyard", 1, func(w *wish) {
			without(w, 4, 3, func(p grid.Point) bool { return p.Row == 1 && p.Col%3 != 0 })
			w.doors = 90
		}},
		{"separators of different lengths", 3, func(w *wish) { w.separator = [...]int{1, 3, 9, step*w.Width + 1, mostWidth}[rng.IntN(5)] }},
		{"the longest lines", 2, func(w *wish) { w.Width, w.indent, w.doors = mostAcross, mostWidth-1-step*mostAcross, 90 }},
		{"the most lines", 2, func(w *wish) { w.Height, w.doors = mostDown, 90 }},
		{"the largest size", 2, func(w *wish) { largest(w); w.filled, w.doors = 100, between(rng, 60, 100) }},
		{"the longest way", 1, func(w *wish) { largest(w); w.doors, w.tour = 0, mostAcross*mostDown }},
	}
}
