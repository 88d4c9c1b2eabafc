package moving

import (
	"context"
	"errors"
	"fmt"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/puzzle/moving"
	"github.com/clew/clew/search"
)

const sheetRules = " You start at P, and the treasure is T. A push slides the whole row or column by one tile, P and T too, " +
	"but may not push either off the board. You cannot cross a thick line."

func (k adapter) Draw(ctx context.Context, in kind.Input, view kind.View) (picture.Scene, error) {
	t, err := k.parseTask(in)
	if err == nil {
		err = view.Check(1, "board")
	}
	if err != nil {
		return picture.Scene{}, err
	}
	p := t.Puzzle
	switch {
	case view.Unsolved:
		note := t.unsolvedNote() + " You can leave a one-way tile only in the direction it points, and cannot enter it from that side."
		return picture.Scene{Panels: []picture.Panel{unsolvedPanel(p)}, Note: note, Rules: note + sheetRules}, nil
	case t.pushes > 1:
		return t.drawTurns(ctx)
	}
	answer, err := p.SolveContext(ctx)
	if errors.Is(err, search.ErrNoPath) {
		return drawNoPath(ctx, p, "No push opens a path", errNoPath)
	} else if err != nil {
		return picture.Scene{}, err
	}
	panel := answerPanel(p, answer)
	panel.Caption = words.Count(len(answer.Path)-1, "step") + " to the treasure"
	title := "No push is needed"
	if answer.Push != nil {
		title = "Push into " + answer.Push.String()
	}
	return picture.Scene{Title: title, Panels: []picture.Panel{panel}}, nil
}

// drawNoPath shows how far the player gets, and hands on the error noPath.
func drawNoPath(ctx context.Context, p *moving.Puzzle, title string, noPath error) (picture.Scene, error) {
	c, err := findReach(ctx, p)
	if err != nil {
		return picture.Scene{}, err
	}
	panel := c.panel()
	panel.Caption = fmt.Sprintf("Without a push the player reaches %s.", words.Count(c.tiles.Len(), "tile"))
	return picture.Scene{Title: title, Panels: []picture.Panel{panel}}, noPath
}

func cellOf(tile byte) picture.Cell {
	switch tile {
	case 'P':
		return picture.Cell{Mark: picture.Start, Char: 'P'}
	case 'T':
		return picture.Cell{Mark: picture.Goal, Char: 'T'}
	}
	return picture.CellOf(moving.Tile(tile))
}

func panelOf(width, height int, cell func(grid.Point) picture.Cell) picture.Panel {
	return picture.Panel{Width: width, Height: height, Style: picture.Corridors, Ruler: picture.FromOne, Cell: cell}
}

// barePanel returns the bare board.
func barePanel(p *moving.Puzzle) picture.Panel {
	return panelOf(p.Width(), p.Height(), func(at grid.Point) picture.Cell { return cellOf(p.At(at)) })
}

// unsolvedPanel returns the board with its extra tile and every place to push.
func unsolvedPanel(p *moving.Puzzle) picture.Panel {
	panel := barePanel(p)
	panel.Aside, panel.AsideName = new(cellOf(p.Extra())), "extra tile"
	for col := 1; col < p.Width(); col += 2 {
		panel.Pointers = append(panel.Pointers, picture.LineEnd{From: grid.Up, Index: col}, picture.LineEnd{From: grid.Down, Index: col})
	}
	for row := 1; row < p.Height(); row += 2 {
		panel.Pointers = append(panel.Pointers, picture.LineEnd{From: grid.Left, Index: row}, picture.LineEnd{From: grid.Right, Index: row})
	}
	return panel
}

// boardAfter returns the board on which an answer to p walks.
func boardAfter(p *moving.Puzzle, a *moving.Answer) *moving.Puzzle {
	if a.Push != nil {
		p, _ = p.After(*a.Push) // the push of an answer is allowed
	}
	return p
}

func answerPanel(p *moving.Puzzle, a *moving.Answer) picture.Panel {
	after := boardAfter(p, a)
	panel := barePanel(after)
	panel.Thread = a.Path
	if a.Push != nil {
		panel.Slide = slideOf(*a.Push, after.Extra())
	}
	return panel
}

// slideOf returns the look of a push, given the tile that falls off.
func slideOf(push moving.Push, out byte) *picture.Slide {
	return &picture.Slide{LineEnd: picture.LineEnd(push), Out: cellOf(out), InName: "goes in", OutName: "falls off"}
}
