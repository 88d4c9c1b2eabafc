package workbench

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/game"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/puzzle/moving"
)

type positionRequest struct {
	Board string `json:"board"`
	// Moves are steps ("up"), walks ("walk 2 3") and the moves of pushes ("push left 1").
	Moves []string `json:"moves"`
	// HintPar, if set, asks for a hint, and is the par of the board.
	HintPar *int `json:"hintPar"`
}

// A position is where some moves of the game have led.
type position struct {
	Rows     []string        `json:"rows"`
	Extra    string          `json:"extra"`
	Player   kind.JSONCell   `json:"player"`
	Treasure kind.JSONCell   `json:"treasure"`
	Reach    []kind.JSONCell `json:"reach"`
	Offers   []pushOffer     `json:"offers"`
	Pushes   int             `json:"pushes"`
	Won      bool            `json:"won"`
	// Path is the cells walked since the last push.
	Path []kind.JSONCell `json:"path"`

	Moves []string `json:"moves"` // those that were allowed
	// Of the last move: why it was refused, or the cells that it walked.
	Refusal string          `json:"refusal"`
	Walked  []kind.JSONCell `json:"walked"`

	Hint *hint `json:"hint,omitempty"`
}

type pushOffer struct {
	From    string `json:"from"`
	Index   int    `json:"index"`
	Move    string `json:"move"`
	Label   string `json:"label"`
	Allowed bool   `json:"allowed"`
	push    moving.Push
}

// A hint is the next turn of a best line: a walk, a push, or the one and then the other.
type hint struct {
	WithinPar bool           `json:"withinPar"`
	WalkTo    *kind.JSONCell `json:"walkTo"`
	Push      *pushOffer     `json:"push"`
}

func findPosition(ctx context.Context, r positionRequest) (position, error) {
	board, err := parseGameBoard(r.Board)
	if err != nil {
		return position{}, err
	}
	if len(r.Moves) > maxMoves {
		return position{}, tooLarge("a game is limited to %d moves; start again", maxMoves)
	}
	g, p := game.New(board), position{Moves: []string{}, Offers: pushOffers(board)}
	for _, move := range r.Moves {
		if err := ctx.Err(); err != nil {
			return position{}, err
		}
		walked, err := makeMove(&g, move, p.Offers)
		p.Refusal, p.Walked = "", kind.PathJSON(walked)
		if refusal, ok := errors.AsType[game.Refusal](err); ok {
			p.Refusal = string(refusal)
		} else if err != nil {
			return position{}, err
		} else {
			p.Moves = append(p.Moves, move)
		}
	}
	p.describe(&g)
	if r.HintPar != nil && !g.Won() {
		p.Hint, err = nextTurn(ctx, &g, min(*r.HintPar, game.MaxPar))
	}
	return p, err
}

func offerOf(push moving.Push) pushOffer {
	side := words.Side(push.From)
	return pushOffer{From: side, Index: push.Index, Move: fmt.Sprintf("push %s %d", side, push.Index), Label: push.String(), push: push}
}

// pushOffers goes round the board clockwise, which is the order of the Tab key.
func pushOffers(board *moving.Puzzle) []pushOffer {
	offers := []pushOffer{}
	for _, side := range [...]grid.Dir{grid.Up, grid.Right, grid.Down, grid.Left} {
		lines, first := board.Width(), len(offers)
		if side == grid.Left || side == grid.Right {
			lines = board.Height()
		}
		for index := 1; index < lines; index += 2 {
			offers = append(offers, offerOf(moving.Push{From: side, Index: index}))
		}
		if side == grid.Down || side == grid.Left {
			slices.Reverse(offers[first:])
		}
	}
	return offers
}

// makeMove returns the cells that a move walks, if any.
func makeMove(g *game.Game, move string, offers []pushOffer) ([]grid.Point, error) {
	for _, d := range grid.Dirs() {
		if from := g.Player(); move == d.String() {
			if err := g.Step(d); err != nil {
				return nil, err
			}
			return []grid.Point{from, g.Player()}, nil
		}
	}
	if i := slices.IndexFunc(offers, func(o pushOffer) bool { return o.Move == move }); i >= 0 {
		return nil, g.Push(offers[i].push)
	}
	var to grid.Point
	if _, err := fmt.Sscanf(move, "walk %d %d", &to.Row, &to.Col); err != nil || !to.In(g.Width(), g.Height()) {
		return nil, fmt.Errorf("there is no move %.40q on this board", move)
	}
	return g.Walk(to)
}

func (p *position) describe(g *game.Game) {
	for row := range g.Height() {
		tiles := make([]byte, g.Width())
		for col := range tiles {
			tiles[col] = g.At(grid.Point{Row: row, Col: col})
		}
		p.Rows = append(p.Rows, string(tiles))
	}
	p.Extra, p.Player, p.Treasure = string(g.Extra()), kind.CellJSON(g.Player()), kind.CellJSON(g.Treasure())
	p.Reach, p.Pushes, p.Won = kind.PathJSON(g.Reach()), len(g.Pushes()), g.Won()
	p.Path = kind.PathJSON(g.Path())
	allowed := g.AllowedPushes()
	for i, o := range p.Offers {
		p.Offers[i].Allowed = slices.Contains(allowed, o.push)
	}
}

func nextTurn(ctx context.Context, g *game.Game, par int) (*hint, error) {
	best, err := g.Hint(ctx, par)
	next := &hint{WithinPar: best.WithinPar}
	for _, turn := range best.Turns {
		if turn.Push != nil {
			next.Push = new(offerOf(*turn.Push))
			break
		}
		if len(turn.Path) > 1 {
			next.WalkTo = new(kind.CellJSON(turn.Path[len(turn.Path)-1]))
		}
	}
	return next, err
}
