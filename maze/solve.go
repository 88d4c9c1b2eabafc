package maze

import (
	"context"
	"io"

	"github.com/clew/clew/internal/mazefile"
	"github.com/clew/clew/text"

	"github.com/clew/clew/search"
)

// An Answer is the cheapest route through a maze.
type Answer struct {
	search.Route

	maze *mazefile.Maze
}

// Solve returns the cheapest route from the start to the nearest goal. Among equally cheap
// routes it chooses the same one in every release, as [search.Query.Stable] does.
//
// The error is [search.ErrNoPath], that of [Maze.Ends] or [Maze.Searcher], or a [*text.Error]
// for an end at which the mover cannot stand.
func (m *Maze) Solve() (*Answer, error) { return m.SolveContext(context.Background()) }

// SolveContext is like [Maze.Solve], but gives up with the error of ctx when that ends.
func (m *Maze) SolveContext(ctx context.Context) (*Answer, error) {
	file := m.withRules()
	route, err := file.Solve(ctx)
	if err != nil {
		return nil, err
	}
	return &Answer{Route: route, maze: file}, nil
}

// Searcher returns a new searcher for the maze's grid, which moves as [Maze.Solve] does.
// It fails where [search.NewFor] does.
func (m *Maze) Searcher() (*search.Searcher, error) { return m.withRules().Searcher() }

// Warnings returns the reasons to doubt a route through a picture: an end was moved
// onto the floor, or the route may cross a wall or miss the maze. A text gives none.
func (a *Answer) Warnings() []text.Warning { return a.maze.Doubts(a.Path) }

// WriteTo writes a text maze as it was read, with the path drawn in.
// For a picture it writes the number of steps, and then the moves.
func (a *Answer) WriteTo(w io.Writer) (int64, error) { return a.maze.WritePath(w, a.Path) }

// String returns what [Answer.WriteTo] writes.
func (a *Answer) String() string { return written(a) }
