package mazefile

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/scan"
	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

// A Maze is a document or an image, with the rules by which it is walked.
// Whoever replaces its Starts or Goals overrules the file.
type Maze struct {
	format.Document
	Dialect format.Dialect
	Scan    *scan.Reading // nil for a text

	Diagonal bool
	Mover    search.Mover
	Facing   grid.Point

	marked bool         // the file or the legend has a mark
	gaps   []format.Gap // that may serve as ends
}

// Place returns where the cell p stands in the text. All three are 0 for an image, or if p is outside the maze.
func (m *Maze) Place(p grid.Point) (line, column, width int) {
	if m.Scan != nil || !m.Grid.Contains(p) {
		return 0, 0, 0
	}
	return m.Text.Place(p)
}

// Searcher returns a new searcher that moves as Solve does.
func (m *Maze) Searcher() (*search.Searcher, error) {
	mover := m.Mover
	mover.Diagonal = mover.Diagonal || m.Diagonal
	if mover.Wrap != 0 && m.Dialect.Style == format.Thin {
		mover.Terrain = m.sealedTerrain
	}
	return search.NewFor(m.Grid, mover)
}

// sealedTerrain shuts the outer sides of a sealed room, where no neighbour keeps one in.
func (m *Maze) sealedTerrain(p grid.Point, tile grid.Tile, cost int) (grid.Tile, int) {
	if tile == format.SealedRoom() && m.Grid.Width()*m.Grid.Height() > 1 {
		sides := grid.Dirs()
		tile = tile.NoExit(slices.DeleteFunc(sides[:], func(d grid.Dir) bool { return m.Grid.Contains(p.Step(d)) })...)
	}
	if m.Mover.Terrain != nil {
		return m.Mover.Terrain(p, tile, cost)
	}
	return tile, cost
}

// Solve returns the cheapest route from the start to the nearest goal.
func (m *Maze) Solve(ctx context.Context) (search.Route, error) {
	start, goals, err := m.Ends()
	if err != nil {
		return search.Route{}, err
	}
	searcher, err := m.Searcher()
	if err != nil {
		return search.Route{}, err
	}
	route, err := searcher.Find(ctx, search.Query{Start: start, Goals: goals, Facing: m.Facing, Stable: true})
	if end, ok := errors.AsType[*search.EndError](err); ok {
		err = m.cannotStand(end.At, end.At == start)
	}
	return route, err
}

// cannotStand returns the error for an end at which the mover cannot stand.
func (m *Maze) cannotStand(at grid.Point, isStart bool) error {
	name := "goal"
	if isStart {
		name = "start"
	}
	line, column, _ := m.Place(at)
	if m.Mover.Size > 1 {
		return text.Errorf(line, column, "a unit of %d x %[1]d does not fit with its top left cell on the %s, %v", m.Mover.Size, name, at)
	}
	return text.Errorf(line, column, "the %s, %v, is a wall to this mover", name, at)
}

// WritePath writes a text with the path drawn in. For an image it writes the number of steps, and then the moves.
func (m *Maze) WritePath(w io.Writer, path []grid.Point) (int64, error) {
	walk := format.Walk{Path: path, Unwrapped: path}
	if m.Mover.Wrap != 0 {
		s, err := m.Searcher()
		if err != nil {
			return 0, err
		}
		walk.Unwrapped = s.Unwrap(path, m.Facing)
	}
	if m.Scan != nil {
		return writeMoves(w, walk)
	}
	return m.Text.Write(w, walk)
}
