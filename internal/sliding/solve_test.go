package sliding_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/sliding"
	"github.com/clew/clew/internal/sliding/plain"
	"github.com/clew/clew/search"
)

// start reads rows and an extra tile, with spaces between them.
func start(fields string) sliding.Position {
	rows := strings.Fields(fields)
	return sliding.Start(rows[:len(rows)-1], rows[len(rows)-1][0])
}

func within(pushes int) sliding.Limits { return sliding.Limits{Pushes: pushes, Work: sliding.MaxWork} }

func stateOf(p sliding.Position) plain.State {
	return plain.State{Width: p.Width, Tiles: string(p.Tiles), Extra: p.Extra, Row: p.Player.Row, Col: p.Player.Col, Pushed: p.Pushed}
}

// randomPosition is in mid-game half the time, with the player on any tile.
func randomPosition(rng *rand.Rand, width, height int, tiles string) sliding.Position {
	p := sliding.Position{Width: width, Height: height, Extra: tiles[rng.IntN(len(tiles))], Pushed: rng.IntN(2) == 0}
	for range width * height {
		p.Tiles = append(p.Tiles, tiles[rng.IntN(len(tiles))])
	}
	cells := rng.Perm(width * height)
	p.Player, p.Treasure = grid.Point{Row: cells[0] / width, Col: cells[0] % width}, grid.Point{Row: cells[1] / width, Col: cells[1] % width}
	p.Tiles[cells[1]] = 'T'
	if !p.Pushed || p.Tiles[cells[0]] == '#' {
		p.Tiles[cells[0]] = '+'
	}
	return p
}

// replay plays turns by the plain rules, and returns their pushes. They must win.
func replay(t *testing.T, s plain.State, turns []sliding.Turn) (pushes int) {
	t.Helper()
	for i, turn := range turns {
		ok := i == 0 && (s.Pushed || len(turns) == 1)
		if turn.Push != nil {
			s, ok = s.Push(int(turn.Push.From), turn.Push.Index)
			pushes++
		}
		if !ok || s != stateOf(turn.Board) || turn.Path[0] != turn.Board.Player {
			t.Fatalf("turn %d is %+v, but the game is at %+v, %v", i, turn, s, ok)
		}
		for j, cell := range turn.Path[1:] {
			dirs := grid.Dirs()
			s, ok = s.Step(slices.IndexFunc(dirs[:], func(d grid.Dir) bool { return turn.Path[j].Step(d) == cell }))
			if !ok {
				t.Fatalf("turn %d, %+v, cannot step to %v", i, turn, cell)
			}
		}
	}
	if !s.Won() {
		t.Fatalf("%+v ends at %+v", turns, s)
	}
	return pushes
}

func TestSolveAgreesWithThePlainSearch(t *testing.T) {
	const mixed, open = "++||--<>^v#", "++++++||--<>^v#"
	for _, c := range []struct {
		width, height, pushes, boards int
		tiles                         string
	}{
		{2, 1, 3, 10, mixed}, {6, 1, 5, 100, mixed}, {2, 2, 6, 60, mixed + "####"}, {3, 3, 9, 150, mixed + "####"}, {4, 3, 6, 100, mixed + "##"},
		{5, 5, 4, 60, mixed}, {7, 7, 3, 60, mixed}, {8, 8, 2, 60, open},
		// More than one block:
		{9, 2, 3, 60, mixed}, {2, 18, 2, 60, open}, {9, 9, 2, 40, mixed}, {17, 10, 2, 20, open}, {10, 17, 2, 20, open},
	} {
		t.Run(fmt.Sprintf("%dx%d", c.width, c.height), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(uint64(c.width), uint64(c.height)))
			several := 0
			for range c.boards {
				p := randomPosition(rng, c.width, c.height, c.tiles)
				pushes, steps, ok := plain.Solve(stateOf(p), c.pushes)
				turns, err := sliding.Solve(t.Context(), p, within(c.pushes))
				if !ok && errors.Is(err, search.ErrNoPath) {
					continue
				}
				if !ok || err != nil || replay(t, stateOf(p), turns) != pushes || sliding.Steps(turns) != steps {
					t.Fatalf("%+v: got %+v, %v; want %d pushes and %d steps, %v", stateOf(p), turns, err, pushes, steps, ok)
				}
				if pushes > 1 {
					several++
				}
			}
			if several == 0 && c.width*c.height > 2 {
				t.Error("no board needed several pushes")
			}
		})
	}
}

// winningLines lists in order the lines of so many pushes that win, trying each with every walk.
func winningLines(states []plain.State, pushes []sliding.Push, length int) (lines [][]sliding.Push) {
	for i := 0; i < len(states) && states[0].Pushed; i++ {
		for side := range plain.Sides {
			if next, ok := states[i].Step(side); ok && !slices.Contains(states, next) {
				states = append(states, next)
			}
		}
	}
	if length == 0 && slices.ContainsFunc(states, plain.State.Won) {
		return [][]sliding.Push{nil}
	}
	for i := 0; i < len(pushes) && length > 0; i++ {
		var after []plain.State
		for _, s := range states {
			if next, ok := s.Push(int(pushes[i].From), pushes[i].Index); ok {
				after = append(after, next)
			}
		}
		for _, rest := range winningLines(after, pushes, length-1) {
			lines = append(lines, append([]sliding.Push{pushes[i]}, rest...))
		}
	}
	return lines
}

func TestGeneratedBoardsHaveTheirParAndWins(t *testing.T) {
	for _, spec := range []sliding.Spec{
		{Width: 7, Height: 7, Par: 1, Changes: 20}, {Width: 7, Height: 7, Par: 2, Changes: 20, MinSteps: 16}, {Width: 7, Height: 7, Par: 3},
		{Width: 5, Height: 5, Par: 4, Changes: 5}, {Width: 3, Height: 3, Par: 4}, {Width: 11, Height: 4, Par: 2},
	} {
		for seed := range uint64(2) {
			p, err := sliding.Generate(t.Context(), rand.New(rand.NewPCG(seed, 0)), spec)
			if err != nil {
				t.Fatalf("%+v: %v", spec, err)
			}
			r, err := sliding.Rate(t.Context(), p, within(9))
			pushes, steps, ok := plain.Solve(stateOf(p), spec.Par)
			wins := len(winningLines([]plain.State{stateOf(p)}, p.Pushes(), spec.Par))
			if err != nil || !ok || pushes != spec.Par || steps < spec.MinSteps || r.Par != pushes || r.Steps != steps || r.Wins != wins {
				t.Errorf("%+v: %q is rated %+v, %v, but has %d pushes, %d steps and %d wins", spec, p.Rows(), r, err, pushes, steps, wins)
			}
		}
	}
}

func TestChangesMakeBoardsHarder(t *testing.T) {
	total := func(changes int) (bits float64) {
		for seed := range uint64(10) {
			p, _ := sliding.Generate(t.Context(), rand.New(rand.NewPCG(seed, 0)), sliding.Spec{Width: 7, Height: 7, Par: 2, Changes: changes})
			r, _ := sliding.Rate(t.Context(), p, within(2))
			bits += r.Difficulty()
		}
		return bits
	}
	if drawn, changed := total(0), total(200); changed < drawn+10 {
		t.Errorf("ten boards have %.1f bits as drawn, and %.1f after changes", drawn, changed)
	}
}

func TestGenerateGivesUp(t *testing.T) {
	_, err := sliding.Generate(t.Context(), rand.New(rand.NewPCG(1, 0)), sliding.Spec{Width: 2, Height: 1, Par: 2})
	if !errors.Is(err, sliding.ErrNoBoard) {
		t.Errorf("got %v", err)
	}
}

func TestRate(t *testing.T) {
	// Row 2 from the left wins. Column 2 from the top takes the player nearer, to a wall.
	r, err := sliding.Rate(t.Context(), start("##### #P### ##|#T ##|#| ##+-+ #"), within(3))
	if want := (sliding.Rating{Par: 1, Steps: 7, Choices: 8, Wins: 1, Tempting: 1}); err != nil || r != want || r.Difficulty() != 4 {
		t.Errorf("got %+v, %v; want %+v", r, err, want)
	}
}

func TestTiesGoToTheFirstLine(t *testing.T) {
	// The + comes by two pushes from the bottom, or by one from the top to free it and one to put it in.
	turns, err := sliding.Solve(t.Context(), start("P#T ### #+# #"), within(2))
	if want := (sliding.Push{From: grid.Up, Index: 1}); err != nil || *turns[0].Push != want || *turns[1].Push != want {
		t.Errorf("got %+v, %v", turns, err)
	}
}

func TestSmallBoardIsRuledOutForAnyNumberOfPushes(t *testing.T) {
	if _, err := sliding.Solve(t.Context(), start("P^# ^^# ##T #"), within(1<<30)); !errors.Is(err, search.ErrNoPath) {
		t.Errorf("got %v, want no path", err)
	}
}

func TestBudgetIsNeverNoPath(t *testing.T) {
	p := start("P-|<>v^ +|-<v|+ |-+^<>| -v<+|-- >|-^+<| v-|<-## |+>-|#T -")
	for work := int64(0); ; work += 1 + work/2 {
		turns, err := sliding.Solve(t.Context(), p, sliding.Limits{Pushes: 5, Work: work})
		if err == nil && replay(t, stateOf(p), turns) == 5 {
			break
		}
		if !errors.Is(err, sliding.ErrBudget) || errors.Is(err, search.ErrNoPath) {
			t.Fatalf("with %d units: %v", work, err)
		}
	}
	_, err := sliding.Solve(t.Context(), p, sliding.Limits{Pushes: 5, Work: 10_000})
	if want := "the search is past its budget of work at 4 pushes, having ruled out a path within 3 pushes"; fmt.Sprint(err) != want {
		t.Errorf("got %v", err)
	}
	huge := sliding.Position{Width: 5000, Height: 5000, Tiles: make([]byte, 5000*5000)}
	if _, err := sliding.Solve(t.Context(), huge, within(2)); !errors.Is(err, sliding.ErrBudget) {
		t.Errorf("a huge board: got %v", err)
	}
}

func TestContextEndsASearch(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	p := start("<^<<^<^ ^<^^<^< <^<^<<^ ^<<<^^< <^^<<^< ^<<^^<^ <^<<P<T ^")
	if _, err := sliding.Solve(ctx, p, within(20)); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
