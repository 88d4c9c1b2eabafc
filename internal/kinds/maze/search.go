package maze

import (
	"cmp"
	"context"
	"errors"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/textbook"
)

func (adapter) SearchTask(given kind.Input, view kind.View) (textbook.Task, error) {
	in, err := open(given)
	if err != nil {
		return textbook.Task{}, err
	}
	if in.isScenario {
		return textbook.Task{}, errors.New("a scenario is many searches; to watch one, give its map with a start and a goal")
	}
	m, err := in.parse(context.Background())
	if err != nil {
		return textbook.Task{}, err
	}
	sol := solution{Maze: m}
	sol.start, sol.goals, err = m.Ends()
	if err != nil {
		return textbook.Task{}, in.withRemedy(err)
	}
	if m.Diagonal || sol.hasRules() {
		return textbook.Task{}, errors.New("a search is shown only for steps up, down, left and right: not with diagonals, a unit's size, a cost for turning, or edges that wrap")
	}
	if err := cmp.Or(view.Check(1, "maze"), textbook.CheckSize(m.Grid.Width(), m.Grid.Height())); err != nil {
		return textbook.Task{}, err
	}
	panel := sol.barePanel()
	panel.Image, panel.Corridor, panel.Ruler = nil, 0, picture.FromZero // the cells as they were read
	board := textbook.Board{Grid: m.Grid, Starts: []grid.Point{sol.start}, Goals: sol.goals, Panel: panel}
	return textbook.Task{Boards: []textbook.Board{board}, NoPath: sol.noPath()}, nil
}
