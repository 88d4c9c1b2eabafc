package moving

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/sliding"
	"github.com/clew/clew/search"
)

// ErrBudget means that [Puzzle.SolveTurns] gave up, so there may still be a path.
// The error that wraps it says how many pushes were ruled out.
var ErrBudget = sliding.ErrBudget

// A Turn is a push and then a walk.
type Turn struct {
	// Push is nil only in the one turn of an answer that needs none.
	Push *Push
	// Path lies on the board after the push, and begins where that left the player.
	// It is one cell for a walk of no steps.
	Path []grid.Point

	masked string
}

// String returns the board after the push as the judge would want it: P where
// the walk begins, and '#' for every tile off the path.
func (t Turn) String() string { return t.masked }

// SolveTurns returns the way to the treasure with at most maxPushes pushes, or
// [search.ErrNoPath] if there is none. Of several ways it prefers the fewest pushes,
// then the fewest steps in all, and then the order of [Puzzle.Pushes].
// If one push is enough, it is the answer of [Puzzle.Solve].
//
// Nobody walks before the first push, unless that walk reaches the treasure. The
// tile that falls off is the next to go in. The player rides on the tile that they
// stand on, and the start is a '+'. No push may drop the player or T.
//
// If ctx ends, it returns that error. It gives up with [ErrBudget] after a fixed amount of
// work, which is enough to rule out eight pushes on any board of 7x7. It also does so if the
// boards of one sequence of pushes would need 256 MiB.
func (p *Puzzle) SolveTurns(ctx context.Context, maxPushes int) ([]Turn, error) {
	if maxPushes < 1 {
		return nil, fmt.Errorf("the most pushes must be 1 or more, not %d", maxPushes)
	}
	answer, err := p.SolveContext(ctx)
	switch {
	case err == nil:
		return []Turn{{Push: answer.Push, Path: answer.Path, masked: answer.String()}}, nil
	case maxPushes == 1 || !errors.Is(err, search.ErrNoPath):
		return nil, err
	}
	found, err := sliding.Solve(ctx, sliding.Start(p.Rows(), p.extra), sliding.Limits{Pushes: maxPushes, Work: sliding.MaxWork})
	if err != nil {
		return nil, err
	}
	turns := make([]Turn, len(found))
	for i, turn := range found {
		board := &Puzzle{width: p.width, height: p.height, tiles: []byte(strings.Join(turn.Board.Rows(), ""))}
		walk := Answer{Path: turn.Path, puzzle: board}
		turns[i] = Turn{Push: (*Push)(turn.Push), Path: turn.Path, masked: walk.String()}
	}
	return turns, nil
}
