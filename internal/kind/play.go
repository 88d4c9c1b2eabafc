package kind

import (
	"context"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
)

// MaxPlayedSide is the longest side of a board to play, so that any generated board can be played.
const MaxPlayedSide = maxGeneratedSide

// A Player is a kind whose puzzles can be played by hand.
type Player interface {
	// Play replays moves from the start, and passes over those that the rules
	// refuse. A move is "up", "down", "left", "right", or that of an [Offer].
	Play(ctx context.Context, in Input, moves []string) (Game, error)
}

// A Game is where some moves have led.
type Game struct {
	Rules  []string
	Scene  picture.Scene // of one panel
	Moves  []string      // those that were allowed
	Walker grid.Point
	Offers []Offer
	// Words say what came of the last move, or what to do first.
	Words        string
	Refused, Won bool
}

// An Offer is a move that is made at the end of a row or column.
type Offer struct {
	picture.LineEnd
	Move, Label string
}
