package maze

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/search"
)

// readOwnPicture draws a text maze unsolved, and reads that. The function gives the cell that a pixel shows.
func readOwnPicture(t *testing.T, input string, scale int) (*maze.Maze, func(grid.Point) grid.Point) {
	t.Helper()
	scene, err := adapter{}.Draw(t.Context(), kind.Input{Reader: strings.NewReader(input)}, kind.View{Unsolved: true})
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	g, err := picture.Measure(scene, picture.Options{Scale: scale})
	if err := errors.Join(err, picture.PNG(t.Context(), &file, scene, picture.Options{Scale: scale})); err != nil {
		t.Fatal(err)
	}
	m, err := maze.Parse(&file)
	if err != nil {
		t.Fatal(err)
	}
	return m, func(pixel grid.Point) grid.Point {
		p := pixel.Image().Sub(g.Boards[0])
		return grid.Point{Row: int(math.Floor(float64(p.Y) / g.Cell)), Col: int(math.Floor(float64(p.X) / g.Cell))}
	}
}

// scatter returns a map with no outer wall, a start and one or two goals.
func scatter(rng *rand.Rand) string {
	width, height := 3+rng.IntN(9), 2+rng.IntN(7)
	cells := bytes.Repeat([]byte("."), width*height)
	for range 1 + rng.IntN(len(cells)/2) {
		cells[rng.IntN(len(cells))] = '#'
	}
	for i, at := range rng.Perm(len(cells))[:3+rng.IntN(2)] {
		cells[at] = "#SEE"[i]
	}
	return string(bytes.Join(slices.Collect(slices.Chunk(cells, width)), []byte("\n"))) + "\n"
}

func TestAnOwnPictureIsReadAsItsMaze(t *testing.T) {
	for seed := range uint64(90) {
		rng := rand.New(rand.NewPCG(seed, 1))
		input := scatter(rng)
		if seed%3 > 0 {
			m, err := maze.Generate(rng, maze.Options{Style: []maze.Style{maze.Block, maze.Thin}[seed%2], Width: 5 + rng.IntN(9), Height: 5 + rng.IntN(9)})
			if err != nil {
				t.Fatal(err)
			}
			input = m.String()
		}
		drawn, err := maze.Parse(strings.NewReader(input))
		if err != nil {
			t.Fatal(err)
		}
		seen, cellOf := readOwnPicture(t, input, 8+rng.IntN(1+rng.IntN(50)))
		_, want := drawn.Solve()
		answer, err := seen.Solve()
		if errors.Is(want, search.ErrNoPath) && errors.Is(err, search.ErrNoPath) {
			continue
		}
		if want != nil || err != nil {
			t.Fatalf("seed %d: the text gives %v, and the picture %v\n%s", seed, want, err, input)
		}
		if doubts := answer.Warnings(); doubts != nil {
			t.Errorf("seed %d: %v\n%s", seed, doubts, input)
		}
		start, goals, _ := drawn.Ends()
		at := start
		for _, pixel := range answer.Path {
			next := cellOf(pixel)
			if !slices.Contains(allSteps(drawn.Grid(), at), next) {
				t.Fatalf("seed %d: a step from %v to %v\n%s", seed, at, next, input)
			}
			at = next
		}
		if _, found, _ := seen.Ends(); !slices.Contains(goals, at) || len(found) != len(goals) {
			t.Errorf("seed %d: it ends at %v, with %d goals\n%s", seed, at, len(found), input)
		}
	}
}

// allSteps returns at, and the cells that are one step from it.
func allSteps(g *grid.Grid, at grid.Point) []grid.Point {
	cells := []grid.Point{at}
	for _, next := range g.Steps(at) {
		cells = append(cells, next)
	}
	return cells
}

func TestWhatAnOwnPictureHidesIsDoubted(t *testing.T) {
	large, err := maze.Generate(rand.New(rand.NewPCG(1, 1)), maze.Options{Style: maze.Block, Width: 41, Height: 41})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		input, says string
		scale       int
	}{
		{"S.<.E\n.#...\n", "one-way arrows are not read", 0},
		{large.String(), "may hide a wall", 4},
	} {
		seen, _ := readOwnPicture(t, c.input, c.scale)
		answer, err := seen.Solve()
		if err != nil {
			t.Fatal(err)
		}
		if doubts := answer.Warnings(); doubts == nil || !strings.Contains(doubts[0].Message, c.says) {
			t.Errorf("got %v, and not %q", doubts, c.says)
		}
	}
}

func TestThePageAroundAnOwnPictureIsNoWayRound(t *testing.T) {
	seen, _ := readOwnPicture(t, "..#..\n..#..\n", 20)
	middle := grid.PointOf(seen.Image().Bounds().Size().Div(2))
	seen.SetStart(grid.Point{Row: middle.Row, Col: middle.Col - 30})
	seen.SetGoals(grid.Point{Row: middle.Row, Col: middle.Col + 30})
	if _, err := seen.Solve(); !errors.Is(err, search.ErrNoPath) {
		t.Errorf("got %v", err)
	}
}
