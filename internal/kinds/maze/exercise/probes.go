package exercise

import (
	"bytes"
	"iter"
	"math/rand/v2"

	"github.com/clew/clew/grid"
)

// An aim is a sort of maze. Mazes of its size and share of walls are drawn until it accepts one.
type aim struct {
	name          string
	height, width span
	walls         float64
	// isWall, if not nil, adds walls that are not left to chance.
	isWall  func(p puzzle, at grid.Point) bool
	accepts func(p puzzle, steps int) bool
}

// A span is the least and the most of a length.
type span [2]int

func (s span) pick(rng *rand.Rand) int { return s[0] + rng.IntN(s[1]-s[0]+1) }

func aims() []aim {
	one, short, medium, long, largest := span{1, 1}, span{3, 5}, span{6, 9}, span{11, 30}, span{maxSide, maxSide}
	hasWay := func(_ puzzle, steps int) bool { return steps != noWay }
	hasNoWay := func(_ puzzle, steps int) bool { return steps == noWay }
	isFar := func(p puzzle, steps int) bool { return steps >= max(p.height, p.width) }
	// misleads accepts a maze, with a way or without, in which these moves give a wrong answer.
	misleads := func(m moves, way bool) func(puzzle, int) bool {
		return func(p puzzle, steps int) bool { return (steps != noWay) == way && p.steps(m) != steps }
	}
	// lies accepts a maze with the goal at least two rows and columns away, on the given side.
	lies := func(down, right int) func(puzzle, int) bool {
		return func(p puzzle, _ int) bool {
			by := p.find(goal).Sub(p.find(start))
			return by.Row*down > 1 && by.Col*right > 1
		}
	}
	onEdge := func(p puzzle, at grid.Point) bool { return p.onEdge(at) }
	middleRow := func(p puzzle, at grid.Point) bool { return at.Row == p.height/2 }
	middleColumn := func(p puzzle, at grid.Point) bool { return at.Col == p.width/2 }
	zigzag := func(p puzzle, at grid.Point) bool { // each odd row is a wall, with a door at the left or the right in turn
		return at.Row%2 == 1 && at.Col != at.Row/2%2*(p.width-1)
	}
	return []aim{
		{"the smallest maze", one, span{2, 2}, 0, nil, hasWay},
		{"S beside E", short, short, 0.2, nil, func(_ puzzle, steps int) bool { return steps == 1 }},
		{"a single row", one, long, 0, nil, hasWay},
		{"a single column", long, one, 0, nil, hasWay},
		{"a wide maze", short, long, 0.2, nil, isFar},
		{"a tall maze", long, short, 0.2, nil, isFar},
		{"a square maze", span{7, 7}, span{7, 7}, 0.3, nil, isFar},
		{"a wall round the outside", medium, long, 0.25, onEdge, misleads(throughWalls, true)},
		// Whichever direction a depth-first search tries first, it leads away from E in two of these.
		{"open floor with E up and left", medium, medium, 0, nil, lies(-1, -1)},
		{"open floor with E up and right", medium, medium, 0, nil, lies(-1, 1)},
		{"open floor with E down and left", medium, medium, 0, nil, lies(1, -1)},
		{"open floor with E down and right", medium, medium, 0, nil, lies(1, 1)},
		{"many ways of different lengths", long, long, 0.25, nil, isFar},
		{"a detour round a wall", short, medium, 0.3, nil, misleads(throughWalls, true)},
		{"a path that leads far away from E", medium, medium, 0.35, nil, func(p puzzle, steps int) bool { return steps > 3*p.steps(throughWalls) }},
		{"a shortcut only across the edge", medium, medium, 0.2, nil, misleads(negativeIndex, true)},
		{"no way", short, short, 0.4, nil, hasNoWay},
		{"no way in a single row", one, medium, 0.2, nil, hasNoWay},
		{"no way but diagonally", short, medium, 0.4, nil, misleads(diagonally, false)},
		{"no way but across the top edge", medium, medium, 0.1, middleRow, misleads(negativeIndex, false)},
		{"no way but across the left edge", medium, medium, 0.1, middleColumn, misleads(negativeIndex, false)},
		{"the largest maze with open floor", largest, largest, 0, nil, isFar},
		{"the largest maze with many walls", largest, largest, 0.3, nil, isFar},
		{"the largest maze with no way", largest, largest, 0.1, middleRow, hasNoWay},
		{"a path of thousands of steps", largest, largest, 0, zigzag, func(_ puzzle, steps int) bool { return steps > 2000 }},
	}
}

func (p puzzle) onEdge(at grid.Point) bool {
	return at.Row == 0 || at.Col == 0 || at.Row == p.height-1 || at.Col == p.width-1
}

// probes yields a maze for each aim in turn, without end.
func probes(rng *rand.Rand) iter.Seq2[string, puzzle] {
	return func(yield func(string, puzzle) bool) {
		for all := aims(); ; {
			for _, a := range all {
				if !yield(a.name, a.generate(rng)) {
					return
				}
			}
		}
	}
}

func (a aim) generate(rng *rand.Rand) puzzle {
	for {
		p := puzzle{height: a.height.pick(rng), width: a.width.pick(rng)}
		p.cells = bytes.Repeat([]byte{floor}, p.height*p.width)
		var floors []int
		for i := range p.cells {
			if rng.Float64() < a.walls || a.isWall != nil && a.isWall(p, p.place(i)) {
				p.cells[i] = wall
			} else {
				floors = append(floors, i)
			}
		}
		if len(floors) < 2 {
			continue
		}
		from, to := floors[rng.IntN(len(floors))], floors[rng.IntN(len(floors))]
		p.cells[from], p.cells[to] = start, goal
		if from != to && a.accepts(p, p.steps(plainMoves)) {
			return p
		}
	}
}
