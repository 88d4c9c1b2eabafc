package search_test

// The plain methods that every fast one is held against, and the random grids
// that they are tried on. They use only the grid's exported methods.

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// A world is a random grid with the rules for changing it.
type world struct {
	*grid.Grid
	rng      *rand.Rand
	diagonal bool
	walls    float64 // the share of cells that are wall
	shapes   float64 // the share that are one-way, thin-walled or any other tile
	costs    float64 // the share that cost more than 1
}

// eachWorld asks questions of many grids. One grid and one searcher serve for
// them all, with edits between questions, so that anything stale shows.
func eachWorld(t *testing.T, worlds, maxSide int, ask func(*world, *search.Searcher) error) {
	t.Helper()
	g := newGrid(t, 1, 1)
	s := search.New(g)
	for seed := range worlds {
		rng := rand.New(rand.NewPCG(uint64(seed), 1))
		oneOf := func(shares ...float64) float64 { return shares[rng.IntN(len(shares))] }
		w := &world{g, rng, rng.IntN(2) == 0, oneOf(0, 0, 0.01, 0.1, 0.2, 0.35), oneOf(0, 0, 0, 0.02, 0.3), oneOf(0, 0, 0, 0.3)}
		width, height := 1+rng.IntN(maxSide), 1+rng.IntN(maxSide)
		if seed%5 == 4 { // as many cells, but long and thin
			width, height = 1+width*height/3, 1+rng.IntN(3)
			if seed%2 == 0 {
				width, height = height, width
			}
		}
		if err := g.Reset(width, height); err != nil {
			t.Fatal(err)
		}
		for p := range w.All() {
			w.edit(p)
		}
		if rng.IntN(3) == 0 {
			w.divide(0, 0, g.Height(), g.Width(), []int{1, 2, 30}[rng.IntN(3)])
		}
		for question := range 4 {
			s.Diagonal = w.diagonal
			if err := ask(w, s); err != nil {
				t.Fatalf("seed %d, question %d, %d x %d, diagonal %v: %v", seed, question, g.Width(), g.Height(), w.diagonal, err)
			}
			for range rng.IntN(20) {
				w.edit(w.point())
			}
			w.diagonal = w.diagonal != (rng.IntN(4) == 0)
		}
	}
}

func at(row, col int) grid.Point { return grid.Cell(row, col) }

func newGrid(t testing.TB, width, height int) *grid.Grid {
	t.Helper()
	g, err := grid.New(width, height)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func (w *world) edit(p grid.Point) {
	tile, d := grid.Floor, grid.Dir(w.rng.IntN(4))
	if w.rng.Float64() < w.walls {
		tile = grid.Wall
	} else if w.rng.Float64() < w.shapes {
		tile = []grid.Tile{grid.OneWay(d), grid.Floor.Walled(d), grid.Tile(w.rng.Uint32())}[w.rng.IntN(3)]
	}
	w.Set(p, tile)
	if w.rng.Float64() < w.costs {
		w.SetCost(p, []int{1, 2, 3, 9, 500}[w.rng.IntN(5)])
	}
}

// divide makes a maze of the given rows and columns: it builds a wall with one
// gap across them, and divides both sides, down to corridors of some width.
func (w *world) divide(top, left, bottom, right, width int) {
	rooms := func(from, to int) int { return (to - from + 1) / (width + 1) }
	if rooms(top, bottom) < 2 && rooms(left, right) < 2 {
		return
	}
	at := func(along, across int) grid.Point { return grid.Point{Row: across, Col: along} }
	from, to, first, last := left, right, top, bottom
	upright := right-left > bottom-top
	if upright {
		at = func(along, across int) grid.Point { return grid.Point{Row: along, Col: across} }
		from, to, first, last = top, bottom, left, right
	}
	wall := first + (1+w.rng.IntN(rooms(first, last)-1))*(width+1) - 1
	gap := from + w.rng.IntN(max(rooms(from, to), 1))*(width+1)
	for i := from; i < to; i++ {
		if i != gap {
			w.Set(at(i, wall), grid.Wall)
		}
	}
	if upright {
		w.divide(top, left, bottom, wall, width)
		w.divide(top, wall+1, bottom, right, width)
	} else {
		w.divide(top, left, wall, right, width)
		w.divide(wall+1, left, bottom, right, width)
	}
}

func (w *world) point() grid.Point {
	return grid.Point{Row: w.rng.IntN(w.Height()), Col: w.rng.IntN(w.Width())}
}

// ends returns from one to most cells, and clears any that is wall.
func (w *world) ends(most int) []grid.Point {
	ends := make([]grid.Point, 1+w.rng.IntN(most))
	for i := range ends {
		ends[i] = w.point()
		if w.At(ends[i]) == grid.Wall {
			w.Set(ends[i], grid.Floor)
		}
	}
	return ends
}

// around returns the neighbours of p, in the order that breaks ties.
func around(p grid.Point) (all [8]grid.Point) {
	for i, by := range [8][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}} {
		all[i] = grid.Point{Row: p.Row + by[0], Col: p.Col + by[1]}
	}
	return all
}

// step returns the cost of the step from p to q, if there is one.
func (w *world) step(p, q grid.Point) (float64, bool) {
	can := func(p grid.Point, d grid.Dir) bool {
		return w.At(p).CanLeave(d) && w.At(p.Step(d)).CanEnter(d.Opposite())
	}
	for _, d := range grid.Dirs() {
		if p.Step(d) == q {
			return float64(w.Cost(q)), can(p, d)
		}
	}
	for _, v := range [2]grid.Dir{grid.Up, grid.Down} {
		for _, h := range [2]grid.Dir{grid.Left, grid.Right} {
			if w.diagonal && p.Step(v).Step(h) == q {
				return float64(w.Cost(q)) * math.Sqrt2, can(p, v) && can(p.Step(v), h) && can(p, h) && can(p.Step(h), v)
			}
		}
	}
	return 0, false
}

// dijkstra returns the cost of every cell that can be reached.
func (w *world) dijkstra(sources ...grid.Point) map[grid.Point]float64 {
	type visit struct {
		at   grid.Point
		cost float64
	}
	var open []visit // the cheapest first
	for _, p := range sources {
		open = append(open, visit{p, 0})
	}
	costs := map[grid.Point]float64{}
	for len(open) > 0 {
		v := open[0]
		open = open[1:]
		if _, done := costs[v.at]; done {
			continue
		}
		costs[v.at] = v.cost
		for _, q := range around(v.at) {
			if _, done := costs[q]; done {
				continue
			}
			if step, ok := w.step(v.at, q); ok {
				i := len(open)
				for i > 0 && open[i-1].cost > v.cost+step {
					i--
				}
				open = slices.Insert(open, i, visit{q, v.cost + step})
			}
		}
	}
	return costs
}

func same(a, b float64) bool { return math.Abs(a-b) < 1e-8 }

// checkRoute checks that r is a legal walk from a start to an end, that it
// visits no cell twice, and that it costs what it says.
func (w *world) checkRoute(r search.Route, starts, ends []grid.Point) error {
	if len(r.Path) == 0 || !slices.Contains(starts, r.Path[0]) || !slices.Contains(ends, r.Path[r.Steps()]) {
		return fmt.Errorf("%v does not run from %v to %v", r.Path, starts, ends)
	}
	total, seen := 0.0, map[grid.Point]bool{r.Path[0]: true}
	for i, p := range r.Path[1:] {
		cost, ok := w.step(r.Path[i], p)
		if !ok || seen[p] {
			return fmt.Errorf("the step from %v to %v is not allowed", r.Path[i], p)
		}
		total, seen[p] = total+cost, true
	}
	if !same(total, r.Cost) {
		return fmt.Errorf("the route says that it costs %v, but its steps cost %v", r.Cost, total)
	}
	return nil
}
