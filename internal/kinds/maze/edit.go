package maze

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kind/rewrite"
	"github.com/clew/clew/internal/mazefile"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/text"
)

func (adapter) Palette(given kind.Input) (kind.Palette, error) {
	m, o, err := parse(context.Background(), given)
	if err != nil {
		return kind.Palette{}, err
	}
	p := kind.Palette{Style: picture.Blocks, Boards: 1, Noun: "maze"}
	pen := penFor(m, o.file.Legend)
	switch {
	case pen.wall == "":
	case m.Dialect.Style == format.Thin:
		p.Style, p.Tools = picture.ThinWalls, append(thinWallTools(), kind.Tool{Name: "floor", Label: "Floor"})
	default:
		p.Tools = []kind.Tool{{Name: "wall", Label: "Wall", Look: picture.Cell{Ground: picture.Wall}}, {Name: "floor", Label: "Floor"}}
	}
	if pen.arrows {
		p.Tools = append(p.Tools, kind.ArrowTools("One way")...)
	}
	for _, c := range slices.Sorted(maps.Keys(o.file.Legend.Costs)) {
		if cost := o.file.Legend.Costs[c]; pen.wall != "" && !strings.ContainsRune(format.Arrows, c) {
			p.Tools = append(p.Tools, kind.Tool{Name: string(c), Label: fmt.Sprintf("Ground that costs %d", cost), Look: picture.Cell{Cost: int32(cost)}})
		}
	}
	p.Tools = append(p.Tools,
		kind.Tool{Name: "start", Label: "Start", Look: picture.Cell{Mark: picture.Start}},
		kind.Tool{Name: "goal", Label: "Goal", Look: picture.Cell{Mark: picture.Goal}},
	)
	return p, nil
}

// DrawForEdit is the answer, or the maze with such ends as it has.
func (adapter) DrawForEdit(ctx context.Context, given kind.Input) (picture.Scene, bool, error) {
	m, o, err := parse(ctx, given)
	if err != nil {
		return picture.Scene{}, false, err
	}
	if _, _, err := m.Ends(); err == nil {
		scene, err := input{options: o}.drawMaze(ctx, m, kind.View{})
		return scene, true, err
	}
	starts, goals := m.KnownEnds()
	panel := solution{Maze: m, goals: goals, start: grid.Point{Row: -1}}.barePanel()
	bare := panel.Cell
	panel.Cell = func(p grid.Point) picture.Cell {
		cell := bare(p)
		if slices.Contains(starts, p) {
			cell.Mark = picture.Start
		}
		return cell
	}
	return picture.SceneOf(panel), true, nil
}

// A mazeText is an everyday maze that is being rewritten in its own style.
type mazeText struct {
	rewrite.Text
	pen
	maze    *mazefile.Maze
	options kind.Values
}

func (t mazeText) isThin() bool { return t.maze.Dialect.Style == format.Thin }

func parse(ctx context.Context, given kind.Input) (*mazefile.Maze, options, error) {
	in, err := open(given)
	if err != nil {
		return nil, options{}, err
	}
	m, err := in.parse(ctx)
	return m, in.options, err
}

func (adapter) Apply(d *kind.Draft, s kind.Stroke) error {
	m, o, err := parse(context.Background(), d.Input())
	if err != nil {
		return err
	}
	t := mazeText{pen: penFor(m, o.file.Legend), maze: m, options: d.Options}
	if t.wall != "" {
		t.Text = rewrite.New(d.Content)
		for i, line := range t.Lines { // the places of cells leave colours out
			t.Lines[i], _ = format.Uncoloured(line)
		}
	}
	if s.Tool == "start" || s.Tool == "goal" {
		err = t.moveEnd(d, s)
	} else {
		err = t.paint(s)
	}
	if err != nil || t.wall == "" {
		return err
	}
	return t.save(d)
}

// save writes the text into the draft. An edit can change what is guessed about it, as
// when all walls come to stand in pairs. A size header then keeps it the maze that it was.
func (t mazeText) save(d *kind.Draft) error {
	plain := t.String()
	size := fmt.Sprintf("%dx%d", t.maze.Grid.Width(), t.maze.Grid.Height())
	sized := strings.Join(slices.Insert(t.Lines, t.maze.Dialect.Skip, size), "\n")
	doubtful, err := t.reread(plain)
	d.Content = plain
	if doubtful || err != nil {
		if stillDoubtful, sizedErr := t.reread(sized); !stillDoubtful && sizedErr == nil {
			d.Content = sized
			return nil
		}
	}
	return err
}

// reread returns an error unless content is read as a maze of the same style and size.
// It also reports whether the size of a cell is in doubt.
func (t mazeText) reread(content string) (doubtful bool, err error) {
	after, _, err := parse(context.Background(), kind.Draft{Content: content, Options: t.options}.Input())
	if err != nil {
		return false, fmt.Errorf("the maze could not be read after that (%w); do it in the text", err)
	}
	if after.Dialect.Style != t.maze.Dialect.Style || after.Grid.Width() != t.maze.Grid.Width() || after.Grid.Height() != t.maze.Grid.Height() {
		return false, errors.New("that would change the size of the maze; do it in the text")
	}
	return slices.ContainsFunc(after.Warnings, func(w text.Warning) bool {
		return errors.Is(w.Cause, format.ErrWhichCellWidth) || errors.Is(w.Cause, format.ErrWhichCellHeight)
	}), nil
}

func (t mazeText) each(s kind.Stroke, put func(grid.Point) error) error {
	return s.Each(t.maze.Grid.Width(), t.maze.Grid.Height(), put)
}

func (t mazeText) paint(s kind.Stroke) error {
	if side, ok := thinWallSide(s.Tool); ok {
		return t.drawWalls(s, side)
	}
	value := s.Tool
	switch s.Tool {
	case "wall":
		value = t.wall
	case "floor":
		value = t.floor
	}
	starts, goals := t.maze.KnownEnds()
	return t.each(s, func(at grid.Point) error {
		switch {
		case slices.Contains(starts, at):
			return kind.MustStay("the start")
		case len(goals) == 1 && goals[0] == at:
			return kind.MustStay("the goal")
		}
		return t.set(at, value)
	})
}

// set writes a value into a cell, in the maze's own spacing.
func (t mazeText) set(at grid.Point, value string) error {
	line, column, width := t.maze.Place(at)
	cell := []rune(value)
	switch {
	case t.isThin():
		var err error
		if cell, err = roomWith(t.Get(line, column, width), cell[0]); err != nil {
			return err
		}
		t.change(func(rune) rune { return ' ' }, t.boxOf(at)) // its other lines may hold something
	case t.maze.Dialect.Style == format.Block:
		cell = slices.Repeat(cell, width)
	}
	t.Put(line, column, width, cell...)
	return nil
}
