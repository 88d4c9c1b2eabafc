package sliding

import (
	"context"
	"math"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// A Rating holds what makes a puzzle hard.
type Rating struct {
	Par     int // the fewest pushes
	Steps   int // the fewest steps with so many pushes
	Choices int // the pushes that the board has, allowed or not
	Wins    int // the sequences of Par pushes that can win
	// Tempting counts the first pushes that begin none of those, and yet let the
	// player walk nearer to the treasure than the unpushed board would.
	Tempting int
}

// Difficulty returns the base-2 logarithm of the odds against guessing a winning
// sequence of pushes. Each tempting first push adds those odds once more.
func (r Rating) Difficulty() float64 {
	return math.Log2(math.Pow(float64(r.Choices), float64(r.Par)) / float64(r.Wins) * float64(1+r.Tempting))
}

// Rate rates the first position of a puzzle. It fails where [Solve] does.
func Rate(ctx context.Context, p Position, limits Limits) (Rating, error) {
	return newSearcher(p, limits).rate(ctx)
}

func (s *searcher) rate(ctx context.Context) (Rating, error) {
	var r Rating
	p, wins := s.start, map[Push]bool{}
	best, err := s.solve(ctx, func(line []Push) {
		r.Par = len(line)
		if r.Par > 0 {
			wins[line[0]] = true
		}
	})
	if err != nil {
		return Rating{}, err
	}
	r.Steps, r.Choices, r.Wins = Steps(best), len(s.pushes), s.wins
	unpushed := p.gap()
	for _, push := range s.pushes {
		if p.Allows(push) && !wins[push] && p.After(push).gap() < unpushed {
			r.Tempting++
		}
	}
	return r, nil
}

// Reach returns the cells that the player's steps lead to, with their own, in reading order.
func (p Position) Reach() []grid.Point {
	region, _ := search.New(p.Grid()).Fill(p.Player) // the player is never on a wall
	return slices.Collect(region.All())
}

// gap returns how near to the treasure the player can walk, in rows plus columns.
func (p Position) gap() int {
	least := math.MaxInt
	for _, cell := range p.Reach() {
		least = min(least, distance(cell, p.Treasure))
	}
	return least
}

func distance(a, b grid.Point) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}
