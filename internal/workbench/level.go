package workbench

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/clew/clew/internal/game"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/puzzle/moving"
	"github.com/clew/clew/search"
)

// A levelRequest sets one of its fields.
type levelRequest struct {
	ID      string `json:"id"`      // of a level, or a date
	Board   string `json:"board"`   // someone's own
	Endless int    `json:"endless"` // the par of a new board
}

// A level is a board of the game. Only a level or a day has an id.
type level struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Lesson string `json:"lesson"`
	Par    *int   `json:"par"` // null if no way to win was found
	Board  string `json:"board"`
}

func levelOf(l game.Level) level { return level{l.ID, l.Title, l.Lesson, &l.Par, l.Board.String()} }

func allLevels() []level {
	var all []level
	for _, l := range game.Levels() {
		all = append(all, levelOf(l))
	}
	return all
}

func findLevel(ctx context.Context, r levelRequest) (level, error) {
	if r.Board != "" {
		return ownLevel(ctx, r.Board)
	}
	if r.Endless != 0 {
		l, err := game.Endless(ctx, kind.NewSeed(), r.Endless)
		if err != nil {
			return level{}, err
		}
		return levelOf(l), nil
	}
	if date, err := time.Parse(time.DateOnly, r.ID); err == nil {
		return levelOf(game.Day(date)), nil
	}
	for _, l := range game.Levels() {
		if l.ID == r.ID {
			return levelOf(l), nil
		}
	}
	return level{}, fmt.Errorf("there is no level %.40q; the link may be cut short, or from a later release", r.ID)
}

func ownLevel(ctx context.Context, text string) (level, error) {
	board, err := parseGameBoard(text)
	if err != nil {
		return level{}, err
	}
	l := level{Board: board.String()}
	switch par, err := game.Par(ctx, board); {
	case err == nil:
		l.Par = &par
	case errors.Is(err, search.ErrNoPath):
		l.Lesson = fmt.Sprintf("This board cannot be won in %d pushes, and perhaps not at all.", game.MaxPar)
	case errors.Is(err, moving.ErrBudget):
		l.Lesson = "This board is too hard for clew to find its par."
	default:
		return level{}, err
	}
	return l, nil
}

func parseGameBoard(text string) (*moving.Puzzle, error) {
	board, err := moving.Parse(strings.NewReader(text))
	if err == nil && max(board.Width(), board.Height()) > kind.MaxPlayedSide {
		return nil, tooLarge("a board of the game is limited to %d x %[1]d tiles", kind.MaxPlayedSide)
	}
	return board, err
}
