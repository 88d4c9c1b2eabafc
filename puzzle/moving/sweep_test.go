package moving_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/internal/shapes/puzzles"
	"github.com/clew/clew/puzzle/moving"
	"github.com/clew/clew/search"
)

var mixes = []string{"+", "+++++++#", "+++#", "++|-<>^v#", "++++++|-<>^v#", "++>v", "+---", "+|||>"}

func TestSweepCountsAsASearchDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	opened := 0
	for i := range 400 {
		width, height := 2+rng.IntN(40), 1+rng.IntN(10)
		if i%2 == 0 {
			width, height = height, width
		}
		p := randomPuzzle(rng, width, height, mixes[rng.IntN(len(mixes))])
		for push, got := range moving.SweptSteps(p) {
			after, _ := p.After(push)
			want := -1
			if route, err := search.New(after.Grid()).Route(after.Start(), after.Treasure()); err == nil {
				want, opened = route.Steps(), opened+1
			}
			if got != want && got != 0 { // 0 is what a sweep leaves when it gives up
				t.Fatalf("%v after %v: got %d steps, want %d", p, push, got, want)
			} else if got == 0 {
				opened--
			}
		}
	}
	if opened < 3000 {
		t.Errorf("only %d paths were counted", opened)
	}
}

// plainAnswers finds the best answer, and the first other one, by making each push and searching afresh.
func plainAnswers(p *moving.Puzzle) (pushes []string, steps int) {
	type board struct {
		*moving.Puzzle
		push  string
		route search.Route
	}
	var boards []board
	add := func(q *moving.Puzzle, push string) {
		if route, err := search.New(q.Grid()).Route(q.Start(), q.Treasure()); err == nil {
			boards = append(boards, board{q, push, route})
		}
	}
	add(p, "")
	for _, push := range p.Pushes() {
		after, _ := p.After(push)
		add(after, push.String())
	}
	if len(boards) == 0 {
		return nil, 0
	}
	best := boards[0]
	if best.push != "" {
		best = slices.MinFunc(boards, func(a, b board) int { return a.route.Steps() - b.route.Steps() })
	}
	for _, b := range boards {
		_, differs := search.New(b.Grid()).Other(b.route)
		differs = differs || !slices.Equal(b.route.Path, best.route.Path)
		for _, cell := range b.route.Path {
			differs = differs || b.At(cell) != best.At(cell)
		}
		if differs {
			return []string{best.push, b.push}, best.route.Steps()
		}
	}
	return []string{best.push}, best.route.Steps()
}

// changed returns p with a few tiles replaced.
func changed(rng *rand.Rand, p *moving.Puzzle) *moving.Puzzle {
	const tiles = "+|-<>^v#"
	text := []byte(p.String())
	for range rng.IntN(4) {
		if i := rng.IntN(len(text)); strings.IndexByte(tiles, text[i]) >= 0 {
			text[i] = tiles[rng.IntN(len(tiles))]
		}
	}
	p, _ = moving.Parse(bytes.NewReader(text))
	return p
}

func TestSweepingChangesNoAnswer(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	var boards []*moving.Puzzle
	for _, shape := range puzzles.Moving() {
		for range 4 {
			boards = append(boards, changed(rng, board(t, string(shape.Text(400)))))
		}
	}
	for range 300 {
		boards = append(boards, randomPuzzle(rng, 2+rng.IntN(14), 2+rng.IntN(14), mixes[rng.IntN(len(mixes))]))
		// A board with one path, or nearly so, is where a second is hardest to find.
		if p, err := moving.Generate(rng, moving.Options{Width: 5 + rng.IntN(10), Height: 5 + rng.IntN(10), AnySize: true}); err == nil {
			boards = append(boards, changed(rng, p))
		}
	}
	found := map[int]int{}
	for _, p := range boards {
		_, direct, _ := p.CheckContext(t.Context(), true)
		swept, _ := moving.SweptAnswers(p)
		if fmt.Sprint(direct) != fmt.Sprint(swept) {
			t.Fatalf("%v gave %v, but with a sweep %v", p, direct, swept)
		}
		var got []string
		for _, a := range swept {
			got = append(got, pushName(a))
		}
		if want, steps := plainAnswers(p); !slices.Equal(got, want) || len(got) > 0 && len(swept[0].Path)-1 != steps {
			t.Fatalf("%v gave %v after %q, want %d steps and %q", p, swept, got, steps, want)
		}
		found[len(got)]++
	}
	if min(found[0], found[1], found[2]) < 50 {
		t.Errorf("too few boards had no answer, one or two: %v", found)
	}
}

// A search for each push would make the work grow 30 to 100 times.
func TestWorkFollowsSize(t *testing.T) {
	const cells, mostGrowth, mostPerCell = 20_000, 20, 500
	rng := rand.New(rand.NewPCG(9, 10))
	for _, shape := range puzzles.Moving() {
		small, err := moving.Work(board(t, string(shape.Text(cells))))
		if err != nil {
			t.Fatal(err)
		}
		p := board(t, string(shape.Text(10*cells)))
		if large, _ := moving.Work(p); large > mostGrowth*small {
			t.Errorf("%s: the work grew from %d to %d", shape.Name, small, large)
		}
	}
	// Thin boards of any tiles, along which P and T are joined but for one tile.
	for range 12 {
		height, mix := 3+rng.IntN(6), mixes[rng.IntN(len(mixes))]
		rows := randomPuzzle(rng, cells/height, height, mix).Rows()
		for i, row := range rows {
			rows[i] = strings.NewReplacer("P", "+", "T", "+").Replace(row[:len(row)-2]) + "#+"
		}
		width := len(rows[0])
		rows[0], rows[height-1] = "P"+strings.Repeat("+", width-3)+"#+", strings.Repeat("-", width-1)+"T"
		rows[height-2] = strings.Repeat("+", width-2) + "#+"
		if work, _ := moving.Work(board(t, strings.Join(rows, "/")+"/+")); work > mostPerCell*cells {
			t.Errorf("%d rows of %s: the work was %d a cell", height, mix, work/cells)
		}
	}
}

// A countdown is a context that ends after it has been asked so many times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

// Wherever the context ends, the result is its error or the whole answer: never "no path", or "no other".
func TestAnEndedContextStopsTheWork(t *testing.T) {
	for _, shape := range puzzles.Moving() {
		p := board(t, string(shape.Text(2000)))
		whole := &countdown{t.Context(), 1 << 30}
		_, want, _ := p.CheckContext(whole, true)
		asked := 1<<30 - whole.left
		for left := 0; left < asked; left += 1 + left/2 {
			ctx := &countdown{t.Context(), left}
			if _, got, err := p.CheckContext(ctx, true); !errors.Is(err, context.Canceled) || ctx.left < -8 {
				t.Fatalf("%s, ended at %d of %d: got %d of %d answers and %v, %d asks later", shape.Name, left, asked, len(got), len(want), err, -ctx.left)
			}
		}
	}
}
