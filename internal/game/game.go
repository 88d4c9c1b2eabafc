// Package game is Moving Maze with several pushes as a game: its moves and why
// they are refused, par and hints, the levels, the puzzle of the day and endless boards.
package game

import (
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/sliding"
	"github.com/clew/clew/puzzle/moving"
	"github.com/clew/clew/search"
)

// A Game is a game in progress. A copy is a game of its own, so undo is a list of copies.
type Game struct {
	at          sliding.Position
	start       grid.Point
	needsNoPush bool
	pushes      []moving.Push
	path        []grid.Point // walked since the last push
}

// A Refusal says in whole sentences why a move was not made. It is short enough
// for a phone, and names tiles as they look, since a player never sees their characters.
type Refusal string

func (r Refusal) Error() string { return string(r) }

const (
	alreadyWon Refusal = "You have already reached the treasure."
	pushFirst  Refusal = "Push first: a turn is a push and then a walk."
	walkedAway Refusal = "The first push comes before the first step. Take your steps back, or start again."
)

// New starts a game.
func New(board *moving.Puzzle) Game {
	at := sliding.Start(board.Rows(), board.Extra())
	return Game{at: at, start: at.Player, path: []grid.Point{at.Player}, needsNoPush: slices.Contains(at.Reach(), at.Treasure)}
}

// Width returns the number of columns.
func (g *Game) Width() int { return g.at.Width }

// Height returns the number of rows.
func (g *Game) Height() int { return g.at.Height }

// At returns the tile at a cell. That is never 'P', since the start is a '+'.
// The treasure is 'T', and everything outside the board is '#'.
func (g *Game) At(cell grid.Point) byte { return g.at.At(cell) }

// Extra returns the tile that the next push puts in.
func (g *Game) Extra() byte { return g.at.Extra }

// Player returns the player's cell.
func (g *Game) Player() grid.Point { return g.at.Player }

// Treasure returns the treasure's cell.
func (g *Game) Treasure() grid.Point { return g.at.Treasure }

// Pushes returns the pushes made.
func (g *Game) Pushes() []moving.Push { return slices.Clone(g.pushes) }

// Path returns the cells walked since the last push, with the one at which that left the player.
func (g *Game) Path() []grid.Point { return slices.Clone(g.path) }

// Won reports whether the player is at the treasure. No move is allowed after that.
func (g *Game) Won() bool { return g.at.Player == g.at.Treasure }

// AllowedPushes returns the pushes that [Game.Push] would make now.
func (g *Game) AllowedPushes() []moving.Push {
	var allowed []moving.Push
	for _, push := range g.at.Pushes() {
		if g.refusePush(moving.Push(push)) == nil {
			allowed = append(allowed, moving.Push(push))
		}
	}
	return allowed
}

// Push makes a push, or returns a [Refusal] and changes nothing.
func (g *Game) Push(push moving.Push) error {
	if !slices.Contains(g.at.Pushes(), sliding.Push(push)) {
		return Refusal("Only the board's even-numbered rows and columns slide.")
	}
	if err := g.refusePush(push); err != nil {
		return err
	}
	g.at, g.pushes = g.at.After(sliding.Push(push)), append(slices.Clip(g.pushes), push)
	g.path = []grid.Point{g.at.Player}
	return nil
}

func (g *Game) refusePush(push moving.Push) error {
	switch {
	case g.Won():
		return alreadyWon
	case g.walkedAway():
		return walkedAway
	case g.at.Allows(sliding.Push(push)):
		return nil
	}
	who := "the treasure"
	if after := g.at.After(sliding.Push(push)); !after.Contains(after.Player) {
		who = "you"
	}
	return Refusal(fmt.Sprintf("You cannot push into %v: %s would fall off the board.", push, who))
}

// walkedAway reports whether the player has left the start with no push made.
func (g *Game) walkedAway() bool { return !g.at.Pushed && g.at.Player != g.start }

// Step takes a step, or returns a [Refusal] and changes nothing.
// Before the first push the player may walk only on a board that needs none.
func (g *Game) Step(d grid.Dir) error {
	if err := g.refuseWalk(); err != nil {
		return err
	}
	if why := g.obstacle(d); why != "" {
		return Refusal(fmt.Sprintf("You cannot go %v: %s.", d, why))
	}
	g.at.Player = g.at.Player.Step(d)
	g.path = append(slices.Clip(g.path), g.at.Player)
	return nil
}

func (g *Game) refuseWalk() error {
	switch {
	case g.Won():
		return alreadyWon
	case !g.at.Pushed && !g.needsNoPush:
		return pushFirst
	}
	return nil
}

// obstacle says what stops a step towards d, or is empty if nothing does.
func (g *Game) obstacle(d grid.Dir) string {
	next := g.at.Player.Step(d)
	left, entered := moving.Tile(g.At(g.at.Player)), moving.Tile(g.At(next))
	switch {
	case !left.CanLeave(d) && left.CanEnter(d):
		return "you can leave a one-way tile only in the direction it points"
	case !left.CanLeave(d):
		return "the corridor under you is open only at its ends"
	case !g.at.Contains(next):
		return "the board ends there"
	case entered == grid.Wall:
		return "a wall is in the way"
	case entered == grid.OneWay(d.Opposite()):
		return "that one-way tile points at you, so you cannot enter it"
	case !entered.CanEnter(d.Opposite()):
		return "that corridor is open only at its ends"
	}
	return ""
}

// Reach returns, in reading order, the cells that the player can walk to now.
// Their own is always one.
func (g *Game) Reach() []grid.Point {
	if g.refuseWalk() != nil {
		return []grid.Point{g.at.Player}
	}
	region, _ := g.searcher().Fill(g.at.Player) // the player is never on a wall
	return slices.Collect(region.All())
}

// PathTo returns a shortest walk from the player's cell to another, with both,
// or a [Refusal]. It changes nothing: [Game.Walk] takes the steps.
func (g *Game) PathTo(cell grid.Point) ([]grid.Point, error) {
	if err := g.refuseWalk(); err != nil {
		return nil, err
	}
	if moving.Tile(g.At(cell)) == grid.Wall {
		return nil, Refusal("You cannot walk onto a wall.")
	}
	route, err := g.searcher().Route(g.at.Player, cell)
	switch {
	case err == nil:
		return route.Path, nil
	case cell == g.at.Treasure:
		return nil, Refusal("No walk leads to the treasure from where you are.")
	}
	return nil, Refusal("No walk leads to that tile from where you are.")
}

// Walk walks to a cell by [Game.PathTo], and returns that path.
func (g *Game) Walk(cell grid.Point) ([]grid.Point, error) {
	path, err := g.PathTo(cell)
	if err != nil {
		return nil, err
	}
	g.at.Player = cell
	g.path = slices.Concat(g.path, path[1:])
	return path, nil
}

// searcher searches a board on which no step leaves the treasure, since the game ends there.
func (g *Game) searcher() *search.Searcher {
	board, dirs := g.at.Grid(), grid.Dirs()
	board.Set(g.at.Treasure, grid.Floor.NoExit(dirs[:]...))
	return search.New(board)
}
