package maze_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/search"
)

func generate(t testing.TB, seed uint64, o maze.Options) *maze.Maze {
	t.Helper()
	m, err := maze.Generate(rand.New(rand.NewPCG(seed, 0)), o)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// census counts the floor of g, the steps between neighbours, and the dead ends.
func census(g *grid.Grid) (cells, links, deadEnds int) {
	for i := range g.Width() * g.Height() {
		p, ways := at(i/g.Width(), i%g.Width()), 0
		for _, d := range grid.Dirs() {
			if g.CanStep(p, d) {
				ways++
			}
		}
		links += ways
		if g.At(p) != grid.Wall {
			cells++
		}
		if ways == 1 {
			deadEnds++
		}
	}
	return cells, links / 2, deadEnds
}

func TestGeneratedMazes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(400) {
		o := maze.Options{Style: maze.Thin, Width: 1 + rng.IntN(12), Height: 2 + rng.IntN(12), Braid: float64(rng.IntN(2))}
		o.Algorithm = maze.Algorithm(rng.IntN(4))
		across := o.Width
		if seed%2 == 0 {
			o.Style, o.Width, o.Height, o.Wall = maze.Block, o.Width+2, o.Height+3, []rune("#%X@█")[rng.IntN(5)]
			across = (o.Width - 1) / 2
		}
		m := generate(t, seed, o)
		answer, err := m.Solve()
		if err != nil {
			t.Fatalf("%+v: %v", o, err)
		}
		cells, links, deadEnds := census(m.Grid())
		reach, _ := search.New(m.Grid()).Fill(answer.Path[0])
		if reach.Len() != cells || o.Braid == 0 && links != cells-1 || o.Braid == 1 && across > 1 && deadEnds > 0 {
			t.Fatalf("%+v: %d cells, %d reached, %d links, %d dead ends:\n%v", o, cells, reach.Len(), links, deadEnds, m)
		}

		read := parse(t, m.String())
		again, err := read.Solve()
		err = cmp.Or(err, sameTiles(read.Grid(), m.Grid()))
		if err != nil || again.String() != answer.String() || len(read.Warnings()) > 0 {
			t.Fatalf("%+v reads back with %v, %v:\n%v", o, err, read.Warnings(), m)
		}
	}
}

func TestGenerateRefuses(t *testing.T) {
	for _, o := range []maze.Options{
		{Width: 4, Height: 4}, {Width: -5, Height: -5}, {Width: 16385, Height: 16384}, {Width: 1<<20 + 1, Height: 3},
		{Style: maze.Thin, Width: 1, Height: 1}, {Style: maze.Thin, Width: 1 << 18, Height: 1}, {Style: maze.Thin, Wall: '#'},
		{Style: maze.Picture}, {Braid: 1.5}, {Braid: math.NaN()}, {Wall: 'S'},
		{Algorithm: 4}, {Algorithm: maze.Wilson, Width: 3, Height: 1 << 16},
	} {
		if _, err := maze.Generate(rand.New(rand.NewPCG(1, 1)), o); err == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
}

// A grid of 3 x 3 rooms has 192 perfect mazes.
func TestOnlyWilsonMakesEveryMazeEquallyOften(t *testing.T) {
	const mazes, each = 192, 50
	const limit = 260 // of chi-squared with 191 degrees of freedom, passed once in 1,000 times
	for _, a := range []maze.Algorithm{maze.Backtracker, maze.Prim, maze.Wilson} {
		counts := map[string]float64{}
		for seed := range uint64(mazes * each) {
			counts[generate(t, seed, maze.Options{Width: 7, Height: 7, Algorithm: a}).String()]++
		}
		chiSquared := float64((mazes - len(counts)) * each)
		for _, n := range counts {
			chiSquared += (n - each) * (n - each) / each
		}
		if (chiSquared < limit) != (a == maze.Wilson) {
			t.Errorf("algorithm %d made %d different mazes, with chi-squared %.0f", a, len(counts), chiSquared)
		}
	}
}

// The shares of dead ends are known for each algorithm, and tell them apart.
func TestAlgorithmsHaveTheirShareOfDeadEnds(t *testing.T) {
	for a, want := range map[maze.Algorithm]float64{maze.Backtracker: 0.100, maze.Prim: 0.323, maze.Kruskal: 0.306, maze.Wilson: 0.294} {
		rooms, _, deadEnds := census(generate(t, 1, maze.Options{Style: maze.Thin, Width: 300, Height: 300, Algorithm: a}).Grid())
		if got := float64(deadEnds) / float64(rooms); math.Abs(got-want) > 0.005 {
			t.Errorf("algorithm %d: %.3f of the rooms are dead ends, want %.3f", a, got, want)
		}
	}
}

func BenchmarkAlgorithms(b *testing.B) {
	for a, name := range []string{"backtracker", "prim", "kruskal", "wilson"} {
		b.Run(name, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				generate(b, seed, maze.Options{Width: 4001, Height: 4001, Algorithm: maze.Algorithm(a)})
			}
		})
	}
}
