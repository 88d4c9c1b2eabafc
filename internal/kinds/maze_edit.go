package kinds

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/maze"
)

func (mazeKind) Settings() []Setting {
	return []Setting{
		{Name: "from", Hint: "ROW,COL"},
		{Name: "to", Hint: "ROW,COL"},
		{Name: "wall", Hint: "#%X@█"},
		{Name: "cost", Hint: "~=4"},
		{Name: "diagonal", Switch: true},
	}
}

func (k mazeKind) Palette(in Input) (Palette, error) {
	m, err := k.parse(in)
	if err != nil {
		return Palette{}, err
	}
	p := Palette{Style: picture.Blocks, Boards: 1, Noun: "maze"}
	switch m.Style() {
	case maze.Picture:
	case maze.Thin:
		p.Style, p.Tools = picture.ThinWalls, append(thinWallTools(), Tool{Name: "floor", Label: "Floor"})
	default:
		p.Tools = []Tool{{Name: "wall", Label: "Wall", Look: picture.Cell{Ground: picture.Wall}}, {Name: "floor", Label: "Floor"}}
	}
	if m.Style() != maze.Picture && m.Style() != maze.MovingAI {
		p.Tools = append(p.Tools, arrowTools("One way")...)
	}
	for _, c := range slices.Sorted(maps.Keys(in.Maze.Costs)) {
		if cost := in.Maze.Costs[c]; m.Style() != maze.Picture && !strings.ContainsRune("^v<>", c) {
			p.Tools = append(p.Tools, Tool{Name: string(c), Label: fmt.Sprintf("Ground that costs %d", cost), Look: picture.Cell{Cost: int32(cost)}})
		}
	}
	p.Tools = append(p.Tools,
		Tool{Name: "start", Label: "Start", Look: picture.Cell{Mark: picture.Start}},
		Tool{Name: "goal", Label: "Goal", Look: picture.Cell{Mark: picture.Goal}},
	)
	return p, nil
}

// canvas is the answer, or the maze with such ends as it has.
func (k mazeKind) canvas(in Input) (picture.Scene, bool, error) {
	m, err := k.parse(in)
	if err != nil {
		return picture.Scene{}, false, err
	}
	if _, _, err := m.Ends(); err == nil {
		scene, err := drawMaze(m, View{}, in.Maze)
		return scene, true, err
	}
	starts, goals := looseEnds(m)
	panel := journey{Maze: m, goals: goals, start: grid.Point{Row: -1}}.barePanel()
	bare := panel.Cell
	panel.Cell = func(p grid.Point) picture.Cell {
		cell := bare(p)
		if slices.Contains(starts, p) {
			cell.Mark = picture.Start
		}
		return cell
	}
	return sceneOf(panel), true, nil
}

// looseEnds returns the start, if there is one, and the goals, even where the
// other end is missing.
func looseEnds(m *maze.Maze) (starts, goals []grid.Point) {
	g := m.Grid()
	for i := range g.Width() * g.Height() {
		floor := grid.Point{Row: i / g.Width(), Col: i % g.Width()}
		if g.At(floor) == grid.Wall {
			continue
		}
		withGoal, withStart := *m, *m
		withGoal.SetGoals(floor)
		withStart.SetStart(floor)
		if start, _, err := withGoal.Ends(); err == nil {
			starts = []grid.Point{start}
		}
		_, goals, _ = withStart.Ends()
		break
	}
	return starts, goals
}

// A mazeText is an everyday maze that is being rewritten in its own style.
type mazeText struct {
	manuscript
	maze     *maze.Maze
	settings Settings
	// The characters of its ground.
	wall, floor rune
}

func (k mazeKind) edit(d *Draft, s Stroke) error {
	in := d.input()
	m, err := k.parse(in)
	if err != nil {
		return err
	}
	t := mazeText{maze: m, settings: d.Settings}
	if m.Style() != maze.Picture {
		t.manuscript = newManuscript(d.Content)
		t.wall, t.floor = groundOf(m, in.Maze.Wall)
	}
	if s.Tool == "start" || s.Tool == "goal" {
		err = t.moveEnd(s)
	} else {
		err = t.paint(s)
	}
	if err != nil || m.Style() == maze.Picture {
		return err
	}
	d.Content = t.String()
	// A maze has no header to fix its size, so a lost wall can shift every cell.
	if after, err := k.parse(d.input()); err == nil && (after.Style() != m.Style() ||
		after.Grid().Width() != m.Grid().Width() || after.Grid().Height() != m.Grid().Height()) {
		return errors.New("that would change the size of the maze; do it in the text")
	}
	return nil
}

// groundOf returns the characters in which m draws wall and floor.
func groundOf(m *maze.Maze, walls string) (wall, floor rune) {
	switch m.Style() {
	case maze.MovingAI:
		return '@', '.'
	case maze.Matrix:
		if strings.Contains(walls, "0") {
			return '0', '1'
		}
		return '1', '0'
	}
	drawn, walls := m.String(), cmp.Or(walls, "#%X@█")
	if i := strings.IndexAny(drawn, walls); i >= 0 {
		walls = drawn[i:]
	}
	if floor = ' '; m.Style() == maze.Block && strings.Contains(drawn, ".") {
		floor = '.'
	}
	return []rune(walls[:min(len(walls), 4)])[0], floor
}

func (t mazeText) each(s Stroke, put func(grid.Point) error) error {
	return s.each(t.maze.Grid().Width(), t.maze.Grid().Height(), put)
}

func (t mazeText) paint(s Stroke) error {
	if side, ok := thinWallSide(s.Tool); ok {
		return t.each(s, func(at grid.Point) error { return t.toggleWall(at, side) })
	}
	c := []rune(s.Tool)[0]
	switch s.Tool {
	case "wall":
		c = t.wall
	case "floor":
		c = t.floor
	}
	starts, goals := looseEnds(t.maze)
	return t.each(s, func(at grid.Point) error {
		switch {
		case slices.Contains(starts, at):
			return mustStay("the start")
		case len(goals) == 1 && goals[0] == at:
			return mustStay("the goal")
		}
		return t.set(at, c)
	})
}

// moveEnd moves the start, or the first goal. It goes into the text where that
// can hold a mark, and else into the settings.
func (t mazeText) moveEnd(s Stroke) error {
	starts, goals := looseEnds(t.maze)
	own, other, setting, marks := starts, goals, "from", "SE"
	if s.Tool == "goal" {
		own, other, setting, marks = goals, starts, "to", "ES"
	}
	var to grid.Point
	err := t.each(s, func(at grid.Point) error {
		switch {
		case t.maze.Grid().At(at) == grid.Wall:
			return fmt.Errorf("the %s must stand on the floor of the maze", s.Tool)
		case slices.Contains(other, at):
			return mustStay("the other end")
		}
		to = at
		return nil
	})
	if err != nil {
		return err
	}
	if t.settings["from"] != "" || t.settings["to"] != "" || !t.holdsMarks() {
		t.settings[setting] = fmt.Sprintf("%d,%d", to.Row, to.Col)
		return nil
	}
	mark := rune(marks[0])
	if len(own) > 0 && t.markAt(own[0]) != 0 {
		mark = t.markAt(own[0])
		err = t.set(own[0], t.floor)
	}
	// Gaps in the outer wall serve as ends only while there is no mark.
	if len(other) > 0 && t.markAt(other[0]) == 0 {
		err = cmp.Or(err, t.set(other[0], rune(marks[1])))
	}
	return cmp.Or(err, t.set(to, mark))
}

// holdsMarks reports whether the ends are, or can be, letters in their own cells.
func (t mazeText) holdsMarks() bool {
	switch t.maze.Style() {
	case maze.Block:
		return true
	case maze.Thin:
		return !t.underscored() && !t.hasMarkInDoor()
	}
	return false
}

// markAt returns the letter in a cell, or 0.
func (t mazeText) markAt(at grid.Point) rune {
	for _, c := range t.get(t.maze.Place(at)) {
		if unicode.IsUpper(c) {
			return c
		}
	}
	return 0
}

// set writes c into a cell, in the maze's own spacing.
func (t mazeText) set(at grid.Point, c rune) error {
	line, column, width := t.maze.Place(at)
	cell := slices.Repeat([]rune{c}, width) // a double-width pair
	switch t.maze.Style() {
	case maze.Matrix:
		cell = cell[:1]
	case maze.Thin:
		var err error
		if cell, err = refurnished(t.get(line, column, width), c); err != nil {
			return err
		}
	}
	t.put(line, column, width, cell...)
	return nil
}
