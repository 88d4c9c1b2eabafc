package rooms

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/textbook"
	"github.com/clew/clew/puzzle/rooms"
)

// SearchTask is the flood fill of one maze: the first, unless the view picks another.
func (k adapter) SearchTask(in kind.Input, view kind.View) (textbook.Task, error) {
	var task textbook.Task
	var sizeErr error
	wanted, mazes := *cmp.Or(view.Only, new(0)), 0
	err := k.each(in, func(i int, p *rooms.Painting) {
		mazes++
		if i != wanted {
			return
		}
		sizeErr = textbook.CheckSize(p.Maze.Width(), p.Maze.Height())
		if sizeErr == nil {
			panel := findRegions(p).panel(k.paint, true)
			panel.Style, panel.Ruler = picture.Blocks, picture.FromZero
			task.Boards = []textbook.Board{{Grid: p.Maze.Grid(), Starts: p.Maze.Stars(), Panel: panel}}
		}
	})
	switch err := cmp.Or(err, view.Check(mazes, "maze"), sizeErr); {
	case err != nil:
		return textbook.Task{}, err
	case mazes == 0 || len(task.Boards[0].Starts) == 0:
		return textbook.Task{}, errors.New("there is no star to fill from")
	case mazes > 1 && view.Only == nil:
		task.Note = fmt.Sprintf("Showing the first of %d mazes.", mazes)
	}
	return task, nil
}
