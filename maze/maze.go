// Package maze reads, solves, writes and generates everyday mazes.
//
// [Parse] tells the styles apart by content: block text, thin walls, matrices
// of numbers or characters, Moving AI maps, and pictures. [Maze.Solve] finds
// the cheapest path between the maze's own ends, and its [Answer] prints in the
// style that was read. For other questions, hand [Maze.Grid] to package search.
// A [ScenarioReader] streams the queries of a Moving AI scenario.
//
// Some things about a text have to be guessed, such as whether its first line is a
// title. [Maze.Dialect] says what was guessed, and [Legend] can overrule each guess.
package maze

import (
	"image"
	"image/png"
	"io"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/mazefile"
	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

// A Maze is a grid, its ends, and the text or picture that it came from.
// Get one from [Parse], [ParseWith] or [Generate].
type Maze struct {
	// Diagonal lets [Maze.Solve] step diagonally, as Mover.Diagonal does.
	//
	// Deprecated: Set Mover.Diagonal.
	Diagonal bool
	// Mover holds the rules by which [Maze.Solve] moves, and Facing is as in a [search.Query].
	Mover  search.Mover
	Facing grid.Point

	file mazefile.Maze
}

// withRules returns the file with the rules by which it is walked now.
func (m *Maze) withRules() *mazefile.Maze {
	file := m.file
	file.Diagonal, file.Mover, file.Facing = m.Diagonal, m.Mover, m.Facing
	return &file
}

// Grid returns the maze's own grid, not a copy. A change to it counts in the next search,
// but is not written back to the text.
//
// The background round a picture's maze is [grid.Wall], unless the margin is open: see
// [PictureOptions.OpenMargin]. A room with four thin walls is not grid.Wall but floor that cannot
// be entered, so that it can still be a start or a goal.
func (m *Maze) Grid() *grid.Grid { return m.file.Grid }

// Style returns the style in which the maze was written.
func (m *Maze) Style() Style { return Style(m.file.Dialect.Style) }

// Warnings returns what was odd about the input. The Cause of a warning, where
// it has one, matches an error such as [ErrWhichSkip], which says what would settle it.
func (m *Maze) Warnings() []text.Warning { return m.file.Warnings }

// SetStart makes p the start, whatever the file says.
func (m *Maze) SetStart(p grid.Point) { m.file.Starts = []grid.Point{p} }

// SetGoals makes these cells the goals, whatever the file says.
func (m *Maze) SetGoals(goals ...grid.Point) { m.file.Goals = slices.Clone(goals) }

// Ends returns the start and the goals: those given to [Maze.SetStart] and [Maze.SetGoals], or
// else those marked in the file. A maze with no ends runs between the two gaps in its outer wall.
// If only one end is known, the other is the wall's only other gap. In a picture, an end that is
// just off the floor is moved onto it.
//
// An end that is missing, outside the maze or inside a wall is a [*text.Error].
func (m *Maze) Ends() (start grid.Point, goals []grid.Point, err error) { return m.file.Ends() }

// Image returns the picture that was read, upright, or nil for a text maze.
// The cell at row 0, column 0 is the pixel at the top left of its bounds.
func (m *Maze) Image() image.Image {
	if m.file.Scan == nil {
		return nil
	}
	return m.file.Scan.Image
}

// Place returns where the cell p stands in the text that was read: its line and
// column, both from 1, and how many characters it takes. They may lie beyond the
// end of a short line. All three are 0 for a picture, or if p is outside the maze.
func (m *Maze) Place(p grid.Point) (line, column, width int) { return m.file.Place(p) }

// WriteTo writes a text maze as it was read, in UTF-8 and without titles, footers or colours.
// It writes a picture as PNG.
func (m *Maze) WriteTo(w io.Writer) (int64, error) {
	if m.file.Scan == nil {
		return m.file.Text.Write(w, format.Walk{})
	}
	out := &format.Counter{Writer: w}
	err := png.Encode(out, m.Image())
	return out.N, err
}

// String returns the text of a maze. For a picture it is empty.
func (m *Maze) String() string {
	if m.file.Scan != nil {
		return ""
	}
	return written(m)
}

func written(text io.WriterTo) string {
	var b strings.Builder
	_, _ = text.WriteTo(&b) // a Builder takes everything
	return b.String()
}
