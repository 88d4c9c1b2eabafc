package game_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/game"
	"github.com/clew/clew/internal/sliding/plain"
	"github.com/clew/clew/puzzle/moving"
	"github.com/clew/clew/search"
)

// board reads rows and an extra tile, with spaces between them.
func board(t *testing.T, fields string) *moving.Puzzle {
	t.Helper()
	p, err := moving.Parse(strings.NewReader(strings.ReplaceAll(fields, " ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

type move func(*game.Game) error

func step(d grid.Dir) move { return func(g *game.Game) error { return g.Step(d) } }

func push(from grid.Dir, index int) move {
	return func(g *game.Game) error { return g.Push(moving.Push{From: from, Index: index}) }
}

func walk(row, col int) move {
	return func(g *game.Game) error {
		_, err := g.Walk(grid.Point{Row: row, Col: col})
		return err
	}
}

func play(t *testing.T, g *game.Game, moves ...move) {
	t.Helper()
	for i, m := range moves {
		if err := m(g); err != nil {
			t.Fatalf("move %d: %v", i, err)
		}
	}
}

func stateOf(g game.Game) plain.State {
	s := plain.State{Width: g.Width(), Extra: g.Extra(), Row: g.Player().Row, Col: g.Player().Col, Pushed: len(g.Pushes()) > 0}
	for i := range g.Width() * g.Height() {
		s.Tiles += string(g.At(grid.Point{Row: i / g.Width(), Col: i % g.Width()}))
	}
	return s
}

func TestPathBeginsAtTheLastPush(t *testing.T) {
	g := game.New(board(t, "P++ ### ++T +"))
	play(t, &g, push(grid.Left, 1), step(grid.Right), walk(0, 2))
	if want := []grid.Point{{Row: 0, Col: 0}, {Row: 0, Col: 1}, {Row: 0, Col: 2}}; !slices.Equal(g.Path(), want) {
		t.Errorf("after a step and a walk the path is %v; want %v", g.Path(), want)
	}
	play(t, &g, push(grid.Left, 1))
	if want := []grid.Point{{Row: 0, Col: 2}}; !slices.Equal(g.Path(), want) {
		t.Errorf("after a push the path is %v; want %v", g.Path(), want)
	}
}

func TestRefusals(t *testing.T) {
	const open, shut = "P-+ -|| T-+ |", "P#T |#| +#+ -"
	for _, c := range []struct {
		board string
		moves []move // the last is refused
		want  string
	}{
		{open, []move{step(grid.Up)}, "You cannot go up: the board ends there."},
		{open, []move{step(grid.Down)}, "You cannot go down: that corridor is open only at its ends."},
		{open, []move{step(grid.Right), step(grid.Down)}, "You cannot go down: the corridor under you is open only at its ends."},
		{open, []move{step(grid.Right), push(grid.Left, 1)}, "The first push comes before the first step. Take your steps back, or start again."},
		{open, []move{walk(1, 1)}, "No walk leads to that tile from where you are."},
		{open, []move{walk(2, 0), step(grid.Right)}, "You have already reached the treasure."},
		{open, []move{walk(2, 0), push(grid.Left, 1)}, "You have already reached the treasure."},
		{"PT+ #", []move{walk(0, 2)}, "No walk leads to that tile from where you are."},
		{"<P>T #", []move{step(grid.Left), step(grid.Right)}, "You cannot go right: you can leave a one-way tile only in the direction it points."},
		{">PT #", []move{step(grid.Left)}, "You cannot go left: that one-way tile points at you, so you cannot enter it."},
		{shut, []move{push(grid.Left, 1), walk(0, 2)}, "No walk leads to the treasure from where you are."},
		{shut, []move{step(grid.Down)}, "Push first: a turn is a push and then a walk."},
		{shut, []move{push(grid.Up, 2)}, "Only the board's even-numbered rows and columns slide."},
		{shut, []move{push(grid.Up, -1)}, "Only the board's even-numbered rows and columns slide."},
		{shut, []move{push(grid.Left, 1), step(grid.Right)}, "You cannot go right: a wall is in the way."},
		{shut, []move{push(grid.Up, 1), walk(9, 9)}, "You cannot walk onto a wall."},
		{shut, []move{push(grid.Up, 1), step(grid.Down), push(grid.Right, 1)}, "You cannot push into row 2 from the right: you would fall off the board."},
		{"P## ### #T# #", []move{push(grid.Up, 1)}, "You cannot push into column 2 from the top: the treasure would fall off the board."},
	} {
		g := game.New(board(t, c.board))
		play(t, &g, c.moves[:len(c.moves)-1]...)
		before := stateOf(g)
		if err := c.moves[len(c.moves)-1](&g); !errors.Is(err, game.Refusal(c.want)) || stateOf(g) != before {
			t.Errorf("%s: got %v, want %s", c.board, err, c.want)
		}
	}
}

func TestCopyIsAGameOfItsOwn(t *testing.T) {
	g := game.New(board(t, "P#T ### ### #"))
	play(t, &g, push(grid.Left, 1), push(grid.Left, 1), push(grid.Left, 1))
	other := g
	play(t, &g, push(grid.Up, 1))
	play(t, &other, push(grid.Down, 1))
	if g.Pushes()[3].From != grid.Up {
		t.Errorf("the pushes became %v", g.Pushes())
	}
}

// follow plays the turns of a hint, which must win.
func follow(t *testing.T, g game.Game, turns []game.Turn) game.Game {
	t.Helper()
	for _, turn := range turns {
		if turn.Push != nil {
			play(t, &g, push(turn.Push.From, turn.Push.Index))
		}
		if turn.Path[0] != g.Player() {
			t.Fatalf("the player is at %v, and the path is %v", g.Player(), turn.Path)
		}
		for _, cell := range turn.Path[1:] {
			play(t, &g, walk(cell.Row, cell.Col))
		}
	}
	if !g.Won() {
		t.Fatalf("the turns %v do not win", turns)
	}
	return g
}

func TestHintsWinEveryLevelAtPar(t *testing.T) {
	for _, level := range game.Levels() {
		g := game.New(level.Board)
		hint, err := g.Hint(t.Context(), level.Par)
		if err != nil || !hint.WithinPar {
			t.Fatalf("%s: %+v, %v", level.ID, hint, err)
		}
		won := follow(t, g, hint.Turns)
		if par, err := game.Par(t.Context(), level.Board); err != nil || par != level.Par || len(won.Pushes()) != par {
			t.Errorf("%s: won in %d pushes, with par %d, %v", level.ID, len(won.Pushes()), par, err)
		}
	}
}

func TestRandomPlayAgreesWithThePlainRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	hints := map[bool]int{}
	for _, level := range game.Levels() {
		if level.Par < 1 || level.Par > 3 {
			continue
		}
		g := game.New(level.Board)
		for len(g.Pushes()) <= level.Par && !g.Won() {
			before, side, index := stateOf(g), rng.IntN(plain.Sides), rng.IntN(7)
			want, allowed := before.Step(side)
			m, offered := step(grid.Dir(side)), slices.Contains(g.Reach(), g.Player().Step(grid.Dir(side)))
			if allowed = allowed && before.Pushed; rng.IntN(3) == 0 {
				want, allowed = before.Push(side, index)
				m, offered = push(grid.Dir(side), index), slices.Contains(g.AllowedPushes(), moving.Push{From: grid.Dir(side), Index: index})
			}
			if err := m(&g); (err == nil) != allowed || allowed && (stateOf(g) != want || !offered) {
				t.Fatalf("%s: %+v became %+v, %v; want %+v, %v", level.ID, before, stateOf(g), err, want, allowed)
			}
			if allowed {
				hints[checkHint(t, g, level.Par)]++
			}
		}
	}
	if hints[true] < 5 || hints[false] < 5 {
		t.Errorf("too few hints of one sort: %v", hints)
	}
}

func checkHint(t *testing.T, g game.Game, par int) (withinPar bool) {
	t.Helper()
	hint, err := g.Hint(t.Context(), par)
	left := par - len(g.Pushes())
	pushes, steps, ok := plain.Solve(stateOf(g), max(left, 2))
	if err != nil || hint.WithinPar != (ok && pushes <= left) {
		t.Fatalf("%+v: %+v, %v; the plain search says %d, %v", stateOf(g), hint, err, pushes, ok)
	}
	if ok {
		hinted := 0
		for _, turn := range hint.Turns {
			hinted += len(turn.Path) - 1
		}
		if won := follow(t, g, hint.Turns); len(won.Pushes())-len(g.Pushes()) != pushes || hinted != steps {
			t.Fatalf("%+v: %+v is not %d pushes and %d steps", stateOf(g), hint, pushes, steps)
		}
	}
	return hint.WithinPar
}

func TestNoPushIsHintedAfterAWalkFromTheStart(t *testing.T) {
	g := game.New(board(t, "P-T v## ### +"))
	play(t, &g, step(grid.Down))
	if hint, err := g.Hint(t.Context(), 0); err != nil || hint.WithinPar || hint.Turns != nil || g.AllowedPushes() != nil {
		t.Errorf("got %+v, %v, and the pushes %v", hint, err, g.AllowedPushes())
	}
}

func TestParAndHintFail(t *testing.T) {
	shut := board(t, "P#T ### ### #")
	if _, err := game.Par(t.Context(), shut); !errors.Is(err, search.ErrNoPath) {
		t.Errorf("got %v, want no path", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := game.New(shut)
	if _, err := g.Hint(ctx, 2); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}
