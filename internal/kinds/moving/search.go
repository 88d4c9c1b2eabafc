package moving

import (
	"errors"
	"fmt"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/textbook"
	"github.com/clew/clew/puzzle/moving"
)

// maxSearchedSide keeps to 33 the boards that are shown, one for each push and one for none.
const maxSearchedSide = 17

// SearchTask tries the board as it is, and then after each push.
func (k adapter) SearchTask(in kind.Input, view kind.View) (textbook.Task, error) {
	t, err := k.parseTask(in)
	switch {
	case err != nil:
		return textbook.Task{}, err
	case t.pushes > 1:
		return textbook.Task{}, errors.New("a search is shown only for one push")
	case max(t.Width(), t.Height()) > maxSearchedSide:
		return textbook.Task{}, fmt.Errorf("%d x %d tiles are too many to watch a search of every push; the limit is %d x %[3]d", t.Width(), t.Height(), maxSearchedSide)
	}
	task := textbook.Task{Boards: []textbook.Board{searchBoard(t.Puzzle, "No push")}, NoPath: errNoPath}
	for _, push := range t.Pushes() {
		after, _ := t.After(push) // it is one of those allowed
		board := searchBoard(after, "Push into "+push.String())
		board.Panel.Slide = slideOf(push, after.Extra())
		task.Boards = append(task.Boards, board)
	}
	return task, view.Check(1, "board")
}

func searchBoard(p *moving.Puzzle, title string) textbook.Board {
	panel := barePanel(p)
	panel.Title = title
	return textbook.Board{Grid: p.Grid(), Starts: []grid.Point{p.Start()}, Goals: []grid.Point{p.Treasure()}, Panel: panel}
}
