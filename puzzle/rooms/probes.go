package rooms

import (
	"iter"
	"math/rand/v2"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/puzzle/internal/cases"
)

// Probes yields an endless series of legal test cases for a solver. Each tests one rule, limit
// or common mistake, and comes with the name of that. Every name comes once before any repeats.
// A case is [Puzzle.Unlikely] only if that is what it tests.
//
// All walls are drawn in the given character. Pass 0, or any other that the statement forbids, to
// vary them: most are then X, and each round of names also uses every legal ASCII character.
func Probes(rng *rand.Rand, wall rune) iter.Seq2[string, *Puzzle] {
	return func(yield func(string, *Puzzle) bool) {
		all, usual := probes(rng), wall
		if !canBeWall(wall) {
			all, usual = append(all, wallProbes(rng)...), plainWall
		}
		for all = append(all, unlikelyProbes(rng)...); ; {
			for _, pr := range all {
				mazes := make([]*Maze, cases.Between(rng, pr.least, pr.most))
				for i := range mazes {
					mazes[i] = pr.generate(rng, usual, i)
				}
				if !yield(pr.name, assemble(mazes)) {
					return
				}
			}
		}
	}
}

type probe struct {
	name        string
	least, most int // mazes
	// adjust changes a small spec, which was picked at random, for the maze of that index.
	adjust   func(sp *spec, index int)
	unlikely bool
}

func (pr probe) generate(rng *rand.Rand, wall rune, index int) *Maze {
	for {
		sp := spec{filled: 80, doors: 50, style: style{wall: wall, separator: plainSeparator}}
		sp.Width, sp.Height = cases.Between(rng, 1, 4), cases.Between(rng, 1, 3)
		pr.adjust(&sp, index)
		if m := sp.generate(rng).draw(); (m.unlikely() != "") == pr.unlikely {
			return m
		}
	}
}

// fill asks for a room at every place.
func (sp *spec) fill(across, down int) { sp.Width, sp.Height, sp.filled = across, down, 100 }

// fillBut asks for a room at every place that is no gap.
func (sp *spec) fillBut(across, down int, gap func(row, col int) bool) {
	sp.fill(across, down)
	sp.Open = func(place grid.Point) bool { return !gap(place.Row, place.Col) }
}

func probes(rng *rand.Rand) []probe {
	aim := func(name string, least, most int, adjust func(*spec, int)) probe {
		return probe{name: name, least: least, most: most, adjust: adjust}
	}
	return []probe{
		aim("a single room", 1, 1, func(sp *spec, _ int) { sp.fill(1, 1) }),
		aim("a small maze", 1, 1, func(sp *spec, _ int) { sp.Width++ }),
		aim("several mazes", 2, 4, func(*spec, int) {}),
		aim("many mazes", 100, 140, func(sp *spec, _ int) { sp.fill(min(sp.Width, 2), 1) }),
		aim("large and small mazes in turn", 4, 6, func(sp *spec, i int) {
			if i%2 == 0 {
				sp.Width, sp.Height = cases.Between(rng, 6, mostAcross), cases.Between(rng, 4, mostDown)
			}
		}),
		aim("rooms without doors", 1, 1, func(sp *spec, _ int) { sp.Width, sp.doors, sp.route = sp.Width+1, 0, 1 }),
		aim("every door open", 1, 1, func(sp *spec, _ int) { sp.fill(sp.Width+2, sp.Height+2); sp.doors = 100 }),
		aim("a winding way", 1, 1, func(sp *spec, _ int) { sp.fill(sp.Width+2, sp.Height+2); sp.doors, sp.route = 0, 30 }),
		aim("a first line that is the longest", 1, 2, func(sp *spec, _ int) {
			sp.fillBut(sp.Width+1, 3, func(row, col int) bool { return row > 0 && col > 0 })
		}),
		aim("a first line that is the shortest", 1, 2, func(sp *spec, _ int) {
			sp.fillBut(sp.Width+2, 3, func(row, col int) bool { return row == 0 && col > 0 })
			sp.doors = 100
		}),
		aim("rooms in an uneven shape", 1, 2, func(sp *spec, _ int) { sp.Width, sp.Height, sp.filled = sp.Width+2, sp.Height+1, 50 }),
		aim("indented lines below the first", 1, 2, func(sp *spec, _ int) {
			sp.fillBut(sp.Width+1, 2, func(row, col int) bool { return row == 1 && col == 0 })
		}),
		aim("spaces at the ends of lines", 1, 2, func(sp *spec, _ int) { sp.padTo = pitch*sp.Width + cases.Between(rng, 2, 4) }),
		aim("a courtyard", 1, 1, func(sp *spec, _ int) {
			sp.fillBut(4, 3, func(row, col int) bool { return row == 1 && col%3 != 0 })
			sp.doors = 90
		}),
		aim("separators of different lengths", 5, 5, func(sp *spec, i int) { sp.separator = [...]int{9, 1, mostWidth, 3, pitch*sp.Width + 1}[i] }),
		// Rooms fill at most 77 characters and 29 lines, so spaces make up the rest.
		aim("lines of 80 characters", 1, 2, func(sp *spec, _ int) { sp.fill(mostAcross, sp.Height); sp.padTo, sp.doors = mostWidth, 90 }),
		aim("a maze of 30 lines", 2, 2, func(sp *spec, _ int) { sp.fill(sp.Width, mostDown); sp.blankEnd, sp.doors = true, 90 }),
		aim("the most rooms", 1, 2, func(sp *spec, _ int) { sp.fill(mostAcross, mostDown); sp.doors = cases.Between(rng, 60, 100) }),
		aim("the longest way", 1, 1, func(sp *spec, _ int) { sp.fill(mostAcross, mostDown); sp.doors, sp.route = 0, mostAcross*mostDown }),
		aim("both limits at once", 2, 2, func(sp *spec, _ int) {
			sp.fill(mostAcross, mostDown)
			sp.padTo, sp.blankEnd, sp.separator, sp.doors = mostWidth, true, mostWidth, 100
		}),
	}
}

func wallProbes(rng *rand.Rand) []probe {
	var walls []rune
	for c := range rune(128) {
		if canBeWall(c) {
			walls = append(walls, c)
		}
	}
	oneOf := func(walls []rune) func(*spec, int) {
		return func(sp *spec, _ int) { sp.Width, sp.wall = sp.Width+1, walls[rng.IntN(len(walls))] }
	}
	return []probe{
		{name: "walls of a letter other than X", least: 1, most: 1, adjust: oneOf([]rune("ABHMOWZaemorwx"))},
		{name: "walls of a digit", least: 1, most: 1, adjust: oneOf([]rune("0123456789"))},
		{name: "walls of the hash sign", least: 1, most: 1, adjust: oneOf([]rune("#"))},
		{name: "mazes with different walls", least: 3, most: 4, adjust: func(sp *spec, i int) { sp.wall = rune("X+@="[i]) }},
		{name: "every wall character", least: len(walls), most: len(walls), adjust: func(sp *spec, i int) { sp.fill(2, 1); sp.wall = walls[i] }},
	}
}

func unlikelyProbes(rng *rand.Rand) []probe {
	aim := func(name string, adjust func(*spec)) probe {
		return probe{name, 1, 2, func(sp *spec, _ int) { adjust(sp) }, true}
	}
	return []probe{
		aim("an indented first line", func(sp *spec) { sp.fillBut(2, 2, func(row, col int) bool { return row+col == 0 }) }),
		aim("an indented maze", func(sp *spec) { sp.indent = pitch*rng.IntN(2) + cases.Between(rng, 1, pitch-1) }),
		aim("a wall in column 80", func(sp *spec) { sp.fill(mostAcross, sp.Height); sp.indent, sp.doors = mostWidth-1-pitch*mostAcross, 90 }),
		aim("groups of rooms side by side", func(sp *spec) { sp.fillBut(4, sp.Height, func(_, col int) bool { return col == 1 }) }),
		aim("rooms that touch at a corner", func(sp *spec) { sp.fillBut(3, 2, func(row, col int) bool { return (row+col)%2 == 1 }) }),
		aim("blank lines between groups of rooms", func(sp *spec) { sp.fillBut(sp.Width, 3, func(row, _ int) bool { return row == 1 }) }),
	}
}
