package dungeons

import (
	"bytes"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/puzzle/internal/cases"
)

// Probes yields an endless series of legal test cases for a solver. Each tests one rule, limit
// or common mistake, and comes with the name of that. Every name comes once before any repeats.
// A case is [Puzzle.Unlikely] only if that is what it tests.
func Probes(rng *rand.Rand) iter.Seq2[string, *Puzzle] {
	return func(yield func(string, *Puzzle) bool) {
		for all := slices.Concat(sizeProbes(), choiceProbes(rng), endingProbes(), unlikelyProbes()); ; {
			for _, pr := range all {
				if !yield(pr.name, pr.generate(rng)) {
					return
				}
			}
		}
	}
}

// Unlikely names something in p that is legal only because the statement does
// not forbid it, so that a real judge probably never gives it: a start that is
// not an arrow. It returns "" if there is no such thing.
func (p *Puzzle) Unlikely() string {
	for _, m := range p.maps {
		if _, isArrow := Arrow(m.At(p.start)); !isArrow {
			return "a start that is not an arrow"
		}
	}
	return ""
}

type probe struct {
	name string
	// The size, if it is not left to chance.
	width, height int
	// adjust changes a spec that was picked at random.
	adjust func(*spec)
	// after, if not nil, changes the puzzle that was made.
	after func(*Puzzle)
	// accepts, if not nil, picks among the puzzles.
	accepts  func(*Puzzle) bool
	unlikely bool
}

func (pr probe) generate(rng *rand.Rand) *Puzzle {
	for {
		sp := spec{maps: cases.Between(rng, 1, 4), endings: allEndings(), walls: 10 * rng.IntN(3), clutter: 50 * rng.IntN(3)}
		sp.Width, sp.Height = pr.width, pr.height
		if pr.width == 0 {
			most := [...]int{4, 6, 9, mostSide}[rng.IntN(4)]
			sp.Width, sp.Height = cases.Between(rng, leastSide, most), cases.Between(rng, leastSide, most)
		}
		sp.start, sp.best = sp.RandomCell(rng), cases.Between(rng, 2, sp.Width+sp.Height)
		pr.adjust(&sp)
		p := sp.generate(rng, sp.best)
		if p == nil {
			continue
		}
		if pr.after != nil {
			pr.after(p)
		}
		if len(p.Check(false)) == 0 && (p.Unlikely() != "") == pr.unlikely && (pr.accepts == nil || pr.accepts(p)) {
			return p
		}
	}
}

// others asks for a best map, and for more that end in this way.
func others(e ending) func(*spec) {
	return func(sp *spec) { sp.endings, sp.maps = []ending{e}, max(sp.maps, 2) }
}

// only asks for no valid map, so that a solver which overlooks the ending finds one.
func only(e ending) func(*spec) {
	return func(sp *spec) { sp.endings, sp.best = []ending{e}, 0 }
}

func sizeProbes() []probe {
	maps := func(n int) func(*spec) { return func(sp *spec) { sp.maps = n } }
	farCorner := func(sp *spec) { sp.start = grid.Point{Row: sp.Height - 1, Col: sp.Width - 1} }
	everyCell := func(sp *spec) { sp.walls, sp.best, sp.maps = 0, sp.Width*sp.Height, 1 }
	return []probe{
		{name: "the smallest size", width: leastSide, height: leastSide, adjust: maps(1)},
		{name: "the largest size", width: mostSide, height: mostSide, adjust: maps(mostMaps)},
		{name: "a wide map", width: mostSide, height: leastSide, adjust: maps(2)},
		{name: "a tall map", width: leastSide, height: mostSide, adjust: maps(2)},
		{name: "a start in the first row and column", adjust: func(sp *spec) { sp.start = grid.Point{} }},
		{name: "a start in the last row and column", width: mostSide, height: mostSide, adjust: farCorner},
		{name: "a path over every cell", adjust: everyCell},
		{name: "the longest path", width: mostSide, height: mostSide, adjust: everyCell},
	}
}

// choiceProbes are about which map is best.
func choiceProbes(rng *rand.Rand) []probe {
	long := func(least, most int) func(*spec) {
		return func(sp *spec) {
			sp.walls, sp.maps, sp.best, sp.endings = 0, 3, cases.Between(rng, least, most), []ending{longer}
		}
	}
	hasPath := func(least int) func(*Puzzle) bool {
		return hasWalk(func(_ *Map, w Walk) bool { return len(w.Path) >= least })
	}
	return []probe{
		{name: "a mixture of maps", adjust: func(sp *spec) { sp.maps = cases.Between(rng, 3, mostMaps) }},
		{name: "no valid map", adjust: func(sp *spec) { sp.best = 0 }},
		{name: "nine maps and none valid", adjust: func(sp *spec) { sp.maps, sp.best = mostMaps, 0 }},
		{name: "the first valid map being best", adjust: others(longer), after: putBestFirst},
		{name: "the last of nine maps being best", adjust: func(sp *spec) { sp.maps = mostMaps }, after: putBestLast},
		{name: "valid maps that differ by one step", adjust: others(oneLonger), after: putBestLast},
		{name: "lengths of one digit and of two", adjust: func(sp *spec) { others(longer)(sp); sp.best = 9 }},
		{name: "stray arrows", adjust: func(sp *spec) { others(oneLonger)(sp); sp.maps, sp.clutter = 6, 50 }, accepts: bestHasMoreArrows},
		{name: "several long paths", width: mostSide, height: mostSide, adjust: long(100, 200)},
		{name: "a path of more than 255 cells", width: mostSide, height: mostSide, adjust: long(200, 255), accepts: hasPath(256)},
		{name: "a dead end as long as the best path", adjust: func(sp *spec) {
			sp.endings, sp.maps, sp.best = []ending{deadEnd}, mostMaps, max(sp.best, 3)
		}, accepts: tiesOnBothSides},
	}
}

// endingProbes are about the ways in which a walk can fail.
func endingProbes() []probe {
	loopOf := func(fits func(cells int) bool) func(*Puzzle) bool {
		return hasWalk(func(_ *Map, w Walk) bool { return fits(len(w.Path) - 1 - slices.Index(w.Path, w.End())) })
	}
	all := []probe{
		{name: "a walk into a wall", adjust: func(sp *spec) { only(atWall)(sp); sp.walls = 20 }, accepts: hasWalk(leadsOn)},
		{name: "a gap in the arrows", adjust: only(atGap), accepts: hasWalk(leadsOn)},
		{name: "a dead end beside the treasure", adjust: only(deadEnd), accepts: hasWalk(endsBesideTreasure)},
		{name: "a loop through the start", adjust: others(atStart)},
		{name: "two arrows that face each other", adjust: only(inLoop), accepts: loopOf(func(cells int) bool { return cells == 2 })},
		{name: "a long loop that misses the start", adjust: others(inLoop), accepts: loopOf(func(cells int) bool { return cells > 2 })},
		{name: "a walk off the edge beside a valid map", adjust: others(overEdge)},
		{name: "a walk off the end of a row", adjust: only(overRowEnd)},
		{name: "a walk off one map towards the next", adjust: func(sp *spec) {
			sp.maps, sp.best, sp.start.Row = 2, 0, sp.Height-1
		}, after: pointAtNextMap},
	}
	for _, way := range grid.Dirs() {
		all = append(all, probe{
			name: "a walk off the " + words.Side(way) + " edge", adjust: only(overEdge),
			accepts: hasWalk(func(m *Map, w Walk) bool { last, _ := Arrow(m.At(w.End())); return last == way && leadsOn(m, w) }),
		})
	}
	return all
}

func unlikelyProbes() []probe {
	return []probe{
		{name: "a start on the treasure", unlikely: true, adjust: func(sp *spec) { sp.best = 1 }},
		{name: "a start on an empty cell", unlikely: true, adjust: others(onFloor)},
		{name: "a start on a wall", unlikely: true, adjust: func(sp *spec) { sp.best = 0 }, after: wallInStart},
	}
}

func hasWalk(fits func(*Map, Walk) bool) func(*Puzzle) bool {
	return func(p *Puzzle) bool {
		return slices.ContainsFunc(p.maps, func(m *Map) bool { return fits(m, m.Walk()) })
	}
}

// leadsOn reports whether a walk that failed would reach the treasure
// if it went straight on, and came in again after leaving by an edge.
func leadsOn(m *Map, w Walk) bool {
	way, isArrow := Arrow(m.At(w.End()))
	if !isArrow {
		way = cases.Toward(w.Path[len(w.Path)-2], w.End())
	}
	beyond := *m
	beyond.start = w.End().Step(way)
	if isArrow {
		beyond.start = beyond.start.Mod(m.width, m.height)
	}
	return m.contains(beyond.start) && beyond.Walk().Outcome == Treasure
}

// bestHasMoreArrows reports whether a map with fewer arrows than the best would win if arrows were counted.
func bestHasMoreArrows(p *Puzzle) bool {
	floor := func(m *Map) int { return bytes.Count(m.tiles, []byte(".")) }
	best := p.maps[p.Solve().Best]
	return slices.ContainsFunc(p.maps, func(m *Map) bool { return floor(m) > floor(best) })
}

func endsBesideTreasure(m *Map, w Walk) bool {
	ways := grid.Dirs()
	return slices.ContainsFunc(ways[:], func(way grid.Dir) bool { return m.At(w.End().Step(way)) == 'T' })
}

// tiesOnBothSides reports whether walks as long as the best come before it and after it.
func tiesOnBothSides(p *Puzzle) bool {
	a := p.Solve()
	asLong := func(w Walk) bool { return len(w.Path) == len(a.Walks[a.Best].Path) }
	return slices.ContainsFunc(a.Walks[:a.Best], asLong) && slices.ContainsFunc(a.Walks[a.Best+1:], asLong)
}

func wallInStart(p *Puzzle) {
	for _, m := range p.maps {
		m.tiles[m.index(p.start)] = '#'
	}
}

func putBestFirst(p *Puzzle) { p.swap(p.Solve().Best, 0) }
func putBestLast(p *Puzzle)  { p.swap(p.Solve().Best, len(p.maps)-1) }

func (p *Puzzle) swap(i, j int) { p.maps[i].tiles, p.maps[j].tiles = p.maps[j].tiles, p.maps[i].tiles }

// pointAtNextMap leads from a start in the first map's last row to a treasure in the second's first.
func pointAtNextMap(p *Puzzle) {
	first, second := p.maps[0], p.maps[1]
	first.tiles[first.index(p.start)] = 'v'
	second.tiles[bytes.IndexByte(second.tiles, 'T')] = '.'
	second.tiles[p.start.Col] = 'T'
}
