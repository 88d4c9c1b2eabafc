package moving

import (
	"context"
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/puzzle/moving"
)

// A game is a board, perhaps pushed, and the player's walk on it.
type game struct {
	kind.Game
	board *moving.Puzzle
	push  *moving.Push
	walk  []grid.Point
	bars  []picture.Bar // the refusal of the last move
}

func (k adapter) Play(_ context.Context, in kind.Input, moves []string) (kind.Game, error) {
	p, err := k.parse(in)
	if err != nil {
		return kind.Game{}, err
	}
	if max(p.Width(), p.Height()) > kind.MaxPlayedSide {
		return kind.Game{}, fmt.Errorf("a board to play is limited to %d x %[1]d tiles", kind.MaxPlayedSide)
	}
	g := game{board: p, walk: []grid.Point{p.Start()}}
	g.Words = "Push the extra tile in at one of the arrows if you need to, then walk to the treasure."
	g.Rules = []string{
		"Before your first step you may push the extra tile in, once, at a blue arrow. That row or column slides, and its last tile falls off.",
		"You and the treasure slide with your tiles, but may not fall off.",
		"A step needs a passage on both tiles. You can leave a one-way tile only in the direction it points, and cannot enter it from that side.",
	}
	offers := pushOffers(p)
	for _, move := range moves {
		dirs := grid.Dirs()
		g.bars = nil
		step := slices.IndexFunc(dirs[:], func(d grid.Dir) bool { return d.String() == move })
		switch push := slices.IndexFunc(offers, func(o kind.Offer) bool { return o.Move == move }); {
		case step < 0 && push < 0:
			return kind.Game{}, fmt.Errorf("there is no move %q on this board", move)
		case g.Won:
			continue
		case step >= 0:
			g.Words, g.Refused = g.step(dirs[step])
		default:
			g.Words, g.Refused = g.slide(moving.Push(offers[push].LineEnd))
		}
		if !g.Refused {
			g.Moves = append(g.Moves, move)
		}
	}
	if g.push == nil {
		g.Offers = offers
	}
	g.Walker, g.Scene = g.here(), picture.SceneOf(g.panel())
	return g.Game, nil
}

func pushOffers(p *moving.Puzzle) []kind.Offer {
	var offers []kind.Offer
	for _, end := range unsolvedPanel(p).Pointers {
		push := moving.Push(end)
		offers = append(offers, kind.Offer{LineEnd: end, Move: fmt.Sprintf("push %s %d", words.Side(push.From), push.Index), Label: "Push into " + push.String()})
	}
	return offers
}

func (g *game) here() grid.Point { return g.walk[len(g.walk)-1] }

func (g *game) slide(push moving.Push) (message string, refused bool) {
	switch {
	case g.push != nil:
		return "There is only one push. Take it back to try another.", true
	case len(g.walk) > 1:
		return "The push comes before the first step. Take your steps back, or start again.", true
	}
	after, err := g.board.After(push)
	if err != nil {
		return fmt.Sprintf("You %v.", err), true
	}
	message = fmt.Sprintf("You pushed %c into %v, and the %c fell off. Now walk.", g.board.Extra(), push, after.Extra())
	g.board, g.push, g.walk = after, &push, []grid.Point{after.Start()}
	return message, false
}

func (g *game) step(d grid.Dir) (message string, refused bool) {
	if why := g.refusal(d); why != "" {
		g.bars = []picture.Bar{{At: g.here(), Side: d}}
		return fmt.Sprintf("You cannot go %v: %s.", d, why), true
	}
	next := g.here().Step(d)
	if n := len(g.walk); n > 1 && g.walk[n-2] == next {
		g.walk = g.walk[:n-1] // the thread is wound up again
	} else {
		g.walk = append(g.walk, next)
	}
	g.Won = next == g.board.Treasure()
	if g.Won {
		return fmt.Sprintf("You reached the treasure in %s!", words.Count(len(g.walk)-1, "step")), false
	}
	message = fmt.Sprintf("You are at %s.", placeName(next))
	if dirs := grid.Dirs(); !slices.ContainsFunc(dirs[:], func(d grid.Dir) bool { return g.refusal(d) == "" }) {
		message += " No step leads on from here: take one back."
	}
	return message, false
}

// refusal says why the player cannot step towards d, or is empty if they can.
func (g *game) refusal(d grid.Dir) string {
	here := g.here()
	next := here.Step(d)
	switch {
	case !moving.Tile(g.board.At(here)).CanLeave(d):
		return blocker{at: here, sides: []grid.Dir{d}, leaving: true}.reason(g.board)
	case !next.In(g.board.Width(), g.board.Height()):
		return "the board ends there"
	case !moving.Tile(g.board.At(next)).CanEnter(d.Opposite()):
		return blocker{at: next, sides: []grid.Dir{d.Opposite()}}.reason(g.board)
	}
	return ""
}

func (g *game) panel() picture.Panel {
	panel := unsolvedPanel(g.board)
	if g.push != nil {
		// The one pointer keeps the margins, so the board stays where it was.
		panel.Slide = slideOf(*g.push, g.board.Extra())
		panel.Aside, panel.Pointers = nil, []picture.LineEnd{panel.Slide.LineEnd}
	}
	panel.Thread, panel.Bars = g.walk, g.bars
	if len(g.walk) > 1 && !g.Won {
		panel.Ending = picture.Walking
	}
	return panel
}
