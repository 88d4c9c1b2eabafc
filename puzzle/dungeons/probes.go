package dungeons

import (
	"bytes"
	"iter"
	"math/rand/v2"

	"github.com/clew/clew/grid"
)

// Probes yields legal puzzles without end, to test a solver with. Each is aimed
// at a rule, a limit or a likely misreading, which the string names.
func Probes(rng *rand.Rand) iter.Seq2[string, *Puzzle] {
	return func(yield func(string, *Puzzle) bool) {
		for all := aims(rng); ; {
			for _, a := range all {
				if !yield(a.name, a.hit(rng)) {
					return
				}
			}
		}
	}
}

type aim struct {
	name  string
	steer func(*wish) // changes a wish that was picked at random
	// after, if not nil, changes the puzzle that was made.
	after func(*Puzzle)
}

func (a aim) hit(rng *rand.Rand) *Puzzle {
	for {
		w := wish{maps: between(rng, 1, 4), endings: allEndings(), walls: 10 * rng.IntN(3), clutter: 50 * rng.IntN(3)}
		most := [...]int{4, 6, 9, mostSide}[rng.IntN(4)]
		w.resize(rng, between(rng, leastSide, most), between(rng, leastSide, most))
		if rng.IntN(3) == 0 {
			w.best = 0
		}
		a.steer(&w)
		if p := w.grant(rng, w.best); p != nil {
			if a.after != nil {
				a.after(p)
			}
			if len(p.Check(false)) == 0 {
				return p
			}
		}
	}
}

// resize sets the size, and picks a start and a best length to suit it.
func (w *wish) resize(rng *rand.Rand, width, height int) {
	w.Width, w.Height = width, height
	w.start, w.best = w.Anywhere(rng), between(rng, 2, width+height)
}

func aims(rng *rand.Rand) []aim {
	others := func(endings ...ending) func(*wish) {
		return func(w *wish) { w.endings, w.maps = endings, max(w.maps, min(w.best, 2)) }
	}
	sized := func(width, height, maps int) func(*wish) {
		return func(w *wish) { w.resize(rng, width, height); w.maps = maps }
	}
	long := func(w *wish, best int) { w.walls, w.best = 0, best }
	all := []aim{
		{name: "the smallest size", steer: sized(leastSide, leastSide, 1)},
		{name: "the largest size", steer: sized(mostSide, mostSide, mostMaps)},
		{name: "a wide map", steer: sized(mostSide, leastSide, 2)},
		{name: "a tall map", steer: sized(leastSide, mostSide, 2)},
		{name: "the last of nine maps being best", steer: func(w *wish) { w.maps, w.best = mostMaps, max(w.best, 2) }, after: putBestLast},
		{name: "a mixture of maps", steer: func(w *wish) { w.maps = between(rng, 3, mostMaps) }},
		{name: "no valid map", steer: func(w *wish) { w.best = 0 }},
		{name: "a start on the treasure", steer: func(w *wish) { w.best = 1 }},
		{name: "a start on an empty cell", steer: others(onFloor)},
		{name: "a start on a wall", steer: func(w *wish) { w.best = 0 }, after: wallInStart},
		{name: "several valid maps", steer: others(longer)},
		{name: "valid maps that differ by one step", steer: others(oneLonger)},
		{name: "a walk off the end of a row", steer: others(overRowEnd)},
		{name: "a walk off one map towards the next", steer: func(w *wish) {
			w.maps, w.best, w.start.Row = 2, 0, w.Height-1
		}, after: pointAtNextMap},
		{name: "a walk into a wall", steer: func(w *wish) { others(atWall)(w); w.walls = 20 }},
		{name: "a gap in the arrows", steer: others(atGap)},
		{name: "a loop through the start", steer: others(atStart)},
		{name: "a loop that misses the start", steer: others(inLoop)},
		{name: "a dead end as long as the best path", steer: func(w *wish) {
			w.endings, w.maps, w.best = []ending{deadEnd}, between(rng, 3, 6), max(w.best, 3)
		}},
		{name: "a path over every cell", steer: func(w *wish) { long(w, w.Width*w.Height); w.maps = 1 }},
		{name: "the longest path", steer: func(w *wish) { sized(mostSide, mostSide, 1)(w); long(w, mostSide*mostSide) }},
		{name: "several long paths", steer: func(w *wish) {
			sized(mostSide, mostSide, 3)(w)
			long(w, between(rng, 90, 255))
			w.endings = []ending{longer}
		}},
	}
	for _, way := range grid.Dirs() {
		all = append(all, aim{name: "a walk off the edge", steer: func(w *wish) {
			others(overEdge)(w)
			for w.Contains(w.start.Step(way)) {
				w.start = w.start.Step(way)
			}
		}})
	}
	return all
}

func wallInStart(p *Puzzle) {
	for _, m := range p.maps {
		m.tiles[m.index(p.start)] = '#'
	}
}

func putBestLast(p *Puzzle) {
	best, last := p.Solve().Best, len(p.maps)-1
	p.maps[best].tiles, p.maps[last].tiles = p.maps[last].tiles, p.maps[best].tiles
}

// pointAtNextMap leads from a start in the first map's last row to a treasure in the second's first.
func pointAtNextMap(p *Puzzle) {
	first, second := p.maps[0], p.maps[1]
	first.tiles[first.index(p.start)] = 'v'
	second.tiles[bytes.IndexByte(second.tiles, 'T')] = '.'
	second.tiles[p.start.Col] = 'T'
}
